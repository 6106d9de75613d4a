"""The ivory card that holds a note: its kinds of line, and how they run on over pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour, Type

PADDING = (14, 7)
SPACE = 4  # under a paragraph
WASH = (200, 188, 156)


class Words(NamedTuple):
    words: str
    style: Type = theme.SMALL
    ink: Colour = theme.INK
    leads: bool = False  # a heading, which stays with what follows it
    is_aside: bool = False  # the same on every note, so not worth a page of its own

    def height(self, room: float) -> float:
        return text.paragraph_height(self.words, self.style, room) + SPACE * (not self.leads)

    def draw(self, canvas: Canvas, place: FRect) -> None:
        canvas.paragraph(self.words, place.topleft, place.w, self.style, self.ink)


class Chip(NamedTuple):
    label: str
    fill: Colour
    aside: str

    def height(self, room: float) -> float:
        return theme.grown(29, 30)

    def draw(self, canvas: Canvas, place: FRect) -> None:
        box = FRect(place.topleft, (text.width(self.label, theme.CAPTION) + 22, place.h - 4))
        canvas.box(box, self.fill, box.h / 2)
        canvas.text(self.label, box.center, theme.CAPTION, theme.INK, "center")
        canvas.text(self.aside, (place.right, box.centery), theme.SMALL, theme.INK_SOFT, "midright")


class Row(NamedTuple):
    label: str
    figure: str
    share: float | None = None  # the length of the bar behind it
    mark: Colour | None = None  # it stands out in this colour

    def height(self, room: float) -> float:
        return theme.grown(24, 25)

    def draw(self, canvas: Canvas, place: FRect) -> None:
        if self.share is not None:
            track = place.inflate(10, -1)
            # Every track is alike, so that only the bars' lengths and colours differ.
            canvas.box(track, (*WASH, 30), 5, theme.INK_SOFT if self.mark else None)
            canvas.box(track.move_to(w=track.w * self.share), (*(self.mark or WASH)[:3], 128), 5)
        style = theme.CAPTION if self.mark else theme.SMALL
        room = place.w - text.width(self.figure, style) - 6
        canvas.text(self.label, place.midleft, style, theme.INK, room=room)
        canvas.text(self.figure, place.midright, style, theme.INK, "midright")


Part = Words | Chip | Row


def inside(card: FRect) -> FRect:
    return card.inflate(-2 * PADDING[0], -2 * PADDING[1])


def more_button(card: FRect) -> FRect:
    button = FRect(0, 0, theme.grown(112, 132), theme.SMALLEST_TARGET)
    return button.move_to(right=card.right - 7, bottom=card.bottom - 7)


def height_of(parts: Iterable[Part], room: float) -> float:
    return sum(part.height(room) for part in parts)


def paged(parts: Sequence[Part], card: FRect) -> list[list[Part]]:
    """No paragraph is split. Where there are several pages, each leaves room for a button."""
    inner = inside(card)
    needed = [part for part in parts if not (isinstance(part, Words) and part.is_aside)]
    for whole in (parts, needed):
        if height_of(whole, inner.w) <= inner.h + SPACE:
            return [list(whole)]
    room = more_button(card).y - inner.y
    pages: list[list[Part]] = [[]]
    group: list[Part] = []
    heading: list[Part] = []
    for part in parts:
        group.append(part)
        if isinstance(part, Words) and part.leads:
            heading = [part]
            continue
        if not pages[-1] or height_of((*pages[-1], *group), inner.w) <= room:
            pages[-1] += group
        elif part in needed:
            # A table that runs on is headed again.
            pages.append([*heading, part] if isinstance(part, Row) else group)
        group = []
    return pages


def draw_page(canvas: Canvas, card: FRect, pages: Sequence[Sequence[Part]], number: int) -> None:
    canvas.box(card, theme.IVORY)
    place = inside(card)
    for part in pages[number]:
        place.h = part.height(place.w)
        part.draw(canvas, place)
        place.y += place.h
    if len(pages) > 1:
        at = (place.x, more_button(card).centery)
        canvas.text(f"Page {number + 1} of {len(pages)}", at, theme.SMALL, theme.INK_SOFT)
