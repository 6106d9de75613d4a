"""The players' portraits, each a round medallion with four expressions."""

import io
from typing import NamedTuple, get_args

import pygame
from pygame import Surface

from game.paths import asset
from game.records.portraits import BOT_PORTRAITS, PEOPLE_PORTRAITS, Expression
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.shapes import picture_cache

EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)

_DISC = (
    b'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
    b'<circle cx="50" cy="50" r="50" fill="#fff"/></svg>'
)

_pictures = picture_cache(megabytes=8, least=32)


class _Spec(NamedTuple):
    portrait: str
    expression: Expression
    pixels: int


def draw_portrait(
    canvas: Canvas, portrait: str, expression: Expression, centre: Point, size: float
) -> None:
    """`size` is the medallion's width. Each new size is rendered afresh, so do not animate it."""
    if portrait not in BOT_PORTRAITS + PEOPLE_PORTRAITS:
        raise ValueError(f"there is no portrait {portrait!r}")
    if expression not in EXPRESSIONS:
        raise ValueError(f"there is no expression {expression!r}")
    spec = _Spec(portrait, expression, max(2, canvas.pixels(size)))
    if picture := _pictures.get(spec) or _when_ready(canvas, spec) or _stand_in(spec):
        canvas.stamp(picture, centre)
    else:
        canvas.disc(centre, size, (0, 0, 0, 60), theme.GOLD)


def _when_ready(canvas: Canvas, spec: _Spec) -> Surface | None:
    def make() -> Surface:
        drawing = asset("portraits", f"{spec.portrait}.svg").read_text(encoding="utf-8")
        return render(drawing, spec.expression, spec.pixels)

    if picture := canvas.slow_picture(spec, make):
        _pictures[spec] = picture
    return picture


def _stand_in(wanted: _Spec) -> Surface | None:
    """The same face at the nearest size, preferably with the same expression or a calm one."""

    def distance(spec: _Spec) -> tuple[int, bool, bool]:
        differs = spec.expression != wanted.expression
        return abs(spec.pixels - wanted.pixels), differs, spec.expression != "calm"

    kept = [s for s in _pictures if isinstance(s, _Spec) and s.portrait == wanted.portrait]
    if not kept:
        return None
    return pygame.transform.scale(_pictures[min(kept, key=distance)], (wanted.pixels,) * 2)


def render(drawing: str, expression: Expression, pixels: int) -> Surface:
    """A drawing has groups for each expression, all hidden but the calm ones."""
    hidden = drawing.replace('class="calm"', 'class="calm" display="none"')
    shown = hidden.replace(f'class="{expression}" display="none"', "")
    size = (pixels, pixels)
    picture = Surface(size, pygame.SRCALPHA)  # the loader's own may be a row and a column larger
    picture.blit(pygame.image.load_sized_svg(io.BytesIO(shown.encode()), size))
    # The loader cannot clip, so the shoulders are trimmed here.
    disc = pygame.image.load_sized_svg(io.BytesIO(_DISC), size)
    picture.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    return picture
