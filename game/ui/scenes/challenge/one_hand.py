"""After each hand of a challenge: what you made of its cards, beside what your friend did."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.records.challenge.comparison import Comparison, Played
from game.records.portraits import Expression
from game.text import challenge_words
from game.text.phrases import counted, signed
from game.ui.scenes.challenge.sides import Side, points_ink, sides_of
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.scene import Host

FACE = 84
NOT_PLAYED = "This deal was not in that game, so it does not count."


class OneHandScene(Dialog):
    def __init__(self, host: Host, comparison: Comparison, move_on: Callable[[], None]) -> None:
        super().__init__(host)
        self.comparison, self._move_on = comparison, move_on
        self.sides = sides_of(comparison)
        self.row = next(row for row in reversed(comparison.rows) if row.yours)
        self.size = (theme.grown(760, 880), theme.grown(510, 550))
        lead, friend = self.row.lead, challenge_words.friend(comparison.challenge)
        self.title = "The same result"
        if lead is None:
            self.title = "Nothing to compare"
        elif lead:
            self.title = f"This one goes to {'you' if lead > 0 else friend}"

    def _places(self) -> tuple[list[FRect], FRect]:
        """For each side's panel, and for the standing."""
        panels, standing = rows(self.body, [FILL, 40], 12)
        return columns(panels, 2, 16), standing

    def _parts(self, panel: FRect) -> list[FRect]:
        """For the name, the points, the call, the outcome and the button."""
        lines: list[Size] = [theme.HEADING.line, FILL, theme.LABEL.line, theme.BODY.line]
        return rows(inset(panel, 18, 16), [*lines, Space(16), theme.BUTTON_HEIGHT], 2)

    def controls(self) -> list[Control]:
        label = "Final result" if self.comparison.is_over else "Next hand"
        controls = [Control("next", self.main_button_place, label, self._next)]
        for side, played, panel in zip(self.sides, self.row, self._places()[0], strict=True):
            if played:
                label = "Review your play" if side.is_yours else "Watch their play"
                review = partial(self._review, side, played)
                controls.append(Control(side.key, self._parts(panel)[-1], label, review))
        return [*controls, self.back_button()]

    def _review(self, side: Side, played: Played) -> None:
        self.host.open(side.review(played))

    def _next(self) -> None:
        self.host.close()
        self._move_on()

    def _expression(self, side: Side) -> Expression:
        if not self.row.lead:
            return "calm"
        return "pleased" if (self.row.lead > 0) == side.is_yours else "dismayed"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        panels, standing = self._places()
        for side, played, panel in zip(self.sides, self.row, panels, strict=True):
            canvas.box(panel, theme.WELL, theme.RADIUS, theme.LINE)
            name, points, call, outcome, _ = self._parts(panel)
            canvas.text(side.heading, name.center, theme.HEADING, side.ink, "center", name.w)
            if played is None:
                canvas.paragraph(NOT_PLAYED, points.midleft, points.w, ink=theme.MUTED, centre=True)
                continue
            ink = points_ink(played.points)
            x, y = points.center
            draw_portrait(canvas, side.portrait, self._expression(side), (x - 54, y), FACE)
            canvas.text(signed(played.points), (x + 50, y), theme.LOGO, ink, "center")
            words = challenge_words.call(played.hand, side.names)
            canvas.text(words, call.center, theme.LABEL, anchor="center", room=call.w)
            words = challenge_words.outcome(played.hand)
            canvas.text(words, outcome.center, theme.BODY, theme.MUTED, "center", outcome.w)
        after = f"After {counted(self.comparison.shared, 'hand')}"
        words = f"{after}: {challenge_words.standing(self.comparison)}"
        canvas.text(words, standing.center, theme.SUBHEADING, theme.GOLD, "center", standing.w)
