"""Positions to solve: a person's own mistakes, and drills with a clear answer."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.ai import book
from game.coach import reasons
from game.coach.appraisal import Appraisal, appraise
from game.coach.disguise import disguised
from game.engine.dealing import deal
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.table import Phase
from game.engine.view import View

DRILLS: Mapping[str, Callable[[View], bool]] = {
    "bids": lambda view: view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO),
    "leads": lambda view: view.phase is Phase.PLAY and not view.trick and len(view.cards) > 2,
    "discards": lambda view: view.phase is Phase.DISCARD,
}
# Most hands are plain passes. One is asked only if some call would be made this often.
TEMPTING = 0.35


@dataclass(frozen=True)
class Puzzle:
    view: View
    appraisal: Appraisal
    accepted: tuple[Move, ...]  # the best first


def find_drill(kind: str, rules: Rules, seed: int) -> Puzzle | None:
    """One try, which is one appraisal's work. None if its answer is not clear."""
    chooser = random.Random(seed)
    hand, views = deal(rules, seed, 0, chooser.choice(rules.seats)), []
    while not hand.is_over:
        view = hand.view(hand.turn)
        is_choice = view.seat == 0 and len(view.legal_moves()) > 1 and not view.is_decided
        if is_choice and DRILLS[kind](view):
            views.append(view)
        hand = hand.after(book.advise(view).move)
    if not views:
        return None
    view = chooser.choice(views)
    appraisal = appraise(view)
    best, *others = appraisal.options
    wrong = [option for option in others if not option.is_close]
    if not wrong or not all(option.is_mistake for option in wrong):
        return None
    if best.move.verb == "pass" and all((option.made or 0) < TEMPTING for option in wrong):
        return None
    if not reasons.explain(view, best.move, appraisal).is_specific:
        return None
    return Puzzle(view, appraisal, (best.move, *(option.move for option in appraisal.rivals)))


def from_mistake(view: View, move: Move, number: int) -> Puzzle | None:
    """The position in its nth disguise. None if a second look finds little wrong with the move."""
    view, move = disguised(view, move, number)
    appraisal = appraise(view)
    made = appraisal.of(move)
    if made.is_close:
        return None
    fair = (o.move for o in appraisal.options if not o.is_mistake and o.loss < made.loss)
    return Puzzle(view, appraisal, tuple(fair))
