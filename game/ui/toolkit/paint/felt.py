"""The cloth: a soft vignette under a fine grain. Lengths here are pixels."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.toolkit import theme
from game.ui.toolkit.paint import table_edge

GRAIN = 256
LAMP = (26, 30, 12)  # added in the middle of the table, where no words lie on the felt
COARSE = 4  # the vignette hardly changes in this many pixels, and smoothing every one is slow

_last: dict[tuple[tuple[int, int], str, bool], Surface] = {}


@lru_cache(2)
def _vignette(colour: str, is_lit: bool) -> Surface:
    """Small, to be stretched."""
    picture = Surface((48, 30)).convert()
    centre, edge = map(pygame.Color, theme.FELTS[colour])
    for x in range(48):
        for y in range(30):
            distance = min(1, math.hypot((x - 23.5) / 31, (y - 13.5) / 21))
            shade = centre.lerp(edge, distance**1.7)
            if is_lit:
                light = math.exp(-(((x - 23.5) / 11) ** 2) - ((y - 12) / 8.5) ** 2)
                shade += pygame.Color(0, 0, 0).lerp(LAMP, light)
            picture.set_at((x, y), shade)
    return picture


@lru_cache(1)
def _grain() -> Surface:
    noise = pygame.image.frombytes(random.Random(0).randbytes(GRAIN**2), (GRAIN, GRAIN), "P")
    noise.set_palette([(byte % 7,) * 3 for byte in range(256)])
    return noise.convert()


@lru_cache(1)
def _pixels(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, _grain())


def felt(size: tuple[int, int], colour: str, is_table: bool = False) -> Surface:
    """A table has an edge and a lamp over it. The picture is large, so the next paints over it."""
    if (key := (size, colour, is_table)) not in _last:
        _last.clear()
        pixels = _pixels(size)
        coarse = [math.ceil(length / COARSE) for length in size]
        vignette = pygame.transform.smoothscale(_vignette(colour, is_table), coarse)
        # A new surface on the same pixels, by which a frame can tell that the felt has changed.
        picture = _last[key] = pixels.subsurface(pixels.get_rect())
        pygame.transform.scale(vignette, size, picture)
        for x in range(0, size[0], GRAIN):
            for y in range(0, size[1], GRAIN):
                picture.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_ADD)
        if is_table:
            table_edge.draw(picture)
    return _last[key]


def prepare_table(size: tuple[int, int], colour: str) -> None:
    """Make the parts of a table's felt that are small and slow. Any thread may call it."""
    _vignette(colour, True)
    table_edge.prepare(size)


def any_felt(size: tuple[int, int], colour: str) -> Surface:
    """The last one made, whatever its size."""
    return next(iter(_last.values()), None) or felt(size, colour)
