"""Points given away over time, and a way into the review of any game on the chart."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from pygame import FRect

from game.coach.rating.grader import Grader
from game.stats.statistics import Figures
from game.text.grade_words import error_counts
from game.text.phrases import counted
from game.ui.scenes.statistics import drawing
from game.ui.scenes.statistics.chart import TREND, Dot, ProgressChart, day_words, loss_over, trend
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point

CHARTED = 50  # how many of a person's latest games are graded and charted
SIDE = 264
MEANING = (
    "Lower is better. The coach judges each move by what could be seen, not by how it turned out."
)
WAITING = (
    "The coach is going over each game, the newest first. You can leave at any time: "
    "a game is graded only once."
)


def _chart_and_side(body: FRect) -> list[FRect]:
    (above_caption,) = rows(body, [FILL, Space(theme.SMALL.line + 6)])
    return columns(above_caption, [FILL, SIDE])


class ProgressPage:
    def __init__(
        self,
        figures: Figures,
        grader: Grader,
        days: Callable[[list[int]], Mapping[int, date]],
        review: Callable[[int], object],
    ) -> None:
        """`days` tells when some games were begun."""
        self.grader, self.review = grader, review
        self.games = figures.finished[-CHARTED:]
        self.days = days([game.game_id for game in self.games])
        self.chosen_place = len(self.games) - 1
        self.dots: list[Dot] = []
        self.trend: list[float] = []

    def read_grades(self) -> None:
        self.dots = []
        for place, game in enumerate(self.games):
            grades = self.grader.graded.get(game.game_id, {}).get(game.person.seat)
            if grades and grades.is_rated and grades.counted:
                begun = self.days.get(game.game_id)
                self.dots.append(Dot(place, game, grades, loss_over([grades]), begun))
        self.trend = trend([dot.grades for dot in self.dots])

    @property
    def chosen(self) -> Dot | None:
        return min(self.dots, key=lambda dot: abs(dot.place - self.chosen_place), default=None)

    def chart(self, body: FRect) -> ProgressChart:
        return ProgressChart(_chart_and_side(body)[0], self.dots, len(self.games))

    def controls(self, body: FRect) -> list[Control]:
        if not (chosen := self.chosen):
            return []
        side, places = _chart_and_side(body)[1], [dot.place for dot in self.dots]
        arrows, last = rows(inset(side, 10, 10), [Space(), 44, 44], gap=8)
        left, right = columns(arrows, 2, gap=8)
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
            inner = drawing.panel(canvas, body)
            drawing.draw_message(canvas, inner, "No game to grade yet", advice)
            return
        chart, side, chosen = self.chart(body), _chart_and_side(body)[1], self.chosen
        chart.draw(canvas, self.trend, chosen)
        self._draw_progress(canvas, chart.inner)
        at = (body.centerx, body.bottom - theme.SMALL.line / 2 + 2)
        canvas.text(MEANING, at, theme.SMALL, theme.MUTED, "center", body.w)
        if not chosen:
            inner = drawing.panel(canvas, side)
            advice = WAITING if self.grader.waiting else "None of these games counts for a rating."
            canvas.paragraph(advice, (inner.x, inner.y + 8), inner.w, ink=theme.MUTED)
            return
        for title, dots in self._periods():
            place, side = rows(side, [theme.CAPTION.line + theme.NUMBER.line + drawing.PAD, FILL])
            loss = loss_over(dot.grades for dot in dots)
            _draw_loss(canvas, drawing.panel(canvas, place), title, loss)
        self._draw_game(canvas, drawing.panel(canvas, side), chosen)

    def _periods(self) -> list[tuple[str, list[Dot]]]:
        """The latest games beside those before them, once there are any."""
        latest, before = self.dots[-TREND:], self.dots[:-TREND]
        title = f"The last {len(latest)} games" if len(latest) > 1 else "The last game"
        earlier = f"The {len(before)} before" if len(before) > 1 else "The game before"
        return [(title, latest)] + [(earlier, before)] * bool(before)

    def _draw_game(self, canvas: Canvas, inner: FRect, dot: Dot) -> None:
        person, grades = dot.game.person, dot.grades
        title = "Drawn" if person.drew else "Won" if person.won else "Lost"
        if dot.begun:
            title += f" on {day_words(dot.begun)}"
        y = canvas.paragraph(title, (inner.x, inner.y + 2), inner.w, theme.LABEL)
        if person.helped:
            drawing.help_mark(canvas, (inner.right - 6, y - theme.LABEL.line / 2))
        errors = error_counts(grades.slips, grades.mistakes, grades.blunders)
        fits = text.width(errors, theme.SMALL) <= inner.w
        counts = [errors] if fits else errors.rsplit(", ", 1)  # a count stays with its word
        for words in (f"{dot.loss:.2f} points a hand", *counts):
            y = canvas.paragraph(words, (inner.x, y), inner.w, theme.SMALL, theme.MUTED)

    def _draw_progress(self, canvas: Canvas, inner: FRect) -> None:
        grader, at = self.grader, (inner.right, inner.y + 16)
        if grader.waiting:
            words = drawing.grading(len(grader.waiting))
            canvas.text(words, at, theme.SMALL, anchor="midright")
            track = FRect(inner.right - 170, at[1] + theme.SMALL.line / 2 + 2, 170, 4)
            canvas.progress(track, max(0, 1 - grader.games_left / len(self.games)), theme.BUTTON)
        elif failed := sum(game.game_id in grader.failed for game in self.games):
            words = f"{counted(failed, 'game')} could not be graded"
            canvas.text(words, at, theme.SMALL, anchor="midright")


def _draw_loss(canvas: Canvas, inner: FRect, title: str, loss: float) -> None:
    y = canvas.paragraph(title, inner.topleft, inner.w, theme.CAPTION, theme.MUTED)
    figure, y = f"{loss:.2f}", y + theme.NUMBER.line / 2
    canvas.text(figure, (inner.x, y), theme.NUMBER)
    after = inner.x + text.width(figure, theme.NUMBER) + 7
    canvas.text("points a hand", (after, y + 4), theme.SMALL, theme.MUTED)
