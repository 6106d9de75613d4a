"""Draws two games on the same cards: their totals, and a line for each hand."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.records.challenge.comparison import Comparison, Played, Row
from game.records.portraits import Expression
from game.text import challenge_words
from game.text.phrases import signed
from game.ui.scenes.challenge.check import BotCheck
from game.ui.scenes.challenge.sides import Side, points_ink
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.layout import FILL, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait

FACE = 38
POINTS = 56  # the room for a hand's points


def table_cells(line: FRect) -> list[FRect]:
    """For the hand's number, each side, and the difference. At double size, one under another."""
    if appearance.current.is_double:
        top, *sides = rows(line, 3, 0)
        number, lead = columns(top, 2)
        return [number, *sides, lead]
    return columns(line, [52, FILL, FILL, theme.grown(84, 92)], 6)


class ResultsTable(NamedTuple):
    comparison: Comparison
    sides: tuple[Side, Side]
    check: BotCheck
    pointer: Point

    def draw(self, canvas: Canvas, totals: FRect, lines: Sequence[tuple[Row, FRect]]) -> None:
        self._draw_totals(canvas, totals)
        for index, (row, line) in enumerate(lines):
            if index % 2 or appearance.current.is_double:
                canvas.box(line, theme.STRIPE, 8)
            self._draw_number_and_lead(canvas, row, line)
            for side, played, cell in zip(self.sides, row, table_cells(line)[1:3], strict=True):
                self._draw_play(canvas, side, played, cell, row.lead is not None)

    def _draw_totals(self, canvas: Canvas, line: FRect) -> None:
        number, *cells, lead = table_cells(line)
        if appearance.current.is_double:  # where each row names its own figures
            for cell in (cells := columns(line, 2)):
                canvas.box(cell, theme.WELL, 10, theme.LINE)
        else:
            canvas.box(line, theme.WELL, 10, theme.LINE)
            canvas.text("You gain", lead.center, theme.CAPTION, theme.MUTED, "center")
            canvas.text("Hand", number.move(4, 0).center, theme.CAPTION, theme.MUTED, "center")
        totals = self.comparison.totals
        for side, total, cell in zip(self.sides, totals, cells, strict=True):
            points, face, name = columns(inset(cell, 6), [POINTS, FACE, FILL])
            mood: Expression = "pleased" if total > min(totals) else "calm"
            draw_portrait(canvas, side.portrait, mood, face.center, FACE)
            canvas.text(signed(total), points.center, theme.HEADING, side.ink, "center")
            canvas.text(side.heading, name.midleft, theme.HEADING, side.ink, room=name.w)

    def _draw_number_and_lead(self, canvas: Canvas, row: Row, line: FRect) -> None:
        number, *_, lead = table_cells(line)
        label, is_double = str(self.comparison.rows.index(row) + 1), appearance.current.is_double
        label = f"Hand {label}" if is_double else label
        canvas.text(label, number.move(4, 0).center, theme.LABEL, theme.MUTED, "center")
        if row.lead is None:
            return
        style, words = theme.SUBHEADING if row.lead else theme.SMALL, challenge_words.lead(row.lead)
        if is_double:
            style, words = theme.LABEL, challenge_words.gain(row.lead)
        canvas.text(words, lead.center, style, points_ink(row.lead), "center")

    def _draw_play(
        self, canvas: Canvas, side: Side, played: Played | None, cell: FRect, counts: bool
    ) -> None:
        room, style = inset(cell, 6), theme.SUBHEADING
        if appearance.current.is_double:
            (name, room), style = columns(room, [300, FILL]), theme.LABEL
            canvas.box(inset(cell, 2), theme.WELL, 8)
            canvas.text(side.heading, name.midleft, style, side.ink, room=name.w)
        elif played and cell.collidepoint(self.pointer):
            canvas.box(cell, theme.BUTTON, 8)
        points, story = columns(room, [POINTS, FILL])
        if played is None:
            canvas.text("Not played", story.midleft, theme.SMALL, theme.MUTED)
            return
        ink = points_ink(played.points) if counts else theme.MUTED
        canvas.text(signed(played.points), points.center, style, ink, "center")
        is_odd = not side.is_yours and played.number in self.check.odd
        self._draw_story(canvas, side, played, story, is_odd)

    def _draw_story(
        self, canvas: Canvas, side: Side, played: Played, room: FRect, is_odd: bool
    ) -> None:
        call = challenge_words.call(played.hand, side.names)
        outcome = "not confirmed" if is_odd else challenge_words.short_outcome(played.hand)
        words = f"{call}: {outcome}"
        style = theme.BODY if text.width(words, theme.BODY) <= room.w else theme.CAPTION
        ink = self.check.ink if is_odd else theme.IVORY
        canvas.text(words, room.midleft, style, ink, room=room.w)
