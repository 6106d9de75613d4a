"""Games won, by opponents and by rules."""

from collections.abc import Sequence

from pygame import FRect

from game.stats.results import MIXED, PEOPLE
from game.stats.statistics import OPPONENTS, Figures, Wins
from game.text import rule_words
from game.text.phrases import counted
from game.ui.scenes.statistics import drawing
from game.ui.scenes.statistics.drawing import Tile, percent
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

ROWS = len(OPPONENTS)
HEAD = 46
OPPONENT_WORDS = {PEOPLE: "Other people", MIXED: "Mixed opponents"}


class GamesPage:
    def __init__(self, figures: Figures, left_out: int) -> None:
        self.figures, self.left_out = figures, left_out
        self.first_rules = 0

    def controls(self, body: FRect) -> list[Control]:
        if len(self.figures.by_rules) <= ROWS:
            return []
        (top,) = rows(inset(drawing.below_tiles(body), 6, 6), [theme.SMALLEST_TARGET])
        (place,) = columns(top, [Space(), 130])
        return [Control("more-rules", place, "More rules", self._more_rules)]

    def _more_rules(self) -> None:
        self.first_rules += ROWS
        if self.first_rules >= len(self.figures.by_rules):
            self.first_rules = 0

    def paint(self, canvas: Canvas, body: FRect) -> None:
        drawing.draw_tiles(canvas, body, self._tiles())
        left, right = columns(drawing.below_tiles(body), 2)
        levels = self.figures.by_opponents.items()
        lines = [(OPPONENT_WORDS.get(level, level.title()), wins) for level, wins in levels]
        _draw_list(canvas, left, "Games won against", lines)
        lines = [
            (rule_words.rules_title(*rules), wins) for rules, wins in self.figures.by_rules.items()
        ]
        _draw_list(canvas, right, "Games won by rules", lines[self.first_rules :][:ROWS])

    def _tiles(self) -> list[Tile]:
        figures, total = self.figures, self.figures.total
        games = counted(total.games + figures.unfinished, "game")
        longest, latest = figures.winning_streaks
        helped = f"{total.helped:,}", f"of {total.games:,} finished"
        if not total.games:
            helped = drawing.NOTHING, "No games yet"
        if self.left_out:
            helped = f"{self.left_out:,}", "left out"
        won = drawing.share_tile("Finished games won", total.won, total.games, "game")
        return [
            won._replace(note=_won_of(total)) if total.drawn else won,
            Tile("Most wins in a row", f"{longest:,}", f"Current run: {latest:,}"),
            Tile("Hands finished", f"{figures.hands:,}", f"in {games}"),
            Tile("With hints or undo", *helped, is_help=True),
        ]


def _won_of(wins: Wins) -> str:
    return f"{wins.won:,} of {wins.games:,}" + f", {wins.drawn:,} drawn" * bool(wins.drawn)


def _draw_list(canvas: Canvas, rect: FRect, title: str, lines: Sequence[tuple[str, Wins]]) -> None:
    inner = drawing.panel(canvas, rect)
    canvas.text(title, (inner.x, inner.y + HEAD / 2 - 2), theme.SUBHEADING)
    if not lines:
        canvas.text("No game is finished yet", inner.center, ink=theme.MUTED, anchor="center")
    places = rows(inner, [Space(HEAD), *[FILL] * ROWS], 0)
    for row, (label, wins) in zip(places, lines, strict=False):
        _draw_row(canvas, row, label, wins)


def _draw_row(canvas: Canvas, row: FRect, label: str, wins: Wins) -> None:
    y = row.centery - drawing.BAR
    track = FRect(row.x, y + theme.BODY.line / 2 + 2, row.w, drawing.BAR)
    if not wins.games:
        canvas.text(label, (row.x, y), ink=theme.FADED)
        canvas.text("No games", (row.right, y), theme.SMALL, theme.FADED, "midright")
        canvas.box(track, None, drawing.BAR, theme.LINE)
        return
    drawing.draw_bar(canvas, track, wins.won / wins.games)
    canvas.text(percent(wins.won, wins.games), (row.right, y), theme.LABEL, anchor="midright")
    x, count = row.right - text.width("100%", theme.LABEL) - 14, _won_of(wins)
    canvas.text(count, (x, y), theme.BODY, theme.MUTED, "midright")
    helped = f"{wins.helped:,}"
    room = x - row.x - text.width(count, theme.BODY) - 14
    room -= (text.width(helped, theme.SMALL) + 28) * bool(wins.helped)
    label = text.shorten(label, theme.BODY, room)
    canvas.text(label, (row.x, y))
    if wins.helped:
        x = row.x + text.width(label, theme.BODY)
        drawing.help_mark(canvas, (x + 18, y), 12, theme.MUTED)
        canvas.text(helped, (x + 28, y), theme.SMALL, theme.MUTED)
