"""A ribbon that carries a headline."""

from functools import lru_cache

import pygame
from pygame import Color, FRect, Surface

from game.ui.toolkit import theme
from game.ui.toolkit.paint import svg, text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour, Type

SLATE = (78, 92, 118)
STYLES = (Type(theme.SERIF, 44, 44), theme.TITLE, *(Type(theme.SERIF, n, n) for n in (29, 25, 21)))
TAIL = 0.8  # its reach past the band, as a share of the band's height


def draw_ribbon(
    canvas: Canvas, band: FRect, words: str, fill: Colour, room: float, tails: str = "raised"
) -> None:
    """`tails` is "raised", "drooping" or empty. The words are as large as fits in `room`."""
    if tails:
        height = canvas.pixels(band.h)
        canvas.stamp(_tail(height, fill, tails, -1), band.midleft)
        canvas.stamp(_tail(height, fill, tails, 1), band.midright)
    canvas.box(band, fill, 5, _shaded(fill, 0.45), 1.5)
    for y in (band.y + 4, band.bottom - 5):
        canvas.box(FRect(band.x + 6, y, band.w - 12, 1), _shaded(fill, 0.25), 0)
    fitting = (s for s in STYLES if s.size < band.h * 0.7 and text.width(words, s) <= room - 16)
    ink = theme.IVORY if fill == SLATE else theme.INK
    canvas.text(words, band.move(0, -1).center, next(fitting, STYLES[-1]), ink, "center", room)


def _shaded(colour: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue, _ = Color(colour).lerp((40, 20, 0), share)
    return red, green, blue


@lru_cache(8)
def _tail(height: int, fill: Colour, tails: str, side: int) -> Surface:
    """Its centre lies on the band's end. It is drawn for a band 100 high."""
    if side < 0:
        return pygame.transform.flip(_tail(height, fill, tails, 1), True, False)
    reach, turn = 100 * TAIL, 24 if tails == "drooping" else -9
    size, scale = round(height * 2.4), height / 100
    return svg.picture(
        (size, size),
        f'<g transform="translate({size / 2} {size / 2}) scale({scale}) '
        f'rotate({turn})"><path d="M-30-26H{reach}l-26 42 26 42H-30z" stroke-width="3" '
        f'fill="rgb{_shaded(fill, 0.2)}" stroke="rgb{_shaded(fill, 0.55)}" '
        'stroke-linejoin="round"/></g>',
    )
