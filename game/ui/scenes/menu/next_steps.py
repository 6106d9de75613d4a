"""The menu's advice on what each person should work on next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.jobs.thinker import Thinker
from game.records.seating import YOU, same_name
from game.storage.database import Database, StoreError
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.menu.catching_up import CatchingUp
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, label_columns
from game.ui.toolkit.layout import Space, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from game.coach.rating.next_step import NextStep

PADDING = 16
WIDTH = 476


class NextSteps:
    """One person's step shows at a time, first that of whoever played last."""

    def __init__(self, host: Host, database: Database, thinker: Thinker) -> None:
        self.host, self.database = host, database
        self.catching_up = CatchingUp(database, thinker)
        self.steps: list[tuple[str, NextStep]] = []  # each with the person's name
        self.is_stale = True
        self._has_had_a_frame = False

    def update(self) -> None:
        with suppress(StoreError):  # advice that nobody asked for is not worth a notice
            if self.is_stale and self._has_had_a_frame:
                self.is_stale, self.steps = False, []
                self._read_steps()
                if self.host.settings.think_ahead:
                    self.catching_up.begin()
            elif self.catching_up.games_left:
                self.catching_up.work()
                if not self.catching_up.games_left:
                    self._read_steps()
        self._has_had_a_frame = True

    def _read_steps(self) -> None:
        from game.coach.rating.next_step import everyones_steps  # after the first frame

        self.steps = list(everyones_steps(self.database).items())

    @property
    def height(self) -> float:
        """With room for a sentence of two lines."""
        words = theme.CAPTION.line + 2 * theme.SUBHEADING.line + theme.SMALL.line
        return words + theme.BUTTON_HEIGHT + 2 * PADDING + 8

    def controls(self, panel: FRect) -> list[Control]:
        if not self.steps:
            return []
        (name, step), go = self.steps[0], self.host.go
        buttons: list[tuple[str, str, Callable[[], None]]] = [
            ("step-lesson", "Take a lesson", partial(go, routes.Lesson(step.lesson))),
            ("step-puzzles", "Try puzzles", partial(go, routes.Puzzles(step.theme, name))),
        ]
        if len(self.steps) > 1:
            buttons.append(("step-person", "Next person", self._show_next))
        (row,) = rows(inset(panel, PADDING, PADDING), [Space(), theme.BUTTON_HEIGHT])
        places = label_columns(row, [label for _, label, _ in buttons])
        return [
            Control(key, place, label, action)
            for (key, label, action), place in zip(buttons, places, strict=True)
        ]

    def _show_next(self) -> None:
        self.steps.append(self.steps.pop(0))

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        (name, step), inner = self.steps[0], inset(panel, PADDING, PADDING - 4)
        canvas.panel(panel)
        whose = f"Next step for {text.shorten(name, theme.CAPTION, 260)}"
        heading = "Your next step" if same_name(name, YOU) else whose
        y = canvas.paragraph(heading, inner.topleft, inner.w, theme.CAPTION, theme.GOLD)
        sentence = f"{step.sentence}."
        spare = 2 * theme.SUBHEADING.line - text.paragraph_height(
            sentence, theme.SUBHEADING, inner.w
        )
        y = canvas.paragraph(sentence, (inner.x, y + spare / 2), inner.w, theme.SUBHEADING)
        evidence = f"{counted(step.times, 'time')} out of {step.chances}, in your recent games"
        canvas.paragraph(evidence, (inner.x, y), inner.w, theme.SMALL, theme.MUTED)
