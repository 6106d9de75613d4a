"""Smooth-edged shapes and the felt, as cached pictures. Lengths here are pixels."""

import io
import math
import random
from functools import lru_cache

import pygame
from pygame import Surface

from game.paths import asset
from game.ui import theme
from game.ui.theme import Colour

Size = tuple[int, int]


def _ink(kind: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{kind}="rgb({red},{green},{blue})" {kind}-opacity="{alpha / 255}"'


def _render(size: Size, body: str) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


@lru_cache(96)
def rounded_box(
    size: Size, radius: float, fill: Colour | None, edge: Colour | None = None, line: float = 0
) -> Surface:
    width, height = size[0] - line, size[1] - line
    return _render(
        size,
        f'<rect x="{line / 2}" y="{line / 2}" width="{width}" height="{height}" '
        f'rx="{min(radius, width / 2, height / 2)}" stroke-width="{line}" '
        f"{_ink('fill', fill)} {_ink('stroke', edge)}/>",
    )


@lru_cache(64)
def pip(suit: str, size: int, colour: Colour) -> Surface:
    """A suit sign. The fonts have none."""
    picture = pygame.image.load_sized_svg(asset("cards", f"suit-{suit}.svg"), (size, size))
    picture = picture.convert_alpha()
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(1)
def _vignette() -> Surface:
    picture = Surface((96, 60))
    centre, edge = pygame.Color(theme.FELT_CENTRE), pygame.Color(theme.FELT_EDGE)
    for x in range(96):
        for y in range(60):
            distance = min(1, math.hypot((x - 47.5) / 62, (y - 27.5) / 42))
            picture.set_at((x, y), centre.lerp(edge, distance**1.7))
    return picture


@lru_cache(1)
def _grain() -> Surface:
    noise = random.Random(0).randbytes(256 * 256)
    grey = bytes(level for byte in noise for level in (byte % 7,) * 3)
    return pygame.image.frombytes(grey, (256, 256), "RGB").convert()


@lru_cache(1)
def felt(size: Size) -> Surface:
    picture = pygame.transform.smoothscale(_vignette(), size).convert()
    for x in range(0, size[0], 256):
        for y in range(0, size[1], 256):
            picture.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return picture


@lru_cache(1)
def scrim(size: Size) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(theme.SCRIM)
    return picture
