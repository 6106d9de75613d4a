"""The smooth lines that the chart needs, as cached pictures."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from game.ui.toolkit.paint import svg
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.theme import Colour

THICKNESS = 3


def _stroke(size: tuple[int, int], shape: str, points: str, ink: Colour, width: float) -> Surface:
    return svg.picture(
        size,
        f'<{shape} points="{points}" fill="none" stroke="rgb{ink[:3]}" stroke-width="{width}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>',
    )


@lru_cache(8)
def diamond(pixels: int, ink: Colour) -> Surface:
    """Hollow, so that nobody takes it for the suit."""
    middle, near, far = pixels / 2, pixels * 0.1, pixels * 0.9
    points = f"{middle},{near} {far},{middle} {middle},{far} {near},{middle}"
    return _stroke((pixels, pixels), "polygon", points, ink, pixels / 7)


def curve(canvas: Canvas, points: Sequence[Point], ink: Colour) -> None:
    left, top = (min(lengths) - THICKNESS for lengths in zip(*points, strict=True))
    within = tuple(((x - left) * canvas.scale, (y - top) * canvas.scale) for x, y in points)
    canvas.stamp(_curve(within, ink, THICKNESS * canvas.scale), (left, top), "topleft")


@lru_cache(1)
def _curve(points: tuple[Point, ...], ink: Colour, width: float) -> Surface:
    right, bottom = (round(max(lengths) + width) for lengths in zip(*points, strict=True))
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return _stroke((right, bottom), "polyline", path, ink, width)
