"""The players' portraits, each a round medallion with four expressions."""

import io
from functools import lru_cache
from typing import Literal, get_args

import pygame
from pygame import Surface

from game.paths import asset
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.shapes import picture_cache

Expression = Literal["calm", "pleased", "dismayed", "surprised"]

EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)
BOT_PORTRAITS = (
    "walt",
    "nora",
    "edie",
    "gus",
    "mabel",
    "theo",
    "pearl",
    "ravi",
    "june",
    "otis",
    "vera",
)
PEOPLE_PORTRAITS = tuple(f"face{number}" for number in range(1, 9))

_DISC = (
    b'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
    b'<circle cx="50" cy="50" r="50" fill="#fff"/></svg>'
)

_pictures = picture_cache(megabytes=6, least=24)


def draw_portrait(
    canvas: Canvas, portrait: str, expression: Expression, centre: Point, size: float
) -> None:
    """`size` is the medallion's width. Each new size is rendered afresh, so do not animate it."""
    pixels = max(2, canvas.pixels(size))
    key = (portrait, expression, pixels)
    if (picture := _pictures.get(key)) is None:
        picture = _pictures[key] = render(_drawing(portrait), expression, pixels)
    canvas.stamp(picture, centre)


def render(drawing: str, expression: Expression, pixels: int) -> Surface:
    """A drawing has a group for each expression, all hidden but the calm one."""
    if expression not in EXPRESSIONS:
        raise ValueError(f"there is no expression {expression!r}")
    hidden = drawing.replace('id="calm"', 'id="calm" display="none"')
    shown = hidden.replace(f'id="{expression}" display="none"', "")
    picture = pygame.image.load_sized_svg(io.BytesIO(shown.encode()), (pixels, pixels))
    picture = picture.subsurface(0, 0, pixels, pixels)  # the loader may add a row and a column
    # The loader cannot clip, so the shoulders are trimmed here.
    picture.blit(_disc(pixels), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture.convert_alpha() if pygame.display.get_surface() else picture


def _drawing(portrait: str) -> str:
    if portrait not in BOT_PORTRAITS + PEOPLE_PORTRAITS:
        raise ValueError(f"there is no portrait {portrait!r}")
    return asset("portraits", f"{portrait}.svg").read_text(encoding="utf-8")


@lru_cache(2)
def _disc(pixels: int) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(_DISC), (pixels, pixels))
