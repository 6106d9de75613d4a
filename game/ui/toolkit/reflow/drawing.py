"""Drawing a page's parts and its scroll bar."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from pygame import FRect, Surface

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.layout import FILL, rows
from game.ui.toolkit.paint import svg, text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.reflow.flow import LINE_SPACING, Placed, style_of
from game.ui.toolkit.reflow.page import Page
from game.ui.toolkit.reflow.parts import Button, Drawing, Group, Words
from game.ui.toolkit.reflow.zoomed import Zoomed
from game.ui.toolkit.theme import Colour

RADIUS, ARROW_BUTTON = 8, 30
DrawControl = Callable[[Canvas, Control], None]


def draw_parts(
    canvas: Canvas, placed: Sequence[Placed], draw_control: DrawControl, focus: str
) -> None:
    rings = []
    for part, rect in placed:
        match part:
            case Words():
                _draw_words(canvas, part, rect)
            case Button():
                draw_control(canvas, replace(part.control, rect=rect))
            case Drawing():
                zoom = rect.w / max(1, part.source.w)
                origin = (rect.x - part.source.x * zoom, rect.y - part.source.y * zoom)
                within = Zoomed(canvas, zoom, origin)
                for mark in part.marks:
                    mark.draw(within)
                for control in part.controls:
                    draw_control(within, control)
            case Group():
                if part.box:
                    canvas.box(rect, part.box.colour, RADIUS, part.box.edge)
                if part.control and part.control.key == focus:
                    rings.append(rect.inflate(6, 6))
    for ring in rings:
        canvas.box(ring, None, RADIUS + 3, theme.GOLD, 2)


def _draw_words(canvas: Canvas, words: Words, rect: FRect) -> None:
    style = style_of(words)
    for number, line in enumerate(text.wrap(words.words, style, rect.w)):
        y = rect.y + (number + 0.5) * style.size * LINE_SPACING
        canvas.text(line, (rect.x, y), style, words.mark.colour)


def bar_places(page: Page) -> list[FRect]:
    """The button for up, the track, and the button for down."""
    return rows(page.bar, [ARROW_BUTTON, FILL, ARROW_BUTTON], 2)


def draw_bar(canvas: Canvas, page: Page, scroll: float) -> None:
    up, track, down = bar_places(page)
    canvas.box(track, theme.WELL, RADIUS, theme.LINE)
    thumb = track.move_to(h=max(12, track.h * page.view.h / page.height))
    thumb.y += (track.h - thumb.h) * scroll / page.most_scroll
    canvas.box(thumb.inflate(-4, -4), theme.BRASS, RADIUS)
    for place, has_more in ((up, scroll > 0), (down, scroll < page.most_scroll)):
        canvas.box(place, theme.IVORY if has_more else theme.WELL, RADIUS, theme.LINE)
        ink = theme.INK if has_more else theme.TRIM
        canvas.stamp(_arrow(canvas.pixels(16), ink, place is up), place.center)


@lru_cache(4)
def _arrow(size: int, ink: Colour, points_up: bool) -> Surface:
    path = "M0 9H10L5 1Z" if points_up else "M0 1H10L5 9Z"
    shape = f'<path d="{path}" transform="scale({size / 10})" fill="rgb{ink}"/>'
    return svg.picture((size, size), shape)
