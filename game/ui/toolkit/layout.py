"""Splits a rectangle into rows and columns.

    tabs, page, buttons = rows(body, [44, FILL, 46])
    back, save = columns(buttons, [160, Space(), 200])
    left, right = columns(page, 2)

A size is a length, or a `Fill` that shares out the room left over. Neighbours lie `gap` apart,
unless there is a `Space` between them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct
from pygame import FRect

from game.ui.toolkit.theme import GAP


class Fill(Struct, frozen=True):
    weight: float = 1


FILL = Fill()


class Space(Struct, frozen=True):
    """Empty room, for which no rectangle is returned."""

    size: float | Fill = FILL


Size = float | Fill | Space


def rows(area: FRect, sizes: int | Sequence[Size], gap: float = GAP) -> list[FRect]:
    """From the top down. A number in place of the sizes asks for that many equal rows."""
    return [FRect(area.x, area.y + y, area.w, h) for y, h in _split(area.h, sizes, gap)]


def columns(area: FRect, sizes: int | Sequence[Size], gap: float = GAP) -> list[FRect]:
    """From left to right. A number in place of the sizes asks for that many equal columns."""
    return [FRect(area.x + x, area.y, w, area.h) for x, w in _split(area.w, sizes, gap)]


def grid(area: FRect, down: int | Sequence[Size], across: int, gap: float = GAP) -> list[FRect]:
    """Rows of equal cells, in reading order."""
    return [cell for row in rows(area, down, gap) for cell in columns(row, across, gap)]


def stack(first: FRect, count: int, gap: float = GAP) -> list[FRect]:
    """`first`, and copies of it one under another."""
    return [first.move(0, n * (first.h + gap)) for n in range(count)]


def inset(area: FRect, x: float, y: float = 0) -> FRect:
    """Less a margin of `x` at the left and right, and of `y` at the top and bottom."""
    return area.inflate(-2 * x, -2 * y)


def spread(xs: list[float], low: float, high: float, pitch: float) -> list[float]:
    """Places in the same order, moved apart and within bounds so that labels there fit."""
    places: list[float] = []
    for number, x in enumerate(xs):
        least = places[-1] + pitch if places else low
        places.append(min(max(x, least), high - pitch * (len(xs) - 1 - number)))
    return places


def _split(length: float, sizes: int | Sequence[Size], gap: float) -> Iterable[tuple[float, float]]:
    """The start and the length of each part."""
    return (
        _equal_parts(length, sizes, gap) if isinstance(sizes, int) else _parts(length, sizes, gap)
    )


@lru_cache(64)
def _equal_parts(length: float, count: int, gap: float) -> tuple[tuple[float, float], ...]:
    """Remembered, since a frame lays out its buttons several times."""
    return tuple(_parts(length, [FILL] * count, gap))


def _parts(length: float, sizes: Sequence[Size], gap: float) -> Iterator[tuple[float, float]]:
    parts: list[tuple[float | Fill, bool]] = []  # each size, and whether it gets a rectangle
    for size in sizes:
        if isinstance(size, Space):
            parts.append((size.size, False))
        else:
            if parts and parts[-1][1]:
                parts.append((gap, False))
            parts.append((size, True))
    spare = max(0, length - sum(size for size, _ in parts if not isinstance(size, Fill)))
    weights = sum(size.weight for size, _ in parts if isinstance(size, Fill))
    start = 0.0
    for size, is_returned in parts:
        extent = spare * size.weight / weights if isinstance(size, Fill) else size
        if is_returned:
            yield start, extent
        start += extent
