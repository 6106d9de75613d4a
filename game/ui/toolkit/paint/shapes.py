"""Smooth-edged shapes, as cached pictures. Lengths here are pixels."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame
from cachetools import LRUCache
from pygame import Surface

from game.engine.cards import Suit
from game.paths import asset
from game.ui.toolkit.paint import svg
from game.ui.toolkit.theme import Colour

Size = tuple[int, int]

STRIP = 48


def picture_cache(megabytes: float, least: int) -> LRUCache[Hashable, Surface]:
    """Limited in bytes, but with room for `least` pictures of any size, so that a frame's fit."""
    room = round(megabytes * 1e6)
    return LRUCache(room, lambda p: min(p.get_pitch() * p.get_height(), room // least))


_boxes = picture_cache(megabytes=2, least=80)


def _ink(kind: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{kind}="rgb({red},{green},{blue})" {kind}-opacity="{alpha / 255}"'


class Box(NamedTuple):
    radius: float
    fill: Colour | None
    edge: Colour | None
    line: float

    @property
    def corner(self) -> int:
        """Beyond this far from its sides, one pixel is like the next."""
        return math.ceil(self.radius + self.line) + 1

    def drawing(self, size: Size) -> str:
        radius, fill, edge, line = self
        width, height = size[0] - line, size[1] - line
        return (
            f'<rect x="{line / 2}" y="{line / 2}" width="{width}" height="{height}" '
            f'rx="{min(radius, width / 2, height / 2)}" stroke-width="{line}" '
            f"{_ink('fill', fill)} {_ink('stroke', edge)}/>"
        )


class Relief(NamedTuple):
    """It goes over a box that is `shadow` smaller on each side."""

    radius: float
    shadow: int

    @property
    def corner(self) -> int:
        return math.ceil(max(self.radius + self.shadow, 3 * self.shadow)) + self.shadow

    def drawing(self, size: Size) -> str:
        reach = self.shadow

        def outline(out: float, down: float = 0) -> str:
            width, height = (length + 2 * (out - reach) for length in size)
            r = min(self.radius + out, width / 2, height / 2)
            arc, across, along = f"a{r} {r} 0 0 1", width - 2 * r, height - 2 * r
            return (
                f"M{reach - out + r} {reach - out + down}h{across}{arc} {r} {r}v{along}"
                f"{arc} {-r} {r}h{-across}{arc} {-r} {-r}v{-along}{arc} {r} {-r}Z"
            )

        shadow = "".join(
            f'<path d="{outline(n * reach / 10, n * reach / 15)}{outline(0)}" '
            'fill-rule="evenodd" fill-opacity=".09"/>'
            for n in range(1, 7)
        )
        stops = ((0, "#fff", 0.13), (0.45, "#fff", 0), (0.55, "#000", 0), (1, "#000", 0.16))
        light = "".join(
            f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
            for at, colour, opacity in stops
        )
        return (
            f'<linearGradient id="light" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{reach}" '
            f'y2="{size[1] - reach}">{light}</linearGradient>'
            f'{shadow}<path d="{outline(0)}" fill="url(#light)"/>'
        )


Shape = Box | Relief


def rounded_box(
    size: Size, radius: float, fill: Colour | None, edge: Colour | None = None, line: float = 0
) -> Surface:
    return _whole(size, Box(radius, fill, edge, line))


def _whole(size: Size, shape: Shape) -> Surface:
    key = (size, shape)
    return _boxes.get(key) or _boxes.setdefault(key, _stretched(*key))


def strips(size: Size, shape: Shape) -> list[tuple[Surface, int]]:
    """A shape as pictures, each with its distance from the top. A tall one repeats a strip, since
    a whole sheet would take megabytes."""
    end = shape.corner if size[1] >= 3 * STRIP else 0
    middle = size[1] - 2 * end
    if middle < 3 * STRIP or size[0] < 2 * end:
        return [(_whole(size, shape), 0)]
    top, strip, rest, foot = _strips(size[0], middle % STRIP, shape)
    places = range(end, size[1] - end - STRIP + 1, STRIP)
    whole = [(strip, y) for y in places]
    return [(top, 0), *whole, (rest, places[-1] + STRIP), (foot, size[1] - end)]


@lru_cache(16)
def _strips(width: int, rest: int, shape: Shape) -> list[Surface]:
    end = shape.corner
    short = _stretched((width, 2 * end + STRIP), shape)
    parts = ((0, end), (end, STRIP), (end, rest), (end + STRIP, end))
    return [short.subsurface(0, y, width, height) for y, height in parts]


@lru_cache(16)
def _rendered(size: Size, shape: Shape) -> Surface:
    """Buttons of every length share their corners."""
    return svg.picture(size, shape.drawing(size))


def _stretched(size: Size, shape: Shape) -> Surface:
    """Rendering is slow, so only the corners are rendered, and the middle is stretched."""
    side = 2 * min(shape.corner, min(size) // 2 + 2) + 1
    core = (min(size[0], side), min(size[1], side))
    small = _rendered(core, shape)
    if core == size:
        return small
    picture = Surface(size, pygame.SRCALPHA, small)
    for x, width, to_x, to_width in _thirds(core[0], size[0]):
        for y, height, to_y, to_height in _thirds(core[1], size[1]):
            place = picture.subsurface(to_x, to_y, to_width, to_height)
            if width == height == 1:
                place.fill(small.get_at((x, y)))
            else:
                part = small.subsurface(x, y, width, height)
                pygame.transform.scale(part, place.get_size(), place)
    return picture


def _thirds(core: int, whole: int) -> list[tuple[int, int, int, int]]:
    """Each part's start and length, in the small picture and in the large."""
    if core == whole:
        return [(0, core, 0, core)]
    end = core // 2
    return [(0, end, 0, end), (end, 1, end, whole - 2 * end), (end + 1, end, whole - end, end)]


@lru_cache(64)
def pip(suit: Suit, size: int, colour: Colour) -> Surface:
    """A suit sign. The fonts have none."""
    picture = pygame.image.load_sized_svg(asset("cards", f"suit-{suit}.svg"), (size, size))
    picture = picture.convert_alpha()
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture
