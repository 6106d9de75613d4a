"""The finished hands of a record, step by step, and their moves graded in the background."""

import pickle
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.coach import luck
from game.coach.appraisal import LAYOUTS
from game.coach.grading import Verdict, decisions, is_known, judge, positions
from game.coach.presentable import presentable
from game.engine.cards import Card
from game.engine.errors import EuchreError
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.scoring import net_points
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.records import seating
from game.records.record import PRACTICE, Mark, Player, Record, person_seats

BOT_LAYOUTS = 80  # fewer than for a person's move, which is searched as long as a hint is
BATCH = 2  # decisions sent to the background at a time, so that a bot never waits long behind them


class Decision(NamedTuple):
    view: View
    move: Move
    layouts: int  # how many to search


class Step(NamedTuple):
    """A move of a hand, both from 0. One past the last move is the hand's result."""

    hand: int
    move: int


def decisions_in(
    hand: Hand,
    people: Collection[int],
    guessed: frozenset[Card] = frozenset(),
    since: Hand | None = None,
) -> Iterator[tuple[int, Decision]]:
    """Each with its number among the hand's moves."""
    for index, view, move in decisions(hand, guessed, since):
        yield index, Decision(view, move, LAYOUTS if view.seat in people else BOT_LAYOUTS)


@lru_cache(320)  # a long game's decisions
def _packed_verdict(decision: Decision) -> bytes:
    """As objects, a verdict's evidence takes some 30 kB."""
    return zlib.compress(pickle.dumps(judge(*decision)))


def _graded(decision: Decision) -> Verdict:
    """Cached, so that a review opened again after each hand has only that hand to grade."""
    verdict: Verdict = pickle.loads(zlib.decompress(_packed_verdict(decision)))
    return verdict


def _all_graded(batch: Sequence[Decision]) -> list[Verdict]:
    return [_graded(decision) for decision in batch]


class Review:
    """A hand that is still in play is left out, unless `unfinished` is set."""

    def __init__(
        self, record: Record, *, unfinished: bool = False, bots: bool = True, is_yours: bool = True
    ) -> None:
        """`bots` says whether their decisions are graded too. A friend's game is not yours."""
        self.record, self.is_yours = record, is_yours
        self.hands = tuple(hand for hand in record.game.hands if hand.is_over or unfinished)
        if not self.hands:
            raise EuchreError("no hand is finished yet, so there is nothing to review")
        self._game, self._marks = replace(record.game, hands=self.hands), record.marks
        self.guessed = tuple(map(record.guessed_in, range(len(self.hands))))
        self.rules, self.players = self._game.rules, presentable(record.players)
        self.people = person_seats(self.players)
        self._positions = {
            Step(number, move): position
            for number, hand in enumerate(self.hands)
            for move, position in enumerate(positions(hand))
        }
        self.steps = list(self._positions)
        self.decisions: dict[Step, Decision] = {
            Step(number, index): decision
            for number, hand in enumerate(self.hands)
            for index, decision in decisions_in(hand, self.people, self.guessed[number])
            if bots or decision.view.seat in self.people
        }
        # Moves that may have been decisions, but whose player knew more than the record does.
        self.unknown = {step for step in self.steps if self._is_unknown(step)}
        self.verdicts: dict[Step, Verdict] = {}
        self.waiting = sorted(self.decisions, key=lambda step: self.mover(step) not in self.people)
        self._batch: list[Step] = []
        self._begun: dict[Step, Future[Verdict]] = {}

    @classmethod
    def of_file(cls, record: Record) -> "Review":
        """A file that stops in its first hand is shown as far as it goes."""
        return cls(record, unfinished=not record.game.hands[0].is_over)

    @property
    def is_unfinished(self) -> bool:
        return not self.hands[-1].is_over

    @property
    def is_draw(self) -> bool:
        return self._game.is_over and self._game.winner is None

    def gives_away(self, view: View) -> bool:
        """Whether it may show the cards of the hand that is in play in this view."""
        return not view.is_over and any(
            (hand.rules, hand.dealer, hand.upcard, hand.score)
            == (view.rules, view.dealer, view.upcard, view.score)
            for hand in self.hands
            if not hand.is_over
        )

    def _is_unknown(self, step: Step) -> bool:
        hand, guessed, seat = self.position(step), self.guessed[step.hand], self.mover(step)
        if seat is None or not guessed or hand.is_decided or hand.phase is Phase.NAME:
            return False
        if hand.count(seat) == 1:
            return False
        if self.hidden(step).isdisjoint(hand.held[seat]) and len(hand.legal_moves()) == 1:
            return False
        return not is_known(hand.view(seat), guessed)

    def hidden(self, step: Step) -> frozenset[Card]:
        """The cards whose place is only a guess at this step. They must never be shown."""
        hand, guessed = self.hands[step.hand], self.guessed[step.hand]
        # After an unknown discard, any card that its seat never plays may have been the one.
        return guessed.union(
            *(
                hand.held[seat]
                for seat, _, move in hand.log[: step.move]
                if move.verb == Verb.DISCARD and move.card in guessed
            )
        )

    def position(self, step: Step) -> Hand:
        """The hand just before a step's move."""
        return self._positions[step]

    def mover(self, step: Step) -> int | None:
        log = self.hands[step.hand].log
        return log[step.move].seat if step.move < len(log) else None

    def move(self, step: Step) -> Move | None:
        return None if self.mover(step) is None else self.hands[step.hand].moves[step.move]

    @property
    def is_graded(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def progress(self) -> float:
        """Of the grading, from 0 to 1."""
        return 1 - len(self.waiting) / len(self.decisions) if self.waiting else 1.0

    def grade(self, step: Step) -> Verdict:
        """Grade a waiting decision here and now."""
        self.verdicts[step] = _graded(self.decisions[step])
        self.waiting.remove(step)
        return self.verdicts[step]

    def take_over(self, begun: Mapping[Decision, Future[Verdict]]) -> None:
        """Use the grading that was begun during play, as far as it is of these hands."""
        self._begun = {step: begun[made] for step, made in self.decisions.items() if made in begun}
        self._collect()

    def _collect(self) -> None:
        for step in [step for step, job in self._begun.items() if job.done()]:
            job = self._begun.pop(step)
            if step in self.waiting and not job.cancelled() and not job.exception():
                self.verdicts[step] = job.result()
                self.waiting.remove(step)

    def work(self, thinker: Thinker, first: Step | None = None) -> None:
        """Keep the background busy; call it every frame. `first` jumps the queue."""
        self._collect()
        if not self._batch:
            # What was begun during play is graded from the start, so this works from the end.
            queue = self.waiting[::-1] if self._begun else self.waiting
            self._batch = [first] if first and first in self.waiting else queue[:BATCH]
        if not self._batch:
            return
        try:
            verdicts = thinker.ask(_all_graded, [self.decisions[step] for step in self._batch])
        except Exception:  # the thinker has logged it; these stay without a grade
            verdicts = []
        if verdicts is not None:
            self.verdicts.update(zip(self._batch, verdicts, strict=False))
            self.waiting = [step for step in self.waiting if step not in self._batch]
            self._batch = []

    def is_graded_for(self, seat: int) -> bool:
        return all(step in self.verdicts for step in self.decisions if self.mover(step) == seat)

    @property
    def is_graded_for_people(self) -> bool:
        return all(map(self.is_graded_for, self.people))

    def errors(self, seat: int) -> list[Step]:
        """Its slips, mistakes and blunders, in the order of play."""
        found = self.verdicts.items()
        return sorted(step for step, made in found if made.seat == seat and made.better)

    def first_decision(self, seat: int, hand: int = 0) -> Step:
        """Or the start of that hand, if the seat made none in it."""
        own = (step for step in self.decisions if step.hand == hand and self.mover(step) == seat)
        return next(own, Step(hand, 0))

    def split(self, side: int, hand: int | None = None) -> luck.Split | None:
        """Luck and play in one hand or in all. None until their decisions are graded."""
        steps = [step for step in self.decisions if hand in (None, step.hand)]
        if self.is_unfinished or any(step not in self.verdicts for step in steps):
            return None
        hands = self.hands if hand is None else [self.hands[hand]]
        return luck.split(hands, [self.verdicts[step] for step in steps], side)

    def standings(self, seat: int) -> list[tuple[Step, float]]:
        """How a seat stood, as far as it could tell, after each of its decisions and each hand.

        That is its chance of winning, or its lead in points in a game of a set number of hands.
        """
        side, found = self.rules.side(seat), {}
        for step, verdict in self.verdicts.items():
            if verdict.seat == seat:
                lead = net_points(verdict.view.score, side) if self.rules.hands else 0
                found[step] = lead + verdict.value
        for number, hand in enumerate(self.hands):
            found[Step(number, len(hand.log))] = luck.before_and_after(hand, side)[1]
        return sorted(found.items())

    def can_play_from(self, step: Step) -> bool:
        is_the_end = step == self.steps[-1] and self._game.is_over
        return not (is_the_end or self.guessed[step.hand])

    def play_from(self, step: Step, seat: int, seed: int) -> Record:
        """A practice game that stands just before a step's move. Among bots, you take `seat`.

        It is marked as undone, since its cards have been seen. `seed` deals the later hands.
        """
        if self.guessed[step.hand]:
            raise EuchreError("some cards of this hand are unknown")
        hands, marks = self._game.rewound(*step).hands, list(self._marks)
        if any(self.guessed[: step.hand]):
            # Guesses must not be stored as deals, so the new game begins with this hand.
            hands, marks, step = hands[-1:], [], Step(0, step.move)
        game = replace(self._game, hands=hands, seed=seed)
        players = list(self.players)
        if not self.people:
            players[seat] = Player(seating.YOU)
        marks = [mark for mark in marks if (mark.hand, mark.move) <= step]
        marks += [Mark("undo", person, *step) for person in self.people or [seat]]
        return Record(game, tuple(players), tuple(marks), occasion=PRACTICE)
