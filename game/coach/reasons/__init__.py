"""The coach's words: why a move is good, and what is wrong with a worse one."""

from typing import NamedTuple

from game.ai.book import advise
from game.coach.appraisal import Appraisal
from game.engine.moves import Move
from game.engine.view import View


class Reason(NamedTuple):
    title: str  # the idea's name
    text: str  # one or two sentences to the player, true in this position
    is_specific: bool = True


def explain(view: View, move: Move, appraisal: Appraisal | None = None) -> Reason:
    """The idea behind any legal move of the seat to act."""
    advice = advise(view)
    if advice.move == move:
        return Reason(*advice.convention)
    return Reason("A matter of judgement", "No simple rule picks this move.", is_specific=False)


def fault(view: View, move: Move, appraisal: Appraisal) -> str:
    """What is wrong with a move that is worse than the best."""
    mine, best = appraisal.of(move).chance, appraisal.best.chance
    return f"That leaves you a {mine:.0%} chance of winning the game, instead of {best:.0%}."
