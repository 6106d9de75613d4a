"""The chart of points given away, game by game."""

import math
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.coach.rating.grades import Grades
from game.coach.rating.scale import BOT_PLACES, rate
from game.stats.statistics import PlayedGame
from game.ui.scenes.statistics import drawing
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred

DOT = 9
TREND = 10  # how many games the trend line averages
STEPS = (0.05, 0.1, 0.2, 0.5, 1)  # between the lines of the grid
WARM_UP = 2  # the trend starts after these games, where it would only repeat the dots


class Dot(NamedTuple):
    place: int  # among the games on the chart, from 0
    game: PlayedGame
    grades: Grades
    loss: float  # points given away a hand
    begun: date | None  # None if the stored game cannot be read


def loss_over(games: Iterable[Grades]) -> float:
    rating = rate(games)
    return max(0, rating.loss) if rating else 0


def trend(games: Sequence[Grades]) -> list[float]:
    """At each game, the loss over it and the few before it."""
    return [loss_over(games[: n + 1][-TREND:]) for n in range(len(games))]


def day_words(day: date) -> str:
    return f"{day.day} {day:%b}" + f" {day.year}" * (day.year != date.today().year)


class ProgressChart:
    def __init__(self, panel: FRect, dots: Sequence[Dot], games: int) -> None:
        """`games` also counts those with no grade, which leave gaps between the dots."""
        if appearance.current.is_double:
            panel = panel.move_to(size=(theme.FIGURE_WIDTH, min(panel.h, 330)))
        self.panel, self.dots, self.games = panel, dots, games
        self.inner = inner = panel.inflate(-2 * drawing.PAD, -drawing.PAD)
        left, right = (text.width(words, theme.CAPTION) + 8 for words in ("0.00", "Beginner"))
        top, bottom = 54 + theme.SMALL.line, 2 * theme.CAPTION.line + 10
        size = inner.w - left - right, inner.h - top - bottom
        self.plot = FRect((inner.x + left, inner.y + top), size)
        worst = max([*BOT_PLACES.values(), *(dot.loss for dot in dots)])
        self.step = next((step for step in STEPS if worst <= 7 * step), 5)
        self.steps = math.ceil(worst / self.step)
        self.top = self.step * self.steps

    def point(self, place: int, loss: float) -> Point:
        across = (place + 0.5) / self.games
        return self.plot.x + self.plot.w * across, self.plot.bottom - self.plot.h * loss / self.top

    def dot_at(self, at: Point) -> Dot | None:
        """The nearest from side to side, so that a click need not be exact."""
        if not (self.dots and self.plot.inflate(20, 20).collidepoint(at)):
            return None
        return min(self.dots, key=lambda dot: abs(self.point(dot.place, 1)[0] - at[0]))

    def draw(self, canvas: Canvas, losses: Sequence[float], chosen: Dot | None) -> None:
        """`losses` is the trend, at each dot."""
        canvas.box(self.panel, theme.WELL)
        title = "Points given away a hand"
        canvas.text(title, (self.inner.x, self.inner.y + 20), theme.SUBHEADING)
        self._draw_legend(canvas, self.inner.y + 34 + theme.SMALL.line / 2)
        top = self.plot.top - 14
        canvas.keep_together(self.panel.move_to(y=top, h=self.panel.bottom - top))
        self._draw_axes(canvas)
        self._draw_bots(canvas)
        if chosen:
            x, _ = self.point(chosen.place, 1)
            canvas.box(centred((x, self.plot.centery), 2, self.plot.h), theme.LINE, 0)
        if len(self.dots) > WARM_UP + 1:
            points = [self.point(d.place, s) for d, s in zip(self.dots, losses, strict=True)]
            drawing.draw_curve(canvas, points[WARM_UP:], theme.GOLD)
        for dot in self.dots:
            at = self.point(dot.place, dot.loss)
            if dot == chosen:
                canvas.box(centred(at, 24, 24), None, 24, theme.IVORY, 2)
            _draw_dot(canvas, at, dot.game.person.helped)

    def _draw_legend(self, canvas: Canvas, y: float) -> None:
        x = self.inner.x + 6
        for label, helped in (("A game", False), ("With hints or undo", True)):
            _draw_dot(canvas, (x, y), helped)
            canvas.text(label, (x + 13, y), theme.SMALL, theme.MUTED)
            x += text.width(label, theme.SMALL) + 42
        canvas.box(centred((x + 4, y), 22, 3), theme.GOLD, 2)
        canvas.text(f"Trend over {TREND} games", (x + 22, y), theme.SMALL, theme.MUTED)

    def _draw_axes(self, canvas: Canvas) -> None:
        plot, style = self.plot, theme.CAPTION
        for level in (self.step * number for number in range(self.steps + 1)):
            _, y = self.point(0, level)
            canvas.box(centred((plot.centerx, y), plot.w, 1), theme.LINE, 0)
            canvas.text(f"{level:.2f}", (plot.x - 8, y), style, theme.MUTED, "midright")
        y = plot.bottom + 8 + style.line / 2
        self._draw_days(canvas, y)
        at = (plot.centerx, y + style.line)
        canvas.text("Games, from the oldest to the newest", at, style, theme.MUTED, "center")

    def _draw_bots(self, canvas: Canvas) -> None:
        """Each level's place, up the right edge, wherever there is room for its name."""
        free, x = math.inf, self.plot.right
        for level, loss in reversed(BOT_PLACES.items()):
            _, y = self.point(0, loss)
            if y <= free:
                canvas.box(centred((x - 2, y), 12, 2), theme.IVORY, 0)
                canvas.text(level.capitalize(), (x + 8, y), theme.CAPTION)
                free = y - theme.CAPTION.size - 2

    def _draw_days(self, canvas: Canvas, y: float) -> None:
        """Under the first game of a day, wherever there is room."""
        free = self.inner.x
        for before, dot in zip([None, *self.dots], self.dots, strict=False):
            if dot.begun is None or dot.begun == (before and before.begun):
                continue
            x, _ = self.point(dot.place, 0)
            day = day_words(dot.begun)
            label = centred((x, y), text.width(day, theme.CAPTION), 1)
            label.x = min(max(label.x, self.inner.x), self.inner.right - label.w)
            if label.x >= free:
                canvas.box(FRect(x - 1, self.plot.bottom, 2, 7), theme.MUTED, 0)
                canvas.text(day, label.center, theme.CAPTION, theme.MUTED, "center")
                free = label.right + 24


def _draw_dot(canvas: Canvas, at: Point, helped: bool) -> None:
    if helped:
        drawing.help_mark(canvas, at, DOT + 6)
    else:
        canvas.disc(at, DOT, drawing.GOOD)
