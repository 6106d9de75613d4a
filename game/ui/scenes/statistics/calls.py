"""Calls won and euchred by seat, and loners."""

from functools import partial

from pygame import FRect

from game.stats.statistics import Calls, Figures
from game.text.phrases import counted
from game.ui.scenes.statistics import drawing
from game.ui.scenes.statistics.drawing import Tile, percent, share_tile
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

SEATS = {
    4: ("First seat", "Dealer’s partner", "Third seat", "Dealer"),
    3: ("First seat", "Second seat", "Dealer"),
    2: ("First seat", "Dealer"),
}
GUTTER = 32
STARTS = (0.0, 0.21, 0.62)  # of Calls, Won and Euchred, as shares of a round's width


def _names_width() -> float:
    return theme.grown(224, 266)


class CallsPage:
    """Games of two, three and four players are counted apart, since their seats differ."""

    def __init__(self, figures: Figures) -> None:
        self.figures = figures
        self.players = max(figures.table_sizes, default=4)

    def controls(self, body: FRect) -> list[Control]:
        tables, panel = self.figures.table_sizes, drawing.below_tiles(body)
        if len(tables) < 2:
            return []
        row = inset(panel, 10, 10).move_to(size=(_names_width() - 20, theme.grown(50, 58)))
        places = columns(row, len(tables), gap=6)
        return [
            Control(
                f"players:{players}",
                place,
                str(players),
                partial(setattr, self, "players", players),
                Look.CHOICE,
                "players",
                on=players == self.players,
            )
            for players, place in zip(tables, places, strict=True)
        ]

    def paint(self, canvas: Canvas, body: FRect) -> None:
        drawing.draw_tiles(canvas, body, self._tiles())
        inner = drawing.panel(canvas, drawing.below_tiles(body))
        head = theme.SUBHEADING.line + theme.CAPTION.line + 14
        header, *lines = rows(inner, [head, *[FILL] * (len(SEATS[4]) + 1)], 0)
        rounds = columns(header, [Space(_names_width()), FILL, FILL], GUTTER)
        if len(self.figures.table_sizes) < 2:
            canvas.text("Calls by seat", (inner.x, inner.y + 20), theme.SUBHEADING)
        for title, place in zip(("Round one", "Round two"), rounds, strict=True):
            canvas.text(title, (place.x, place.y + 20), theme.SUBHEADING)
            y = place.bottom - theme.CAPTION.line / 2 - 2
            inks = (theme.MUTED, drawing.GOOD, theme.MUTED)
            for word, start, ink in zip(("Calls", "Won", "Euchred"), STARTS, inks, strict=True):
                canvas.text(word, (place.x + place.w * start, y), theme.CAPTION, ink)
        seats = [(name, {"place": n + 1}) for n, name in enumerate(SEATS[self.players])]
        for number, (name, wanted) in enumerate([*seats, ("All seats", {})]):
            row = lines[number]
            if number % 2 == 0:
                canvas.box(row.inflate(drawing.PAD, 0), theme.STRIPE, 8)
            canvas.text(name, row.midleft, theme.BODY if wanted else theme.LABEL)
            for bidding, place in enumerate(rounds, 1):
                calls = self.figures.calls(players=self.players, round=bidding, **wanted)
                _draw_cell(canvas, FRect(place.x, row.y, place.w, row.h), calls)

    def _tiles(self) -> list[Tile]:
        calls = self.figures.calls(players=self.players)
        made = share_tile("Calls won", calls.made, calls.tried, "call")
        if self.players != 4:  # nobody goes alone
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
    y = cell.centery - drawing.BAR + 1
    first, *others = (cell.x + cell.w * start for start in STARTS)
    canvas.text(f"{calls.tried:,}", (first, cell.centery), theme.LABEL)
    for x, count in zip(others, (calls.made, calls.euchred), strict=True):
        canvas.text(f"{count:,}", (x, y), theme.LABEL)
        after = x + text.width(f"{count:,} ", theme.LABEL) + 2
        canvas.text(f"({percent(count, calls.tried)})", (after, y), theme.SMALL, theme.MUTED)
    track = FRect(others[0], y + theme.LABEL.line / 2 + 2, cell.right - others[0], drawing.BAR)
    drawing.draw_bar(canvas, track, calls.made / calls.tried)
