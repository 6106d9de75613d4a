"""Draws the list of choices, and the coach's answer under it."""

from pygame import FRect

from game.ui.scenes.advice.figures import Bar, ChoiceRow, ChoiceStanding
from game.ui.table.notes import write
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour


def _cells(line: FRect) -> list[FRect]:
    """The move, its standing, three chances and its value."""
    return columns(inset(line, 12), [theme.grown(206, 244), theme.grown(56, 60), *[FILL] * 4], 8)


def draw_headings(
    canvas: Canvas, line: FRect, first: str, headings: tuple[str, ...], bottom: float
) -> None:
    label, _, *cells = _cells(line)
    canvas.mark_headings(cells[0].union(cells[-1]), bottom)
    for words, cell in zip((first, *headings), (label, *cells), strict=True):
        canvas.text(words, cell.midleft, theme.CAPTION, theme.MUTED)


def draw_row(
    canvas: Canvas, line: FRect, row: ChoiceRow, is_picked: bool, is_hovered: bool
) -> None:
    fill: Colour = theme.BUTTON if is_picked or is_hovered else theme.STRIPE
    canvas.box(line.inflate(0, -2), fill, 9, theme.IVORY if is_picked else None)
    label, standing, *cells, value = _cells(line)
    is_top = row.standing in (ChoiceStanding.BEST, ChoiceStanding.TIED)
    ink = theme.GOLD if is_top else theme.IVORY
    canvas.text(row.label, label.midleft, theme.BODY, ink, room=label.w)
    canvas.text(row.standing, standing.midleft, theme.CAPTION, ink)
    lines = [(words, theme.CAPTION, theme.MUTED) for words in row.lines]
    write(canvas, lines, cells[0].union(cells[-1]))
    for cell, bar in (*zip(cells, row.chances, strict=False), (value, row.value)):
        _draw_bar(canvas, cell, bar, theme.GOLD if is_top else theme.SIDES[0])


def _draw_bar(canvas: Canvas, cell: FRect, bar: Bar, ink: Colour) -> None:
    share, figure = bar
    track = FRect(cell.x, cell.centery - 6, cell.w - theme.grown(58, 66), 12)
    if not canvas.reflows:
        canvas.progress(track, share, theme.WELL, ink)
    canvas.text(figure, (track.right + 7, cell.centery), theme.SMALL)


def draw_answer(canvas: Canvas, panel: FRect, heading: str, answer: str, aside: str) -> None:
    canvas.box(panel, theme.IVORY)
    top, rest = rows(inset(panel, 14, 6), [theme.LABEL.line + 4, FILL], 0)
    canvas.text(heading, top.midleft, theme.LABEL, theme.INK)
    canvas.text(aside, top.midright, theme.CAPTION, theme.INK_SOFT, "midright")
    fits = text.paragraph_height(answer, theme.BODY, rest.w) <= rest.h
    canvas.paragraph(answer, rest.topleft, rest.w, theme.BODY if fits else theme.SMALL, theme.INK)
