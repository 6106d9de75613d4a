"""Grading a decision by what its seat could know, never by how it turned out."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from game.coach.appraisal import LAYOUTS, Appraisal, appraise
from game.engine.cards import Card
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

BLUNDER = 0.4  # in points, like `option.REAL_MISTAKE`


class Grade(Enum):
    BEST = "best"
    GOOD = "good"  # too close to the best to call
    UNSURE = "unsure"  # well behind the best, but on figures too rough to trust
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Verdict:
    view: View
    move: Move
    appraisal: Appraisal

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def grade(self) -> Grade:
        option = self.appraisal.of(self.move)
        if option.is_mistake:
            return Grade.BLUNDER if option.loss >= BLUNDER else Grade.MISTAKE
        if option is self.appraisal.best:
            return Grade.BEST
        if option.is_unsure:
            return Grade.UNSURE
        return Grade.GOOD if option.is_close else Grade.SLIP

    @property
    def is_mistake(self) -> bool:
        """Or a blunder."""
        return self.appraisal.of(self.move).is_mistake

    @property
    def better(self) -> Move | None:
        """The best move, if the search can tell that it is better."""
        return self.appraisal.best.move if self.is_mistake or self.grade is Grade.SLIP else None

    @property
    def cost(self) -> float:
        """The value given up: see `Option.value`."""
        return self.appraisal.cost(self.move)

    @property
    def loss(self) -> float:
        """The points given away, by which the grade goes."""
        return float(self.appraisal.of(self.move).loss)

    @property
    def value(self) -> float:
        """See `Option.value`."""
        return self.appraisal.of(self.move).value


def judge(view: View, move: Move, layouts: int = LAYOUTS) -> Verdict:
    return Verdict(view, move, appraise(view, layouts))


def is_decision(view: View) -> bool:
    """Whether the seat to act has a choice that can matter. A joker's suit is named blind."""
    return len(view.legal_moves()) > 1 and not view.is_decided and view.phase is not Phase.NAME


def is_known(view: View, guessed: frozenset[Card]) -> bool:
    """Whether a record gives all that the seat had seen, its own discard included."""
    moved = (card for move in view.moves if move.verb != Verb.PLAY for card in move.cards)
    return guessed.isdisjoint((view.upcard, *view.dealt, *view.received, *moved))


def positions(hand: Hand, since: Hand | None = None) -> list[Hand]:
    """The hand before each of its moves, and after the last; or only from an earlier position."""
    found = [since or hand.rewound(0)]
    for move in hand.moves[len(found[0].log) :]:
        found.append(found[-1].after(move))
    return found


def decisions(
    hand: Hand, guessed: frozenset[Card] = frozenset(), since: Hand | None = None
) -> Iterator[tuple[int, View, Move]]:
    """Each decision's number among the hand's moves, what its seat saw, and what it did.

    One whose seat had seen a `guessed` card is left out.
    """
    for before in positions(hand, since)[:-1]:
        number, view = len(before.log), before.view(before.turn)
        if is_known(view, guessed) and is_decision(view):
            yield number, view, hand.log[number].move
