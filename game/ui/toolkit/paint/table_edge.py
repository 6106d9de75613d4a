"""The table's edge: a polished rail round the felt, and walnut beyond. Lengths here are pixels."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.toolkit import theme
from game.ui.toolkit.paint import svg

# In design units: from the window's side to the felt's, and the radius of the felt's corners.
REACH, RADIUS = 44, 214
SHADOW = 26  # how far the rail's shadow falls on the felt
WALNUT = "#332015"
# Rings round the felt, from the outside in: how far out each begins, its colour and its opacity.
RAIL = (
    *((28 + n * 2, "#000", 0.1) for n in range(5, 0, -1)),
    (28, "#1d0f08", 1),
    (26.8, "#4c2a16", 1),
    (25, "#63381d", 1),
    (23, "#764425", 1),
    (20.5, "#88522d", 1),
    (18, "#9a6238", 1),
    (15.5, "#8b542e", 1),
    (13, "#7b4726", 1),
    (10, "#693b1f", 1),
    (7, "#532d17", 1),
    (4.6, "#25130a", 1),
    (3.6, "#f0c56e", 1),
    (2, "#a87c34", 1),
    (1, "#140c06", 1),
)
STITCHES = 15  # how far inside the rail a line is pressed into the felt


def prepare(size: tuple[int, int]) -> None:
    _grain()
    _corner(max(2, _corner_side(size)))


def _corner_side(size: tuple[int, int]) -> int:
    return min(round((REACH + RADIUS) * theme.scale_for(size)), min(size) // 2)


def draw(felt: Surface) -> None:
    """Only one corner is rendered. The others mirror it, and the sides stretch its ends."""
    whole, side = felt.get_rect(), _corner_side(felt.get_size())
    if side < 2:
        return
    corner, depth = _corner(side), math.ceil(side * (REACH + SHADOW) / (REACH + RADIUS))
    across, down = whole.w - 2 * side, whole.h - 2 * side
    top = pygame.transform.scale(corner.subsurface(side - 1, 0, 1, depth), (across, depth))
    left = pygame.transform.scale(corner.subsurface(0, side - 1, depth, 1), (depth, down))
    for piece, (x, y), flips in (
        (corner, (0, 0), ((0, 0), (1, 0), (0, 1), (1, 1))),
        (top, (side, 0), ((0, 0), (0, 1))),
        (left, (0, side), ((0, 0), (1, 0))),
    ):
        for flip_x, flip_y in flips:
            part = pygame.transform.flip(piece, bool(flip_x), bool(flip_y))
            place = part.get_rect(x=x, y=y)
            place.x = whole.w - place.right if flip_x else x
            place.y = whole.h - place.bottom if flip_y else y
            _grain_over(part, place, whole)
            felt.blit(part, place)


@lru_cache(1)
def _corner(side: int) -> Surface:
    far = REACH + RADIUS

    def beyond(out: float, colour: str, opacity: float = 1, limit: float = 0) -> str:
        """All that lies farther than `out` from the felt; or, with a `limit`, a ring."""
        inner, outer = RADIUS + out, RADIUS + limit
        back = f"V{far - outer}A{outer} {outer} 0 0 0 {far - outer} {far}" if limit else "V0H0V999"
        arc = f"M{far - inner} {far}A{inner} {inner} 0 0 1 {far} {far - inner}"
        return f'<path d="{arc}{back}Z" fill="{colour}" fill-opacity="{opacity}"/>'

    shadow = [beyond(-SHADOW * (n / 10) ** 1.6, "#000", 0.055, 2) for n in range(1, 11)]
    line = beyond(-STITCHES - 1, "#ffe9a8", 0.2, -STITCHES)
    rail = [beyond(0, colour, opacity, out) for out, colour, opacity in RAIL]
    body = "".join((*shadow, line, beyond(20, WALNUT), *rail))
    return svg.picture((side, side), f'<g transform="scale({side / far})">{body}</g>')


@lru_cache(1)
def _grain() -> Surface:
    """Streaks, darker away from the lamp. It is small, to be stretched along the grain."""
    chance, (width, height) = random.Random(1), (14, 420)
    grain = Surface((width, height)).convert_alpha()
    for y in range(height):
        streak, wave = chance.uniform(0, 34), chance.uniform(0, math.tau)
        for x in range(width):
            far = math.hypot(2 * x / (width - 1) - 1, 2 * y / height - 0.8)
            level = 255 - streak * (1 + 0.7 * math.sin(wave + x * 0.9)) - 30 * far**2
            grain.set_at((x, y), (round(level),) * 3)
    return grain


def _grain_over(part: Surface, place: Rect, whole: Rect) -> None:
    grain = _grain()
    x, y = grain.get_width() / whole.w, grain.get_height() / whole.h
    patch = Rect(place.x * x, place.y * y, math.ceil(place.w * x), math.ceil(place.h * y))
    if patch := patch.clip(grain.get_rect()):
        streaks = pygame.transform.smoothscale(grain.subsurface(patch), place.size)
        part.blit(streaks, special_flags=pygame.BLEND_RGB_MULT)
