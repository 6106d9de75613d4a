"""The end of a night: the first three on their steps."""

from functools import lru_cache

from pygame import FRect, Surface

from game.match.night import words
from game.match.night.standings import Standing, standings
from game.records.night import Night
from game.text.phrases import counted, ordinal
from game.ui.scenes.night.drawing import MEDALS, draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.confetti import draw_confetti
from game.ui.toolkit.paint import svg
from game.ui.toolkit.paint.canvas import Canvas

CONFETTI_SECONDS = 3.0
STEP_WIDTH = 196
STEPS = {1: (124, 150), 2: (96, 116), 3: (76, 116)}  # by place: its height, and the face's size
CROWN = (
    '<path d="M6 50 1 14l21 17L38 3l16 28 21-17-5 36z" fill="#facc5a" stroke="#8a5d12"'
    ' stroke-width="2" stroke-linejoin="round"/><path d="M7 43h62" stroke="#8a5d12"'
    ' stroke-width="2"/><circle cx="38" cy="31" r="4.5" fill="#be1e28"/>'
)
CROWN_SIZE = (76, 52)


class WinnerPage:
    def __init__(self, night: Night, has_confetti: bool) -> None:
        self.confetti_left = CONFETTI_SECONDS if has_confetti else 0.0
        self._night, self._first_three = night, standings(night)[:3]
        self._headline, self._how = f"{words.leaders(night)}!", words.how_it_was_won(night)

    def update(self, seconds: float) -> None:
        self.confetti_left = max(0, self.confetti_left - seconds)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL, edge=theme.LINE)
        x, room = area.centerx, area.w - 40
        canvas.text(self._headline, (x, area.y + 36), theme.TITLE, theme.GOLD, "center", room)
        canvas.text(self._how, (x, area.y + 72), theme.BODY, theme.MUTED, "center", room)
        for standing, side in zip(self._first_three, (0, -1, 1), strict=True):
            self._step(canvas, standing, x + side * (STEP_WIDTH + 8), area.bottom - 16)
        if self.confetti_left:
            age = CONFETTI_SECONDS - self.confetti_left
            draw_confetti(canvas, (x, area.y + 150), (500, 220), age, CONFETTI_SECONDS)

    def _step(self, canvas: Canvas, standing: Standing, x: float, floor: float) -> None:
        player, medal = self._night.players[standing.player], MEDALS[standing.place]
        height, size = STEPS[standing.place]
        size = size // 2 if canvas.reflows else size
        step = FRect(x - STEP_WIDTH / 2, floor - height, STEP_WIDTH, height)
        canvas.box(step, medal, 10)
        centre = (x, step.y - size / 2 - 10)
        draw_face(canvas, player, centre, size, "pleased", medal)
        y, room = step.bottom - 38, step.w - 16
        if standing.place == 1:
            canvas.stamp(_crown(canvas.scale), (x, centre[1] - size / 2 - 14))
            canvas.text("Winner", (x, step.y + 28), theme.TITLE, theme.INK, "center")
        else:
            y = step.centery
        canvas.text(player.name, (x, y - 14), theme.HEADING, theme.INK, "center", room)
        points = f"{ordinal(standing.place)}, {counted(standing.points, 'point')}"
        canvas.text(points, (x, y + 15), theme.LABEL, theme.INK, "center")


@lru_cache(2)
def _crown(scale: float) -> Surface:
    width, height = (round(length * scale) for length in CROWN_SIZE)
    return svg.picture((width, height), f'<g transform="scale({scale})">{CROWN}</g>')
