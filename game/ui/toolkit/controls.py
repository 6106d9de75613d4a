"""Things to click or choose with the keys, and how the focus moves between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from pygame import FRect, Vector2

from game.ui.toolkit import theme
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point

T = TypeVar("T")
CHOICE_GAP = 6
PADDING = 6  # the least room on either side of a label


class Look(Enum):
    BUTTON = auto()
    CHOICE = auto()  # one of a row
    SWITCH = auto()
    FIELD = auto()
    CARD = auto()  # drawn by the table
    ROW = auto()  # of a list, and drawn by its scene


@dataclass(frozen=True)
class Control:
    key: str  # stays the same from frame to frame
    rect: FRect
    label: str
    action: Callable[[], object] = field(compare=False)  # equal controls look the same
    look: Look = Look.BUTTON
    note: str = ""  # a smaller second line
    on: bool = False
    enabled: bool = True
    angle: float = 0
    refusal: str = ""  # why it is not enabled
    picture: Callable[[Canvas, FRect], None] | None = None  # drawn in the room above the label

    def covers(self, point: Point) -> bool:
        offset = (Vector2(point) - self.rect.center).rotate(-self.angle)
        return self.rect.collidepoint(offset + self.rect.center)


def topmost(controls: list[Control], point: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.covers(point)), None)


def label_columns(row: FRect, labels: Sequence[str]) -> list[FRect]:
    """A place for each label, all with the same padding."""
    widths = [text.width(label, theme.LABEL) for label in labels]
    padding = (row.w + CHOICE_GAP - sum(widths)) / len(widths) - CHOICE_GAP
    return columns(row, [width + padding for width in widths], CHOICE_GAP)


def button_places(row: FRect, labels: Sequence[str]) -> list[FRect]:
    """Equal places, unless a label would not fit in one."""
    equal = columns(row, len(labels), CHOICE_GAP)
    widest = max(text.width(label, theme.LABEL) for label in labels)
    return equal if widest + 2 * PADDING <= equal[0].w else label_columns(row, labels)


def choices(
    key: str, rect: FRect, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> list[Control]:
    """A row of which one is on."""
    places = columns(rect, len(labels), CHOICE_GAP)
    return [
        Control(f"{key}:{v}", place, labels[v], partial(choose, v), Look.CHOICE, on=v == chosen)
        for v, place in zip(labels, places, strict=True)
    ]


def neighbour(controls: Sequence[Control], start: Control, direction: Point) -> Control:
    """The nearest control in a direction, favouring those in line; `start` if there is none."""
    here = start.rect

    def cost(control: Control) -> float:
        there = control.rect
        apart_x = max(0, there.left - here.right, here.left - there.right)
        apart_y = max(0, there.top - here.bottom, here.top - there.bottom)
        along, across = (apart_x, apart_y) if direction[0] else (apart_y, apart_x)
        return along + 4 * across + 0.05 * Vector2(there.center).distance_to(here.center)

    def is_ahead(control: Control) -> bool:
        there = control.rect
        # A wide row above a button lies neither to its left nor to its right.
        if direction[0] and there.left - 1 < here.left and here.right < there.right + 1:
            return False
        reach = (Vector2(there.center) - here.center).dot(direction)
        half = (here.w if direction[0] else here.h) / 2
        return reach > (half / 2 if start.look is Look.CARD else half)

    return min(filter(is_ahead, controls), key=cost, default=start)
