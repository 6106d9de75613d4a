"""Questions about a hand of which only one seat's cards are known."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.coach import reasons
from game.coach.appraisal import Appraisal, appraise
from game.coach.grading import Grade, Verdict, is_decision
from game.engine.cards import without
from game.engine.moves import Move, Verb
from game.engine.view import View


class Question(NamedTuple):
    view: View  # at its seat's turn
    made: Move | None = None  # what the seat did, if that is to be graded


@dataclass(frozen=True)
class Answer:
    appraisal: Appraisal
    why: str  # the reason for the best move
    grade: Grade | None = None
    objection: str = ""  # what is wrong with the move that was made, if it is clearly worse


def answer(question: Question, layouts: int) -> Answer:
    view, made = question
    found = appraise(view, layouts)
    why = reasons.explain(view, found.best.move, found).text
    if made is None:
        return Answer(found, why)
    verdict = Verdict(view, made, found)
    objection = reasons.why_worse(view, made, found) if verdict.better else ""
    return Answer(found, why, verdict.grade, objection)


def own_decisions(last: View) -> Iterator[Question]:
    """Each choice that could matter, as the seat saw it then."""
    assert last.seat is not None
    # A joker's suit is named before the dealer sees the cards, and gets no grade.
    blind = [move for move in last.moves[:1] if move.verb == Verb.NAME]
    view = View.from_moves(
        last.rules,
        seat=last.seat,
        dealer=last.dealer,
        hand=last.dealt,
        upcard=last.upcard,
        score=last.score,
        moves=blind,
    )
    for move in last.moves[len(blind) :]:
        if is_decision(view):
            yield Question(view, move)
        view = view.after(move, without(last.received, view.received))
