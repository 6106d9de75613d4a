"""Curves, and the strips between them that hair and cloth are made of."""

import math
import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from tools.art.deck.svg import number

_NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
_POINT = re.compile(rf" ?({_NUMBER}) ?({_NUMBER})")
_STEPS = 40

# A point is a complex number, x + yj.
Warp = Callable[[complex], complex]


def xy(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def polar(radius: float, degrees: float) -> complex:
    """The point this far from the origin, clockwise from straight up."""
    angle = math.radians(degrees)
    return complex(radius * math.sin(angle), -radius * math.cos(angle))


def _rounded(point: complex) -> complex:
    return complex(float(number(point.real)), float(number(point.imag)))


def _points(d: str) -> list[complex]:
    return [complex(float(x), float(y)) for x, y in _POINT.findall(d)]


def warped(d: str, warp: Warp) -> str:
    """A path of absolute M, L, Q, C and Z commands with every point moved.

    The result is in relative commands, which nearly halves the size of a court's file.
    """
    commands, pen = [], 0j
    for command, numbers in re.findall(r"([MLQCZ])([^A-Z]*)", d):
        moved = [_rounded(warp(point)) for point in _points(numbers)]
        if command == "M":
            commands.append("M" + xy(moved[0]))
        else:
            commands.append(command.lower() + " ".join(xy(point - pen) for point in moved))
        pen = moved[-1] if moved else pen
    return re.sub(r" (?=-)|(?<![\d.])0(?=\.)", "", "".join(commands))


def around(d: str, count: int) -> str:
    """A path repeated evenly around the origin."""

    def turned(turn: complex) -> str:
        return warped(d, lambda point: point * turn)

    return "".join(turned(polar(1, 90 + 360 * i / count)) for i in range(count))


@dataclass(frozen=True)
class Curve:
    """Cubic Bézier curves end to end: a start, then three points for each."""

    points: tuple[complex, ...]

    @property
    def d(self) -> str:
        start, *rest = (xy(point) for point in self.points)
        pieces = ("C" + " ".join(rest[i : i + 3]) for i in range(0, len(rest), 3))
        return warped(f"M{start}{''.join(pieces)}", lambda point: point)

    def at(self, t: float) -> complex:
        pieces = len(self.points) // 3
        piece = max(0, min(int(t * pieces), pieces - 1))
        a, b, c, d = self.points[3 * piece : 3 * piece + 4]
        t = t * pieces - piece
        return a * (1 - t) ** 3 + 3 * t * (1 - t) * (b * (1 - t) + c * t) + d * t**3

    def warped(self, warp: Warp) -> "Curve":
        return Curve(tuple(warp(point) for point in self.points))

    def reversed(self) -> "Curve":
        return Curve(self.points[::-1])

    def beside(self, distance: float) -> "Curve":
        """A curve nearly parallel to this one, so long as it bends gently."""
        ends = (self.points[0], *self.points, self.points[-1])
        headings = (after - before for before, after in zip(ends, ends[2:], strict=False))
        steps = (distance * 1j * heading / abs(heading) for heading in headings)
        return Curve(tuple(p + step for p, step in zip(self.points, steps, strict=True)))


def curve(d: str) -> Curve:
    """Read a path of one M and any number of absolute C commands."""
    return Curve(tuple(_points(d)))


@dataclass(frozen=True)
class Strip:
    """The area between two curves that run the same way."""

    left: Curve
    right: Curve

    @property
    def d(self) -> str:
        return f"{self.left.d}L{self.right.reversed().d[1:]}Z"

    def thread(self, across: float) -> Curve:
        """The curve this fraction of the way from the left edge to the right."""
        pairs = zip(self.left.points, self.right.points, strict=True)
        return Curve(tuple(a + (b - a) * across for a, b in pairs))

    @cached_property
    def _distances(self) -> list[float]:
        middle = self.thread(0.5)
        points = [middle.at(step / _STEPS) for step in range(_STEPS + 1)]
        return [0, *accumulate(abs(b - a) for a, b in pairwise(points))]

    @property
    def length(self) -> float:
        return self._distances[-1]

    @property
    def width(self) -> float:
        return abs(self.at(1, 0.5) - self.at(0, 0.5))

    def at(self, across: float, along: float) -> complex:
        """A point of the strip. Equal steps along it are equally long."""
        distance = along * self.length
        step = max(1, min(bisect_left(self._distances, distance), _STEPS))
        before, after = self._distances[step - 1 : step + 1]
        t = (step - 1 + (distance - before) / (after - before)) / _STEPS
        return self.left.at(t) * (1 - across) + self.right.at(t) * across

    def warped(self, warp: Warp) -> "Strip":
        return Strip(self.left.warped(warp), self.right.warped(warp))

    def mirrored(self) -> "Strip":
        return self.warped(lambda point: -point.conjugate())


def strip(left: str, right: str) -> Strip:
    return Strip(curve(left), curve(right))


def band(d: str, width: float) -> Strip:
    """A strip of even width along a curve."""
    return Strip(curve(d).beside(width / 2), curve(d).beside(-width / 2))
