"""Euchres made and loners stopped, and how often a person calls instead of defending."""

from pygame import FRect

from game.stats.defence import SeatCounts, together
from game.stats.statistics import Figures
from game.ui.scenes.statistics import drawing
from game.ui.scenes.statistics.by_seat import SeatTable
from game.ui.scenes.statistics.drawing import Tile, percent, share_tile
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Canvas

COLUMNS = {
    "Euchres made": "of hands defended",
    "Ordered up": "of turns in round one",
    "Named a suit": "of turns in round two",
}


class DefencePage:
    def __init__(self, figures: Figures, table: SeatTable) -> None:
        self.figures, self.table = figures, table

    def controls(self, body: FRect) -> list[Control]:
        return self.table.controls(body)

    def _counts(self, place: int) -> SeatCounts:
        """Place 0 is all seats."""
        seats = self.figures.seats.get(self.table.players, [])
        return together(seats[place - 1 : place] if place else seats)

    def paint(self, canvas: Canvas, body: FRect) -> None:
        drawing.draw_tiles(canvas, body, self._tiles())
        header, seats = self.table.draw(canvas, body, "By seat", list(COLUMNS))
        for (heading, words), cell in zip(COLUMNS.items(), header, strict=True):
            at = (cell.x, cell.bottom - theme.CAPTION.line / 2 - 2)
            said = f"{heading}: {words}" if canvas.reflows else words
            canvas.text(said, at, theme.CAPTION, theme.MUTED, room=cell.w)
        for place, (euchres, ordered, named) in seats.items():
            counts = self._counts(place)
            first, second = (self.table.calls(self.figures, place, n).tried for n in (1, 2))
            _draw_share(canvas, euchres, counts.euchres, counts.defended)
            _draw_share(canvas, ordered, first, counts.round_one_turns)
            _draw_share(canvas, named, second, counts.round_two_turns)

    def _tiles(self) -> list[Tile]:
        counts, calls = self._counts(0), self.figures.calls(players=self.table.players)
        euchres = share_tile("Euchres made in defence", counts.euchres, counts.defended, "hand")
        called = share_tile("How often you call", calls.tried, counts.round_one_turns, "hand")
        if self.table.players != 4:  # nobody goes alone
            return [euchres, called]
        title = "Loners stopped short of five tricks"
        return [
            euchres,
            share_tile(title, counts.loners_stopped, counts.loners_met, "loner"),
            called,
        ]


def _draw_share(canvas: Canvas, cell: FRect, part: int, whole: int) -> None:
    if not whole:
        canvas.text("None", cell.midleft, theme.SMALL, theme.FADED)
        return
    y = cell.centery - drawing.BAR + 1
    canvas.text(percent(part, whole), (cell.x, y), theme.LABEL)
    canvas.text(f"{part:,} of {whole:,}", (cell.right, y), theme.SMALL, theme.MUTED, "midright")
    track = FRect(cell.x, y + theme.LABEL.line / 2 + 2, cell.w, drawing.BAR)
    drawing.draw_bar(canvas, track, part / whole)
