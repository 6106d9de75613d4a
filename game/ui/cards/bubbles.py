"""Speech bubbles: what a seat has bid, and what it has to say."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Surface

from game.ui.cards.places import Place
from game.ui.toolkit import theme
from game.ui.toolkit.paint import svg, text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour, Type, grown

Lines = list[tuple[str, Type]]
TAIL = 9


def draw_bubble(
    canvas: Canvas, place: Place, bid: str, talk: str, fill: Colour, taken: Sequence[FRect]
) -> None:
    """Talk goes under the bid. It is left unsaid if it would cover anything in `taken`."""
    lines: Lines = [(bid, theme.LABEL)] * bool(bid)
    for style in (theme.BODY, theme.SMALL) if talk else ():
        rows = text.wrap_evenly(talk, style, _room(place, talk, style))
        more = lines + [(row, style) for row in rows]
        if (box := _box(place, more)).collidelist(taken) < 0 and canvas.rect.contains(box):
            lines = more
            break
    if not lines:
        return
    box, fill = _box(place, lines), fill if bid else theme.IVORY
    canvas.panel(box, fill, grown(15, 17), None)
    if place.button:  # only a large portrait leaves room for a tail
        is_below = box.y > place.plate[1]
        x = (
            box.right - 38
            if place.bubble_anchor == "midright"
            else box.x + (22 if is_below else 38)
        )
        at, anchor = ((x, box.y + 1), "midbottom") if is_below else ((x, box.bottom - 1), "midtop")
        canvas.stamp(_tail(canvas.pixels(TAIL), fill, is_below), at, anchor)
    y = box.centery - _height(lines) / 2
    for words, style in lines:
        canvas.text(words, (box.centerx, y + _step(style) / 2), style, theme.INK, "center")
        y += _step(style)


def _room(place: Place, talk: str, style: Type) -> float:
    """The seat opposite has room for one long line. The others have two of about equal length."""
    if place.bubble[1] > place.plate[1] and place.bubble_anchor == "midleft":
        return 390
    return max(grown(150, 170), text.width(talk, style) / 2 + 2 * style.size)


def _step(style: Type) -> float:
    return style.size * 1.15


def _height(lines: Lines) -> float:
    return sum(_step(style) for _, style in lines)


def _box(place: Place, lines: Lines) -> FRect:
    """It grows away from the seat."""
    width = max(text.width(*line) for line in lines) + 24
    box = FRect(0, 0, width, grown(30, 34)).move_to(**{place.bubble_anchor: place.bubble})
    taller = box.move_to(h=max(box.h, _height(lines) + 9))
    return taller if box.centery > place.plate[1] else taller.move_to(bottom=box.bottom)


@lru_cache(8)
def _tail(size: int, fill: Colour, points_up: bool) -> Surface:
    """Shaded like the side of the bubble that it joins."""
    path = "M0 10H20L4 0Z" if points_up else "M0 0H20L10 10Z"
    colour = tuple(level if points_up else round(level * 0.86) for level in fill[:3])
    shape = f'<path d="{path}" transform="scale({size / 10})" fill="rgb{colour}"/>'
    return svg.picture((max(1, 2 * size), max(1, size)), shape)
