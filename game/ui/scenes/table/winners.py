"""The winners of a game: the celebration, and their portraits over the report."""

import math

from pygame import FRect

from game.match import Match
from game.match.reactions import parting_words
from game.records.portraits import Expression
from game.text.player_names import PlayerNames
from game.text.result_words import Tone, final_score, tone_for
from game.ui.table.result_banner import SKIP
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.confetti import draw_confetti, draw_stars
from game.ui.toolkit.easing import spring
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.ribbon import SLATE, draw_ribbon
from game.ui.toolkit.widgets import draw_best_hand

CELEBRATION_SECONDS = 2.0
PART_SECONDS = 0.015  # a little less than a frame
LARGE, SMALL = 190, 78  # portraits


class Winners:
    def __init__(self, match: Match, names: PlayerNames, talks: bool) -> None:
        winner = match.winner
        seats = [] if winner is None else names.seats(winner)
        self.title = final_score(names, winner, match.score)
        self.tone = tone_for(match.people, seats)
        self.is_celebrated = any(seat in seats for seat in match.people)
        self._expression: Expression = "pleased" if seats else "calm"
        if not seats:
            level = [side for side, points in enumerate(match.score) if points == max(match.score)]
            seats = [names.seats(side)[0] for side in level[:2]]
        self._faces = [names.portraits[seat] for seat in seats]
        parting = parting_words(match.public_view(), match.players, winner) if talks else None
        self._remark = f"{names.name(parting[0])}: “{parting[1]}”" if parting else ""

    @property
    def sound(self) -> str:
        return "win" if self.is_celebrated else "lose" if self.tone is Tone.SORRY else "sweep"

    def draw_heading(self, canvas: Canvas, head: FRect) -> None:
        if canvas.reflows:
            canvas.text(self.title, head.move(0, -20).center, theme.TITLE, theme.GOLD, "center")
            canvas.text(self._remark, head.move(0, 20).center, theme.SMALL, theme.MUTED, "center")
            return
        colour = (
            theme.GOLD if self.is_celebrated else SLATE if self.tone is Tone.SORRY else theme.PAPER
        )
        band = centred((head.centerx, head.centery - 9 * bool(self._remark)), 560, 52)
        ends = [(band.left - 10, head.centery), (band.right + 10, head.centery)]
        for (x, y), side in zip(ends, (-1, 1), strict=True):
            draw_best_hand(canvas, (x + side * 124, y + 98), 100, 58, 11)
        draw_ribbon(canvas, band, self.title, colour, band.w - 70, tails="")
        # One winner is shown once, with a medal at the other end.
        for face, end in zip(self._faces, ends, strict=False):
            draw_portrait(canvas, face, self._expression, end, SMALL)
        if len(self._faces) == 1:
            _draw_first_place(canvas, ends[1])
        at = (head.centerx, band.bottom + 13)
        canvas.text(self._remark, at, theme.SMALL, theme.MUTED, "center", band.w - 70)

    def draw_celebration(self, canvas: Canvas, age: float) -> None:
        age = math.inf if appearance.current.reduced_motion else age
        x, y = canvas.rect.centerx, canvas.rect.centery - 20
        stage = centred((x, y + 14), 700, 420)
        if canvas.reflows:  # stars and confetti would make one wide picture, with small words
            self.draw_heading(canvas, stage.move_to(h=100))
            for face, place in zip(self._faces, (-1, 1), strict=False):
                draw_portrait(canvas, face, "pleased", (x + place * SMALL * 0.6, y), SMALL)
            canvas.text(SKIP, (x, y + 202), theme.SMALL, theme.MUTED, "center")
            return
        # Each frame adds a part, since making all their pictures in one frame would stall it.
        parts = age / PART_SECONDS
        if parts > 1:
            canvas.panel(stage, theme.SHEET, 20, theme.GOLD, 2)
            draw_stars(canvas, (x, y + 10), (370, 186), spring((age - 0.15) / 0.6))
        for number, face in enumerate(self._faces if parts > 2 else ()):
            across = (number - (len(self._faces) - 1) / 2) * (LARGE + 10)
            down = 60 * (1 - spring((age - 0.08 * number) / 0.45))
            draw_portrait(canvas, face, "pleased", (x + across, y - 36 + down), LARGE)
        if parts > 3:
            band, title = centred((x, y + 96), 540, 76), self.title if parts > 4 else ""
            draw_ribbon(canvas, band, title, theme.GOLD, band.w - 36)
        if parts > 5:
            room, late = stage.w - 40, 5 * PART_SECONDS
            canvas.text(self._remark, (x, y + 166), theme.LABEL, anchor="center", room=room)
            canvas.text(SKIP, (x, y + 202), theme.SMALL, theme.FADED, "center")
            draw_confetti(canvas, (x, y - 20), (500, 280), age - late, CELEBRATION_SECONDS - late)


def _draw_first_place(canvas: Canvas, centre: Point) -> None:
    canvas.disc(centre, SMALL, theme.BRASS, theme.TRIM)
    canvas.disc(centre, SMALL - 10, theme.GOLD, theme.TRIM)
    canvas.text("1st", centre, theme.TITLE, theme.INK, "center")
