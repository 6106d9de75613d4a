"""The card that shows the coach's note: its blocks, and how they are split into pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour, Type

PADDING = (14, 7)
SPACE = 4  # under a paragraph
BAR_COLOUR = (200, 188, 156)


class Paragraph(NamedTuple):
    words: str
    style: Type = theme.SMALL
    ink: Colour = theme.INK
    is_heading: bool = False  # it stays on the same page as what follows it
    is_optional: bool = False  # the same on every note, so not worth a page of its own

    def height(self, room: float) -> float:
        return text.paragraph_height(self.words, self.style, room) + SPACE * (not self.is_heading)

    def draw(self, canvas: Canvas, place: FRect) -> None:
        canvas.paragraph(self.words, place.topleft, place.w, self.style, self.ink)


class Badge(NamedTuple):
    label: str
    fill: Colour
    note: str  # at the right

    def height(self, room: float) -> float:
        return theme.grown(29, 30)

    def draw(self, canvas: Canvas, place: FRect) -> None:
        box = FRect(place.topleft, (text.width(self.label, theme.CAPTION) + 22, place.h - 4))
        canvas.box(box, self.fill, box.h / 2)
        canvas.text(self.label, box.center, theme.CAPTION, theme.INK, "center")
        canvas.text(self.note, (place.right, box.centery), theme.SMALL, theme.INK_SOFT, "midright")


class FigureRow(NamedTuple):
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
            canvas.box(track, (*BAR_COLOUR, 30), 5, theme.INK_SOFT if self.mark else None)
            canvas.box(
                track.move_to(w=track.w * self.share), (*(self.mark or BAR_COLOUR)[:3], 128), 5
            )
        style = theme.CAPTION if self.mark else theme.SMALL
        room = place.w - text.width(self.figure, style) - 6
        canvas.text(self.label, place.midleft, style, theme.INK, room=room)
        canvas.text(self.figure, place.midright, style, theme.INK, "midright")


Block = Paragraph | Badge | FigureRow


def inside(card: FRect) -> FRect:
    return card.inflate(-2 * PADDING[0], -2 * PADDING[1])


def more_button(card: FRect) -> FRect:
    button = FRect(0, 0, theme.grown(112, 132), theme.SMALLEST_TARGET)
    return button.move_to(right=card.right - 7, bottom=card.bottom - 7)


def height_of(blocks: Iterable[Block], room: float) -> float:
    return sum(block.height(room) for block in blocks)


def paginate(blocks: Sequence[Block], card: FRect) -> list[list[Block]]:
    """No paragraph is split. Where there are several pages, each leaves room for a button."""
    inner = inside(card)
    needed = [block for block in blocks if not (isinstance(block, Paragraph) and block.is_optional)]
    for whole in (blocks, needed):
        if height_of(whole, inner.w) <= inner.h + SPACE:
            return [list(whole)]
    room = more_button(card).y - inner.y
    pages: list[list[Block]] = [[]]
    group: list[Block] = []
    heading: list[Block] = []
    for block in blocks:
        group.append(block)
        if isinstance(block, Paragraph) and block.is_heading:
            heading = [block]
            continue
        if not pages[-1] or height_of((*pages[-1], *group), inner.w) <= room:
            pages[-1] += group
        elif block in needed:
            # A table that runs on is headed again.
            pages.append([*heading, block] if isinstance(block, FigureRow) else group)
        group = []
    return pages


def draw_page(canvas: Canvas, card: FRect, pages: Sequence[Sequence[Block]], number: int) -> None:
    canvas.panel(card, theme.IVORY, 9, None)
    place = inside(card)
    for block in pages[number]:
        place.h = block.height(place.w)
        block.draw(canvas, place.copy())
        place.y += place.h
    if len(pages) > 1:
        at = (place.x, more_button(card).centery)
        canvas.text(f"Page {number + 1} of {len(pages)}", at, theme.SMALL, theme.INK_SOFT)
