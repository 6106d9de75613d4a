"""Where each card is drawn: at rest, or on its way from one snapshot to the next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.cards import Card
from game.ui.cards.layout import Layout
from game.ui.cards.snapshot import Slot, TableSnapshot, Zone, match_slots
from game.ui.toolkit.easing import ease
from game.ui.toolkit.paint.canvas import Pose


class Sprite(NamedTuple):
    slot: Slot
    card: Card | None  # the side that shows just now
    pose: Pose
    squash: float = 1
    in_flight: bool = False


def resting(layout: Layout, snapshot: TableSnapshot) -> tuple[Sprite, ...]:
    return tuple(Sprite(slot, slot.card, layout.pose(slot, snapshot)) for slot in snapshot.slots)


class _Mover(NamedTuple):
    number: int  # in drawing order
    old: Slot
    start: Pose
    turn: float | None  # from 0 to 1, when it sets off among those that change their place


class Slide:
    """Which cards move between two snapshots is worked out once, for all the frames."""

    def __init__(
        self,
        layout: Layout,
        before: TableSnapshot,
        after: TableSnapshot,
        ends: Sequence[Sprite],
        lifted: Mapping[Card, Pose],
    ) -> None:
        self._layout, self._before, self._after, self._ends = layout, before, after, ends
        self._turns_table = before.bottom != after.bottom
        pairs = match_slots(before.slots, after.slots)
        travellers = [new for old, new in pairs if (old.zone, old.seat) != (new.zone, new.seat)]
        self._movers = []
        for number, (old, new) in enumerate(pairs):
            start = (old.card and lifted.get(old.card)) or layout.pose(old, before)
            turn = travellers.index(new) / len(travellers) if new in travellers else None
            is_still = (start, old.card, turn) == (ends[number].pose, new.card, None)
            if self._turns_table or not is_still:
                self._movers.append(_Mover(number, old, start, turn))

    def sprites(self, progress: float, stagger: float) -> list[Sprite]:
        """`stagger` is the share of the time over which the travelling cards set off."""
        sprites = list(self._ends)
        for number, old, start, turn in self._movers:
            new, _, end, _, _ = sprites[number]
            share = ease(progress if turn is None else (progress - stagger * turn) / (1 - stagger))
            pose = end if start == end else start.towards(end, share)
            if self._turns_table and old.zone is not Zone.KITTY:
                x, y = self._layout.swing(start[:2], end[:2], self._before, self._after, share)
                pose = pose._replace(x=x, y=y)
            squash = 1 if old.card == new.card else abs(1 - 2 * share)
            showing, in_flight = old if share < 0.5 else new, turn is not None and 0 < share < 1
            sprites[number] = Sprite(new, showing.card, pose, squash, in_flight)
        return sprites
