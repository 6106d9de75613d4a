"""The finished hands of a record, laid open and graded a little at a time."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.coach import luck
from game.coach.appraisal import LAYOUTS
from game.coach.grading import Verdict, decisions, is_known, judge, positions
from game.engine.cards import Card
from game.engine.errors import EuchreError
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.records import seating
from game.records.record import Mark, Player, Record

BOT_LAYOUTS = 200  # a person's moves get the longer look that hints get
JOB = 2  # decisions at a time, so that a bot never waits long for its turn to think

Question = tuple[View, Move, int]


class Step(NamedTuple):
    """A move of a hand, both from 0. One past the last move is the hand's result."""

    hand: int
    move: int


@lru_cache(1024)
def _answer(question: Question) -> Verdict:
    """Remembered, so that a review opened again after each hand has only that hand to grade."""
    return judge(*question)


def _answers(questions: Sequence[Question]) -> list[Verdict]:
    return [_answer(question) for question in questions]


def _presentable(players: Sequence[Player]) -> tuple[Player, ...]:
    """A file may hold any name or level."""
    people = [seat for seat, player in enumerate(players) if player.is_person]
    tidy = []
    for seat, player in enumerate(players):
        try:
            # Orders about direction and joining draw nothing, so a name of them would be blank.
            seen = "".join(char for char in player.name if unicodedata.category(char) != "Cf")
            name = seating.clean_name(seen.strip()[: seating.LONGEST_NAME])
        except EuchreError:
            name = ""
        if not (name and seating.may_be_called(name, seat, people)):
            name = seating.default_name(seat, people)
        is_ours = player.is_person or player.level in LEVELS
        tidy.append(Player(name, player.level if is_ours else seating.OPPONENT_LEVEL))
    return seating.told_apart(tidy)


class Review:
    """Never changes the record. Only `of_file` may hold a hand that is still in play."""

    def __init__(self, record: Record, *, unfinished: bool = False) -> None:
        self.record = record
        self.hands = tuple(hand for hand in record.game.hands if hand.is_over or unfinished)
        if not self.hands:
            raise EuchreError("no hand is finished yet, so there is nothing to review")
        self._game, self._marks = replace(record.game, hands=self.hands), record.marks
        self.guessed = tuple(map(record.guessed_in, range(len(self.hands))))
        self.rules, self.players = self._game.rules, _presentable(record.players)
        self.people = [seat for seat, player in enumerate(self.players) if player.is_person]
        self._positions = {
            Step(number, move): position
            for number, hand in enumerate(self.hands)
            for move, position in enumerate(positions(hand))
        }
        self.steps = list(self._positions)
        self.questions: dict[Step, Question] = {
            Step(number, index): (view, move, LAYOUTS if view.seat in self.people else BOT_LAYOUTS)
            for number, hand in enumerate(self.hands)
            for index, view, move in decisions(hand, self.guessed[number])
        }
        # Moves that may have been decisions, but whose player knew more than the record does.
        self.unknown = {step for step in self.steps if self._is_unknown(step)}
        self.verdicts: dict[Step, Verdict] = {}
        self.waiting = sorted(self.questions, key=lambda step: self.mover(step) not in self.people)
        self._job: list[Step] = []

    @classmethod
    def of_file(cls, record: Record) -> "Review":
        """A file that stops in its first hand is laid open as far as it goes."""
        return cls(record, unfinished=not record.game.hands[0].is_over)

    @property
    def is_unfinished(self) -> bool:
        return not self.hands[-1].is_over

    def gives_away(self, table: View) -> bool:
        """Whether it may hold the very deal that is being played at a table."""
        return not table.is_over and any(
            (hand.rules, hand.dealer, hand.upcard, hand.score)
            == (table.rules, table.dealer, table.upcard, table.score)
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
        return len(self.verdicts) == len(self.questions)

    def grade(self, step: Step) -> Verdict:
        """Grade a waiting decision here and now."""
        self.verdicts[step] = _answer(self.questions[step])
        self.waiting.remove(step)
        return self.verdicts[step]

    def work(self, thinker: Thinker, first: Step | None = None) -> None:
        """Keep the background busy; call it every frame. `first` jumps the queue."""
        if not self._job:
            self._job = [first] if first and first in self.waiting else self.waiting[:JOB]
        if not self._job:
            return
        try:
            answers = thinker.ask(_answers, [self.questions[step] for step in self._job])
        except Exception:  # the thinker has logged it; these stay without a grade
            answers = []
        if answers is not None:
            self.verdicts.update(zip(self._job, answers, strict=False))
            self.waiting = [step for step in self.waiting if step not in self._job]
            self._job = []

    def mistakes(self, seat: int) -> list[Step]:
        found = self.verdicts.items()
        return sorted(step for step, made in found if made.seat == seat and made.is_mistake)

    def split(self, side: int, hand: int | None = None) -> luck.Split | None:
        """Of one hand or of all, once every decision there is graded."""
        steps = [step for step in self.questions if hand in (None, step.hand)]
        if self.is_unfinished or any(step not in self.verdicts for step in steps):
            return None
        hands = self.hands if hand is None else [self.hands[hand]]
        return luck.split(hands, [self.verdicts[step] for step in steps], side)

    def chances(self, seat: int) -> list[tuple[Step, float]]:
        """A seat's chance of the game as it could judge it: after its decisions, and each hand."""
        side = self.rules.side(seat)
        points = {step: made.chance for step, made in self.verdicts.items() if made.seat == seat}
        for number, hand in enumerate(self.hands):
            points[Step(number, len(hand.log))] = luck.swing(hand, side)[1]
        return sorted(points.items())

    def can_play_from(self, step: Step) -> bool:
        is_the_end = step == self.steps[-1] and self._game.winner is not None
        return not (is_the_end or self.guessed[step.hand])

    def play_from(self, step: Step, seat: int, seed: int) -> Record:
        """A new game that stands just before a step's move. Among bots, you take `seat`.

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
        return Record(game, tuple(players), tuple(marks))
