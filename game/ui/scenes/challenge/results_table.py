"""Draws two games on the same cards: their totals, and a line for each hand."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.records.challenge.comparison import Comparison, Played, Row
from game.text import challenge_words
from game.text.phrases import signed
from game.ui.scenes.challenge.check import BotCheck
from game.ui.scenes.challenge.sides import Side, points_ink
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, inset
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import Expression, draw_portrait

FACE = 38
POINTS = 56  # the room for a hand's points


def table_cells(line: FRect) -> list[FRect]:
    """For the hand's number, each side, and the difference."""
    return columns(line, [52, FILL, FILL, theme.grown(84, 92)], 6)


class ResultsTable(NamedTuple):
    comparison: Comparison
    sides: tuple[Side, Side]
    check: BotCheck
    pointer: Point

    def draw(self, canvas: Canvas, totals: FRect, lines: Sequence[tuple[Row, FRect]]) -> None:
        self._draw_totals(canvas, totals)
        for index, (row, line) in enumerate(lines):
            if index % 2 or canvas.reflows:
                canvas.box(line, theme.STRIPE, 8)
            self._draw_row(canvas, row, line)

    def _draw_totals(self, canvas: Canvas, line: FRect) -> None:
        canvas.box(line, theme.WELL, 10, theme.LINE)
        number, *cells, lead = table_cells(line)
        if not canvas.reflows:  # at double size, each row names its own figures
            canvas.text("You gain", lead.center, theme.CAPTION, theme.MUTED, "center")
            canvas.text("Hand", number.move(4, 0).center, theme.CAPTION, theme.MUTED, "center")
        totals = self.comparison.totals
        for side, total, cell in zip(self.sides, totals, cells, strict=True):
            points, face, name = columns(inset(cell, 6), [POINTS, FACE, FILL])
            mood: Expression = "pleased" if total > min(totals) else "calm"
            draw_portrait(canvas, side.portrait, mood, face.center, FACE)
            canvas.text(signed(total), points.center, theme.HEADING, side.ink, "center")
            canvas.text(side.heading, name.midleft, theme.HEADING, side.ink, room=name.w)

    def _draw_row(self, canvas: Canvas, row: Row, line: FRect) -> None:
        number, *cells, lead = table_cells(line)
        label = str(self.comparison.rows.index(row) + 1)
        canvas.mark_block(number, "Hand")
        canvas.text(label, number.move(4, 0).center, theme.LABEL, theme.MUTED, "center")
        for side, played, cell in zip(self.sides, row, cells, strict=True):
            canvas.mark_block(cell, side.heading)
            points, story = columns(inset(cell, 6), [POINTS, FILL])
            if played is None:
                canvas.text("Not played", story.midleft, theme.SMALL, theme.MUTED)
                continue
            if cell.collidepoint(self.pointer) and not canvas.reflows:
                canvas.box(cell, theme.BUTTON, 8)
            ink = theme.MUTED if row.lead is None else points_ink(played.points)
            canvas.text(signed(played.points), points.center, theme.SUBHEADING, ink, "center")
            is_odd = not side.is_yours and played.number in self.check.odd
            self._draw_story(canvas, side, played, story, is_odd)
        if row.lead is not None:
            style = theme.SUBHEADING if row.lead else theme.SMALL
            words = challenge_words.lead(row.lead)
            canvas.mark_block(lead, "You gain")
            canvas.text(words, lead.center, style, points_ink(row.lead), "center")

    def _draw_story(
        self, canvas: Canvas, side: Side, played: Played, room: FRect, is_odd: bool
    ) -> None:
        call = challenge_words.call(played.hand, side.names)
        outcome = "not confirmed" if is_odd else challenge_words.short_outcome(played.hand)
        words = f"{call}: {outcome}"
        style = theme.BODY if text.width(words, theme.BODY) <= room.w else theme.CAPTION
        ink = self.check.ink if is_odd else theme.IVORY
        canvas.text(words, room.midleft, style, ink, room=room.w)
