"""Choosing a step of the review by clicking its chart, or by dragging along it."""

from game.coach.review import Step
from game.ui.scenes.review.chart import Chart
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.toolkit.paint.canvas import Point

DRAG = 8  # a press that moves less than this is a click


class ChartDrag:
    def __init__(self) -> None:
        self._pressed_at: Point | None = None
        self._is_dragging = False

    def press(self, point: Point, chart: Chart, layout: ReviewLayout) -> Step | None:
        """The mark within reach, or else the nearest step. None if the press missed the chart."""
        step = chart.mark_at(layout.plot, point)
        if step is None and layout.chart.collidepoint(point):
            step = chart.step_at(layout.plot, point)
        self._pressed_at = point if step else None
        return step

    def move(self, point: Point, chart: Chart, layout: ReviewLayout) -> Step | None:
        if self._pressed_at and abs(point[0] - self._pressed_at[0]) > DRAG:
            self._is_dragging = True
        return chart.step_at(layout.plot, point) if self._is_dragging else None

    def release(self) -> None:
        self._pressed_at, self._is_dragging = None, False
