"""What the pages of calls and of defence share: a table with a row for each seat."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.stats.statistics import Calls, Figures
from game.ui.scenes.statistics import drawing
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas

SEATS = {
    4: ("First seat", "Dealer’s partner", "Third seat", "Dealer"),
    3: ("First seat", "Second seat", "Dealer"),
    2: ("First seat", "Dealer"),
}
GUTTER = 32


def names_width() -> float:
    return theme.grown(224, 266)


class SeatTable:
    """Games of two, three and four players are counted apart, since their seats differ."""

    def __init__(self, figures: Figures) -> None:
        self.figures, self._chosen = figures, 0

    @property
    def players(self) -> int:
        return self._chosen or max(self.figures.table_sizes, default=4)

    def calls(self, figures: Figures, place: int, bidding_round: int) -> Calls:
        """Those made from one seat, or from all if `place` is 0."""
        seat = {"place": place} if place else {}
        return figures.calls(round=bidding_round, players=self.players, **seat)

    def controls(self, body: FRect) -> list[Control]:
        tables, panel = self.figures.table_sizes, drawing.below_tiles(body)
        if len(tables) < 2:
            return []
        row = inset(panel, 10, 10).move_to(size=(names_width() - 20, theme.grown(50, 58)))
        places = columns(row, len(tables), gap=6)
        return [
            Control(
                f"players:{players}",
                place,
                str(players),
                partial(setattr, self, "_chosen", players),
                Look.CHOICE,
                "players",
                on=players == self.players,
            )
            for players, place in zip(tables, places, strict=True)
        ]

    def draw(
        self, canvas: Canvas, body: FRect, title: str, headings: Sequence[str]
    ) -> tuple[list[FRect], dict[int, list[FRect]]]:
        """Draw the frame. Returns the header's cells, and each seat's, with all seats as 0."""
        inner = drawing.panel(canvas, drawing.below_tiles(body))
        head = theme.SUBHEADING.line + theme.CAPTION.line + 14
        header, *lines = rows(inner, [head, *[FILL] * (len(SEATS[4]) + 1)], 0)

        def cells(row: FRect) -> list[FRect]:
            return columns(row, [Space(names_width()), *[FILL] * len(headings)], GUTTER)

        if len(self.figures.table_sizes) < 2:
            canvas.text(title, (inner.x, inner.y + 20), theme.SUBHEADING)
        for heading, cell in zip(headings, cells(header), strict=True):
            if not canvas.reflows:  # at double size, each cell has its own heading
                canvas.text(heading, (cell.x, cell.y + 20), theme.SUBHEADING)
        by_place = {}
        seats = [*enumerate(SEATS[self.players], 1), (0, "All seats")]
        for number, (place, name) in enumerate(seats):
            row = lines[number]
            if number % 2 == 0 or canvas.reflows:
                canvas.box(row.inflate(drawing.PAD, 0), theme.STRIPE, 8)
            canvas.text(name, row.midleft, theme.BODY if place else theme.LABEL)
            by_place[place] = cells(row)
            for heading, cell in zip(headings, cells(row), strict=True):
                canvas.mark_block(cell, heading)
        return cells(header), by_place
