"""Motion: a queue of snapshots, and how far the cards have got between two of them."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from game.engine.cards import Card
from game.ui.cards import sprites
from game.ui.cards.layout import Layout
from game.ui.cards.snapshot import Moment, TableSnapshot, sorted_again
from game.ui.cards.sorting import chosen_order
from game.ui.cards.sprites import Sprite
from game.ui.toolkit import appearance
from game.ui.toolkit.easing import ease
from game.ui.toolkit.paint.canvas import Point, Pose, centred
from game.ui.toolkit.remember import remember_last


@dataclass(frozen=True)
class AnimationStep:
    """Move to a snapshot and rest there. Times are seconds at normal speed."""

    snapshot: TableSnapshot
    seconds: float = 0.3
    rest: float = 0
    sound: str = ""
    stagger: float = 0  # the share of the time over which the travelling cards set off
    may_hold: bool = False  # a full trick, which can wait for a click
    lifted: Mapping[Card, Pose] = field(default_factory=dict)  # cards that start off their slots


class Timeline:
    """A picture between finished positions, so skipping it is always safe.

    With reduced motion each step cuts to its snapshot, and lasts as long as ever.
    """

    def __init__(self, snapshot: TableSnapshot, play_sound: Callable[[str], None]) -> None:
        self._snapshot = self._previous = snapshot
        self._play_sound = play_sound
        self._steps: deque[AnimationStep] = deque()
        self._elapsed = 0.0
        self._resting, self._slide = remember_last(sprites.resting), remember_last(sprites.Slide)

    @property
    def snapshot(self) -> TableSnapshot:
        """Where the cards are, or are going. A new sort order applies at once."""
        if self._snapshot.order != chosen_order():
            self._snapshot = sorted_again(self._snapshot)
        return self._snapshot

    @property
    def last(self) -> TableSnapshot:
        """Where the cards will lie when all the motion is over."""
        return self._steps[-1].snapshot if len(self._steps) > 1 else self.snapshot

    @property
    def landed(self) -> TableSnapshot:
        """The last snapshot whose cards have come to rest. Words and counts go by this one."""
        snapshot, previous = self.snapshot, self._previous
        return previous if self._is_flying and previous.slots != snapshot.slots else snapshot

    @property
    def result_age(self) -> float | None:
        """The seconds for which a hand's result has shown, if it does; infinite once it waits."""
        if self._snapshot.moment is not Moment.RESULT:
            return None
        age = self._elapsed - self._steps[0].seconds if self._steps else math.inf
        return age if age >= 0 else None

    @property
    def _is_sliding(self) -> bool:
        return self.is_busy and not appearance.current.reduced_motion

    @property
    def _is_flying(self) -> bool:
        """Whether the step's cards have yet to come to rest."""
        return self._is_sliding and self._elapsed < self._steps[0].seconds

    @property
    def is_busy(self) -> bool:
        return bool(self._steps)

    def add(self, steps: Iterable[AnimationStep]) -> None:
        was_idle = not self._steps
        self._steps.extend(steps)
        if was_idle and self._steps:
            self._elapsed = 0
            self._begin(self._steps[0])

    def update(self, seconds: float, pace: float = 1) -> None:
        """Steps last `pace` times their usual length; at 0 they are skipped."""
        if not pace:
            self.skip()
            return
        self._elapsed += seconds / pace
        while self._steps and self._elapsed >= (length := self._length):
            self._elapsed -= length
            self._steps.popleft()
            if self._steps:
                self._begin(self._steps[0])

    def skip(self) -> None:
        if self._steps:
            last = self._steps.pop()
            if self._steps:
                self._begin(last)
            self._steps.clear()

    def cut_to(self, snapshot: TableSnapshot) -> None:
        self._steps.clear()
        self._snapshot = snapshot

    def at_rest(self, layout: Layout) -> Sequence[Sprite]:
        """The cards where they are going."""
        return self._resting(layout, self.snapshot)

    def sprites(self, layout: Layout) -> list[Sprite]:
        snapshot, resting = self.snapshot, self.at_rest(layout)
        if not self._is_flying:
            return list(resting)
        step = self._steps[0]
        slide = self._slide(layout, self._previous, snapshot, resting, step.lifted)
        return slide.sprites(self._elapsed / step.seconds, step.stagger)

    @property
    def is_turning(self) -> bool:
        return self._is_sliding and self._previous.bottom != self.snapshot.bottom

    def plate(self, layout: Layout, seat: int) -> Point:
        """Where a seat's name plate is just now."""
        end = layout.place(seat, self.snapshot).plate
        if not self.is_turning:
            return end
        start, share = layout.place(seat, self._previous).plate, ease(self._elapsed / self._length)
        swung = centred(
            layout.swing(start, end, self._previous, self.snapshot, share), *layout.plate
        )
        return swung.clamp(layout.rect).center

    @property
    def _length(self) -> float:
        return self._steps[0].seconds + self._steps[0].rest

    def _begin(self, step: AnimationStep) -> None:
        self._previous, self._snapshot = self.snapshot, step.snapshot
        if step.sound:
            self._play_sound(step.sound)
