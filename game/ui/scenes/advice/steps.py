"""An example cut into steps, and the clock that moves through them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import HAND_SIZE, Cards
from game.engine.hand import Hand
from game.engine.public_state import Phase, Trick
from game.ui.cards.sorting import sorted_hand

FLIGHT = 0.34  # seconds for each card, at normal speed
FIRST_REST, REST = 4.0, 2.2  # time to read, at any speed


class StepKind(Enum):
    START = auto()
    CALLED = auto()  # the bidding and the discards are over
    TRICK = auto()
    RESULT = auto()


class ExampleStep(NamedTuple):
    kind: StepKind
    hand: Hand
    fans: tuple[Cards, ...]  # each seat's cards in order. One that is played leaves a gap
    trick: Trick = ()  # the cards in the middle
    landed: int = 0  # how many of those were there already


def steps_of(line: Sequence[Hand]) -> list[ExampleStep]:
    """Any two lines from one position get the same number of steps, even if one is thrown in."""
    start, end = line[0], line[-1]
    steps = [ExampleStep(StepKind.START, start, _fans(start), start.trick, len(start.trick))]
    if start.phase is not Phase.PLAY:
        called = next(hand for hand in line if hand.phase in (Phase.PLAY, Phase.OVER))
        steps.append(ExampleStep(StepKind.CALLED, called, _fans(called)))
    fans, landed = steps[-1].fans, len(start.trick)
    for number in range(len(start.tricks), HAND_SIZE):
        hand = next((hand for hand in line if len(hand.tricks) > number), end)
        steps.append(
            ExampleStep(StepKind.TRICK, hand, fans, hand.tricks[-1] if hand.tricks else (), landed)
        )
        landed = 0
    return [*steps, ExampleStep(StepKind.RESULT, end, fans)]


def _fans(hand: Hand) -> tuple[Cards, ...]:
    return tuple(sorted_hand(hand.view(seat)) for seat in hand.rules.seats)


class Playback:
    """Moves the lines through their steps together. It plays by itself until a step is chosen."""

    def __init__(self, lines: Sequence[Sequence[Hand]]) -> None:
        self.lines = [steps_of(line) for line in lines]
        self.number, self.last = 0, len(self.lines[0]) - 1
        self.is_playing = True
        self.flown = 0.0  # how many of this step's cards have reached the middle
        self._rested = 0.0

    @property
    def is_flying(self) -> bool:
        return self.flown < self._to_fly

    @property
    def is_moving(self) -> bool:
        return self.is_playing or self.is_flying

    def update(self, seconds: float, pace: float) -> None:
        if self.is_flying:
            self.flown += seconds / (FLIGHT * pace) if pace else self._to_fly
        elif self.is_playing:
            self._rested += seconds
            if self._rested >= (REST if self.number else FIRST_REST):
                self._go(self.number + 1, pace)

    def step(self, by: int, pace: float) -> None:
        self.is_playing = False
        if 0 <= self.number + by <= self.last:
            self._go(self.number + by, pace if by > 0 else 0)

    def toggle(self, pace: float) -> None:
        """Pause, or play on; from the start if it has ended."""
        self.is_playing = not self.is_playing
        if self.is_playing:
            self._go(0 if self.number == self.last else self.number + 1, pace)

    @property
    def _to_fly(self) -> int:
        steps = (line[self.number] for line in self.lines)
        return max(len(step.trick) - step.landed for step in steps)

    def _go(self, number: int, pace: float) -> None:
        self.number, self._rested = number, 0
        self.flown = 0 if pace else self._to_fly
        self.is_playing &= number < self.last
