"""The cloth: a soft vignette under a fine grain. Lengths here are pixels."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.toolkit import theme

GRAIN = 256

_last: dict[tuple[tuple[int, int], str], Surface] = {}


@lru_cache(1)
def _vignette(colour: str) -> Surface:
    """Small, to be stretched."""
    picture = Surface((48, 30)).convert()
    centre, edge = map(pygame.Color, theme.FELTS[colour])
    for x in range(48):
        for y in range(30):
            distance = min(1, math.hypot((x - 23.5) / 31, (y - 13.5) / 21))
            picture.set_at((x, y), centre.lerp(edge, distance**1.7))
    return picture


@lru_cache(1)
def _grain() -> Surface:
    noise = pygame.image.frombytes(random.Random(0).randbytes(GRAIN**2), (GRAIN, GRAIN), "P")
    noise.set_palette([(byte % 7,) * 3 for byte in range(256)])
    return noise.convert()


def felt(size: tuple[int, int], colour: str) -> Surface:
    if (size, colour) not in _last:
        _last.clear()
        picture = _last[size, colour] = pygame.transform.smoothscale(_vignette(colour), size)
        for x in range(0, size[0], GRAIN):
            for y in range(0, size[1], GRAIN):
                picture.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return _last[size, colour]


def any_felt(size: tuple[int, int], colour: str) -> Surface:
    """The last one made, whatever its size."""
    return next(iter(_last.values()), None) or felt(size, colour)
