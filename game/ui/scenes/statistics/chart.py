"""The chart of points given away, game by game."""

import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.coach.quality import HANDS, TREND, Quality, trend
from game.stats.statistics import PlayedGame
from game.ui.scenes.statistics import drawing
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred

DOT = 9
LOWEST_TOP = 4  # the scale goes at least this high, so that small differences look small
WARM_UP = 2  # the trend starts after these games, where it would only repeat the dots


class Dot(NamedTuple):
    place: int  # among the games on the chart, from 0
    game: PlayedGame
    quality: Quality
    begun: date | None  # None if the stored game cannot be read


def day_words(day: date) -> str:
    return f"{day.day} {day:%b}" + f" {day.year}" * (day.year != date.today().year)


class QualityChart:
    def __init__(self, panel: FRect, dots: Sequence[Dot], games: int) -> None:
        """`games` also counts those with no grade, which leave gaps between the dots."""
        self.panel, self.dots, self.games = panel, dots, games
        self.inner = inner = panel.inflate(-2 * drawing.PAD, -drawing.PAD)
        left = text.width("000", theme.CAPTION) + 8
        top, bottom = 54 + theme.SMALL.line, 2 * theme.CAPTION.line + 10
        self.plot = FRect(inner.x + left, inner.y + top, inner.w - left, inner.h - top - bottom)
        worst = max([LOWEST_TOP, *(dot.quality.rate for dot in dots)])
        self.step = next((step for step in (1, 2, 5, 10) if worst <= 7 * step), 50)
        self.top = self.step * math.ceil(worst / self.step)

    def point(self, place: int, rate: float) -> Point:
        across = (place + 0.5) / self.games
        return self.plot.x + self.plot.w * across, self.plot.bottom - self.plot.h * rate / self.top

    def dot_at(self, at: Point) -> Dot | None:
        """The nearest from side to side, so that a click need not be exact."""
        if not (self.dots and self.plot.inflate(20, 20).collidepoint(at)):
            return None
        return min(self.dots, key=lambda dot: abs(self.point(dot.place, 1)[0] - at[0]))

    def draw(self, canvas: Canvas, chosen: Dot | None) -> None:
        canvas.box(self.panel, theme.WELL)
        title = f"Points given away per {HANDS} hands"
        canvas.text(title, (self.inner.x, self.inner.y + 20), theme.SUBHEADING)
        self._draw_legend(canvas, self.inner.y + 34 + theme.SMALL.line / 2)
        self._draw_axes(canvas)
        if chosen:
            x, _ = self.point(chosen.place, 1)
            canvas.box(centred((x, self.plot.centery), 2, self.plot.h), theme.LINE, 0)
        if len(self.dots) > WARM_UP + 1:
            rates = trend([dot.quality for dot in self.dots])
            points = [self.point(d.place, s) for d, s in zip(self.dots, rates, strict=True)]
            drawing.draw_curve(canvas, points[WARM_UP:], theme.GOLD)
        for dot in self.dots:
            at = self.point(dot.place, dot.quality.rate)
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
        for level in range(0, self.top + 1, self.step):
            _, y = self.point(0, level)
            canvas.box(centred((plot.centerx, y), plot.w, 1), theme.LINE, 0)
            canvas.text(str(level), (plot.x - 8, y), style, theme.MUTED, "midright")
        y = plot.bottom + 8 + style.line / 2
        self._draw_days(canvas, y)
        at = (plot.centerx, y + style.line)
        canvas.text("Games, from the oldest to the newest", at, style, theme.MUTED, "center")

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
