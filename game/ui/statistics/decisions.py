"""Decision quality over time, and a way into the review of any game on the chart."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.session.quality import CHARTED, HANDS, TREND, Grader, Quality, together
from game.session.statistics import Figures
from game.ui import theme
from game.ui.controls import Control, columns
from game.ui.paint.canvas import Canvas, Point
from game.ui.statistics import parts
from game.ui.statistics.chart import Chart, Dot
from game.ui.statistics.parts import Tile, counted, line

SIDE = 250
MEANING = (
    "Lower is better. The coach judges each move by what could be seen, not by how it turned out."
)
WAITING = (
    "The coach is going over each game, the newest first. You can leave at any time: "
    "a game is graded only once."
)


class DecisionsPage:
    def __init__(self, figures: Figures, grader: Grader, review: Callable[[int], object]) -> None:
        self.grader, self.review = grader, review
        self.games = figures.finished[-CHARTED:]
        self.numbers = range(1, len(figures.finished) + 1)[-CHARTED:]
        self.chosen_place = len(self.games) - 1
        grader.want(game.game_id for game in reversed(self.games))

    @property
    def dots(self) -> list[Dot]:
        dots = (
            Dot(
                place, game, self.grader.graded.get(game.game_id, {}).get(game.part.seat, Quality())
            )
            for place, game in enumerate(self.games)
        )
        return [dot for dot in dots if dot.quality.decisions]

    @property
    def chosen(self) -> Dot | None:
        return min(self.dots, key=lambda dot: abs(dot.place - self.chosen_place), default=None)

    def chart(self, body: FRect) -> Chart:
        size = (body.w - SIDE - theme.GAP, body.h - line(theme.SMALL) - 6)
        return Chart(FRect(body.topleft, size), self.dots, self.numbers)

    def _side(self, body: FRect) -> FRect:
        return FRect(body.right - SIDE, body.y, SIDE, body.h - line(theme.SMALL) - 6)

    def controls(self, body: FRect) -> list[Control]:
        if not (chosen := self.chosen):
            return []
        side, places = self._side(body), [dot.place for dot in self.dots]
        last = FRect(side.x + 10, side.bottom - 54, side.w - 20, 44)
        left, right = columns(last.move(0, -52), 2, gap=8)
        older = max((place for place in places if place < chosen.place), default=places[-1])
        newer = min((place for place in places if place > chosen.place), default=places[0])
        several = len(places) > 1
        return [
            Control("older", left, "Older", partial(self._choose, older), enabled=several),
            Control("newer", right, "Newer", partial(self._choose, newer), enabled=several),
            Control("review", last, "Review this game", partial(self.review, chosen.game.game_id)),
        ]

    def _choose(self, place: int) -> None:
        self.chosen_place = place

    def press(self, body: FRect, point: Point) -> None:
        if dot := self.chart(body).dot_at(point):
            self._choose(dot.place)

    def paint(self, canvas: Canvas, body: FRect) -> None:
        if not self.games:
            advice = "When a game ends, the coach grades each decision, and the chart begins here."
            parts.draw_message(canvas, parts.panel(canvas, body), "No game to grade yet", advice)
            return
        chart, side, chosen = self.chart(body), self._side(body), self.chosen
        chart.draw(canvas, chosen)
        self._draw_progress(canvas, chart.inner)
        at = (body.centerx, body.bottom - line(theme.SMALL) / 2 + 2)
        canvas.text(MEANING, at, theme.SMALL, theme.MUTED, "center", body.w)
        if not chosen:
            inner = parts.panel(canvas, side)
            advice = WAITING if self.grader.waiting else "No decision has a grade."
            canvas.paragraph(advice, (inner.x, inner.y + 8), inner.w, ink=theme.MUTED)
            return
        for tile in self._tiles([dot.quality for dot in chart.dots]):
            parts.draw_tile(canvas, FRect(side.topleft, (side.w, parts.tile_height())), tile)
            side = parts.below_tiles(side)
        self._draw_game(canvas, parts.panel(canvas, side), chosen)

    def _tiles(self, qualities: list[Quality]) -> list[Tile]:
        """The latest games beside those before them, once there are any."""
        latest, before = qualities[-TREND:], qualities[:-TREND]
        title = f"The last {len(latest)} games" if len(latest) > 1 else "The last game"
        earlier = f"The {len(before)} before" if len(before) > 1 else "The game before"
        groups = [(title, together(latest))] + [(earlier, together(before))] * bool(before)
        return [Tile(name, f"{sums.rate:.1f}", f"points in {HANDS} hands") for name, sums in groups]

    def _draw_game(self, canvas: Canvas, inner: FRect, dot: Dot) -> None:
        part, quality = dot.game.part, dot.quality
        title = f"Game {self.numbers[dot.place]:,}: {'won' if part.won else 'lost'}"
        y = canvas.paragraph(title, (inner.x, inner.y + 2), inner.w, theme.LABEL)
        if part.helped:
            parts.help_mark(canvas, (inner.right - 6, y - line(theme.LABEL) / 2))
        for words in (
            f"{max(0, quality.lost):.1f} points in {counted(quality.hands, 'hand')}",
            f"{counted(quality.slips, 'slip')}, {counted(quality.mistakes, 'mistake')}",
        ):
            y = canvas.paragraph(words, (inner.x, y), inner.w, theme.SMALL, theme.MUTED)

    def _draw_progress(self, canvas: Canvas, inner: FRect) -> None:
        grader, at = self.grader, (inner.right, inner.y + 16)
        if grader.waiting:
            words = f"Grading… {counted(len(grader.waiting), 'game')} to go"
            canvas.text(words, at, theme.SMALL, anchor="midright")
            track = FRect(inner.right - 170, at[1] + line(theme.SMALL) / 2 + 2, 170, 4)
            canvas.bar(track, theme.BUTTON)
            done = 1 - grader.left / len(self.games)
            canvas.bar(FRect(track.topleft, (track.w * done, track.h)), theme.GOLD)
        elif failed := sum(game.game_id in grader.failed for game in self.games):
            words = f"{counted(failed, 'game')} could not be graded"
            canvas.text(words, at, theme.SMALL, anchor="midright")
