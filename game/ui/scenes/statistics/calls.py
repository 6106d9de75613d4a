"""Calls won and euchred by seat, and loners."""

from pygame import FRect

from game.stats.statistics import Calls, Figures
from game.text.phrases import counted
from game.ui.scenes.statistics import drawing
from game.ui.scenes.statistics.by_seat import SeatTable
from game.ui.scenes.statistics.drawing import Tile, percent, share_tile
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

STARTS = (0.0, 0.21, 0.62)  # of Calls, Won and Euchred, as shares of a round's width


class CallsPage:
    def __init__(self, figures: Figures, table: SeatTable) -> None:
        self.figures, self.table = figures, table

    def controls(self, body: FRect) -> list[Control]:
        return self.table.controls(body)

    def paint(self, canvas: Canvas, body: FRect) -> None:
        drawing.draw_tiles(canvas, body, self._tiles())
        header, seats = self.table.draw(canvas, body, "Calls by seat", ("Round one", "Round two"))
        for cell in [] if canvas.reflows else header:
            y = cell.bottom - theme.CAPTION.line / 2 - 2
            inks = (theme.MUTED, drawing.GOOD, theme.MUTED)
            for word, start, ink in zip(("Calls", "Won", "Euchred"), STARTS, inks, strict=True):
                canvas.text(word, (cell.x + cell.w * start, y), theme.CAPTION, ink)
        for place, cells in seats.items():
            for bidding, cell in enumerate(cells, 1):
                _draw_cell(canvas, cell, self.table.calls(self.figures, place, bidding))

    def _tiles(self) -> list[Tile]:
        calls = self.figures.calls(players=self.table.players)
        made = share_tile("Calls won", calls.made, calls.tried, "call")
        if self.table.players != 4:  # nobody goes alone
            euchred = share_tile("Euchred", calls.euchred, calls.tried, "call")
            return [made, euchred, share_tile("Marched", calls.marched, calls.tried, "call")]
        loners = self.figures.calls(alone=True)
        of_calls = f"{percent(loners.tried, calls.tried)} of {counted(calls.tried, 'call')}"
        return [
            made,
            Tile("Loners tried", f"{loners.tried:,}", of_calls if calls.tried else "No calls yet"),
            share_tile("Loners won", loners.made, loners.tried, "loner"),
            share_tile("Loners marched", loners.marched, loners.tried, "loner"),
        ]


def _draw_cell(canvas: Canvas, cell: FRect, calls: Calls) -> None:
    if not calls.tried:
        canvas.text("None", cell.midleft, theme.SMALL, theme.FADED)
        return
    if canvas.reflows:
        won, euchred = (f"{n:,} ({percent(n, calls.tried)})" for n in (calls.made, calls.euchred))
        words = f"{counted(calls.tried, 'call')}: won {won}, euchred {euchred}"
        canvas.text(words, cell.midleft, room=cell.w)
        return
    y = cell.centery - drawing.BAR + 1
    first, *others = (cell.x + cell.w * start for start in STARTS)
    canvas.text(f"{calls.tried:,}", (first, cell.centery), theme.LABEL)
    for x, count in zip(others, (calls.made, calls.euchred), strict=True):
        canvas.text(f"{count:,}", (x, y), theme.LABEL)
        after = x + text.width(f"{count:,} ", theme.LABEL) + 2
        canvas.text(f"({percent(count, calls.tried)})", (after, y), theme.SMALL, theme.MUTED)
    track = FRect(others[0], y + theme.LABEL.line / 2 + 2, cell.right - others[0], drawing.BAR)
    drawing.draw_bar(canvas, track, calls.made / calls.tried)
