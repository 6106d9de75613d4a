"""Marks that can still be moved and bent, so that a head drawn from the front can be turned.

Paths here use only the absolute commands M, L, Q, C and Z.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from tools.art.deck import svg
from tools.art.deck.curves import Curve, Warp, curve, warped, xy
from tools.art.deck.svg import BLACK, NONE

_QUARTER = 0.5523  # how far a circle's control points lie from its ends


class Mark(NamedTuple):
    d: str
    fill: str
    width: float
    ink: str


Marks = list[Mark]


def flat(d: str, fill: str) -> Marks:
    return [Mark(d, fill, 0, NONE)]


def shape(d: str, fill: str, width: float = 1, ink: str = BLACK) -> Marks:
    return [Mark(d, fill, width, ink)]


def line(d: str, width: float = 0.7, ink: str = BLACK) -> Marks:
    return [Mark(d, NONE, width, ink)]


def inked(marks: Iterable[Mark], warp: Warp = lambda point: point) -> str:
    """The marks as SVG."""
    return "".join(
        svg.shape(warped(d, warp), fill, width, ink) if width else svg.flat(warped(d, warp), fill)
        for d, fill, width, ink in marks
    )


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _path(points: Iterable[complex]) -> str:
    return " ".join(xy(point) for point in points)


def bent(d: str, warp: Warp) -> str:
    return re.sub(r"[^A-Z]+", lambda run: _path(map(warp, curve(run[0]).points)), d)


def bend(marks: Marks, warp: Warp) -> Marks:
    return [mark._replace(d=bent(mark.d, warp)) for mark in marks]


def moved(marks: Marks, x: float, y: float, scale: complex = 1) -> Marks:
    """A complex scale turns them too."""
    return bend(marks, lambda point: point * scale + complex(x, y))


def _mirror(point: complex) -> complex:
    return -point.conjugate()


def mirrored(marks: Marks) -> Marks:
    return bend(marks, _mirror)


def both(d: str) -> str:
    """A path and its mirror image."""
    return d + bent(d, _mirror)


def paired(marks: Marks) -> Marks:
    return [mark._replace(d=both(mark.d)) for mark in marks]


def traced(path: Curve) -> str:
    return f"M{xy(path.points[0])}{onward(path)}"


def onward(path: Curve) -> str:
    """The curve without its first point, to continue a path that has reached it."""
    return "".join(f"C{_path(path.points[i : i + 3])}" for i in range(1, len(path.points), 3))


def whole(half: str) -> str:
    """A symmetrical outline, from the C commands of its right half."""
    back = curve(half).warped(_mirror).reversed()
    return f"{half}L{traced(back)[1:]}Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    tall = across if down is None else down
    quarter = (1 + _QUARTER * 1j, _QUARTER + 1j, 1j)
    ring = Curve((1, *(point * turn for turn in (1, 1j, -1, -1j) for point in quarter)))
    return traced(ring.warped(lambda p: complex(x + p.real * across, y + p.imag * tall))) + "Z"


def dot(x: float, y: float, size: float, ink: str) -> Marks:
    return dots([complex(x, y)], size, ink)


def dots(places: Iterable[complex], size: float, ink: str) -> Marks:
    """Very short strokes with round ends, which take far fewer bytes than circles."""
    return line("".join(f"M{xy(place)}L{xy(place + 0.2)}" for place in places), size, ink)


def along(d: str, count: int) -> list[complex]:
    return [curve(d).at(step / (count - 1)) for step in range(count)]


def sliver(start: complex, middle: complex, end: complex, width: float) -> str:
    """A brush stroke through three points, pointed at both ends."""
    pull = 2 * middle - (start + end) / 2
    aside = width * 1j * (end - start) / abs(end - start)
    return f"M{xy(start)}Q{_path((pull + aside, end))}Q{_path((pull - aside, start))}Z"


def brush(d: str, width: float, ink: str = BLACK) -> Marks:
    """Brush strokes, each given as an M and one Q."""
    strokes = (curve(stroke).points for stroke in d.split("M")[1:])
    return flat("".join(sliver(a, (a + 2 * b + c) / 4, c, width) for a, b, c in strokes), ink)


def scallops(places: list[complex], bulge: float = 0.5) -> str:
    """A cloud's edge through these places, which run clockwise."""
    steps = ((a, b, -1j * bulge * (b - a)) for a, b in pairwise(places))
    return f"M{xy(places[0])}" + "".join(f"C{_path((a + n, b + n, b))}" for a, b, n in steps)
