"""Smooth-edged shapes, as cached pictures. Lengths here are pixels."""

import math
from collections.abc import Hashable
from functools import lru_cache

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


_boxes = picture_cache(megabytes=3, least=64)


def _ink(kind: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{kind}="rgb({red},{green},{blue})" {kind}-opacity="{alpha / 255}"'


def rounded_box(
    size: Size, radius: float, fill: Colour | None, edge: Colour | None = None, line: float = 0
) -> Surface:
    key = (size, radius, fill, edge, line)
    return _boxes.get(key) or _boxes.setdefault(key, _stretched(*key))


def box_strips(
    size: Size, radius: float, fill: Colour | None, edge: Colour | None, line: float
) -> list[tuple[Surface, int]]:
    """A box as pictures, each with its distance from the top. A tall one repeats a strip, since
    a whole sheet would take megabytes."""
    end = math.ceil(radius + line) + 1
    middle = size[1] - 2 * end
    if middle < 3 * STRIP or size[0] < 2 * end:
        return [(rounded_box(size, radius, fill, edge, line), 0)]
    top, strip, rest, foot = _strips(size[0], end, middle % STRIP, radius, fill, edge, line)
    places = range(end, size[1] - end - STRIP + 1, STRIP)
    whole = [(strip, y) for y in places]
    return [(top, 0), *whole, (rest, places[-1] + STRIP), (foot, size[1] - end)]


@lru_cache(12)
def _strips(
    width: int,
    end: int,
    rest: int,
    radius: float,
    fill: Colour | None,
    edge: Colour | None,
    line: float,
) -> list[Surface]:
    short = _stretched((width, 2 * end + STRIP), radius, fill, edge, line)
    parts = ((0, end), (end, STRIP), (end, rest), (end + STRIP, end))
    return [short.subsurface(0, y, width, height) for y, height in parts]


def _stretched(
    size: Size, radius: float, fill: Colour | None, edge: Colour | None, line: float
) -> Surface:
    """Rendering is slow, so only the corners are rendered, and the middle is stretched."""
    corner = math.ceil(min(radius, min(size) / 2) + line) + 1
    core = (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
    small = _rendered_box(core, radius, fill, edge, line)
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


def _rendered_box(
    size: Size, radius: float, fill: Colour | None, edge: Colour | None, line: float
) -> Surface:
    width, height = size[0] - line, size[1] - line
    return svg.picture(
        size,
        f'<rect x="{line / 2}" y="{line / 2}" width="{width}" height="{height}" '
        f'rx="{min(radius, width / 2, height / 2)}" stroke-width="{line}" '
        f"{_ink('fill', fill)} {_ink('stroke', edge)}/>",
    )


@lru_cache(64)
def pip(suit: Suit, size: int, colour: Colour) -> Surface:
    """A suit sign. The fonts have none."""
    picture = pygame.image.load_sized_svg(asset("cards", f"suit-{suit}.svg"), (size, size))
    picture = picture.convert_alpha()
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture
