"""Show me: one imagined deal, played with a worse move and with the best, side by side."""

from functools import partial

import pygame

from game.coach.examples import Example, find_examples
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.ui.scenes.advice import words
from game.ui.scenes.advice.pending_answer import PendingAnswer
from game.ui.scenes.advice.small_layout import SmallLayout
from game.ui.scenes.advice.small_table import SmallTable
from game.ui.scenes.advice.steps import Playback
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Size, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host

SHORTCUTS = {pygame.K_LEFT: "step-back", pygame.K_RIGHT: "step", pygame.K_a: "another"}
NONE_FOUND = "It did no worse in any of the deals that were tried, so there is nothing to show."


class ExampleScene(Dialog):
    title = "An example, not the real deal"
    covers_hands = False
    is_private = True
    shortcuts = SHORTCUTS
    head, size = 64, WHOLE_SHEET

    def __init__(
        self, host: Host, thinker: Thinker, view: View, names: list[str], move: Move, better: Move
    ) -> None:
        super().__init__(host)
        self.view, self.names, self.moves = view, names, (move, better)
        self.pending = PendingAnswer(self, thinker, find_examples, view, move, better)
        self.playback: Playback | None = None
        self._number = 0

    @property
    def deals(self) -> tuple[Example, ...]:
        return self.pending.answer.deals if self.pending.answer else ()

    @property
    def is_moving(self) -> bool:
        return self.playback.is_moving if self.playback else self.pending.is_busy

    def update(self, seconds: float) -> None:
        self.pending.update()
        if self.playback:
            self.playback.update(seconds, self.host.pace)
        elif self.deals:
            self._show(0)

    def _show(self, number: int) -> None:
        self._number = number % len(self.deals)
        deal = self.deals[self._number]
        self.playback = Playback((deal.line, deal.better_line))

    def controls(self) -> list[Control]:
        if not (playback := self.playback):
            return [self.back_button()]
        sizes: list[Size] = [Space(END_BUTTON), Space(), 140, 140, 140, Space(), 200]
        before, play, after, another = columns(self.footer, sizes)
        pace, has_ended = self.host.pace, playback.number == playback.last
        back, on = (partial(playback.step, by, pace) for by in (-1, 1))
        label = "Pause" if playback.is_playing else "Play again" if has_ended else "Play"
        show_next, has_more = partial(self._show, self._number + 1), len(self.deals) > 1
        return [
            Control("step", after, "Next", on, enabled=not has_ended),
            Control("another", another, "Another example", show_next, enabled=has_more),
            self.back_button(),
            Control("step-back", before, "Previous", back, enabled=playback.number > 0),
            Control("run", play, label, partial(playback.toggle, pace)),
        ]

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        if self.body.collidepoint(point):
            self.activate("step")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not (examples := self.pending.answer):
            self.pending.draw(canvas)
        elif not self.playback:
            canvas.text(NONE_FOUND, self.body.center, anchor="center")
        else:
            top, tables = rows(self.body.inflate(24, 12), [34, FILL], 4)
            said = words.how_typical(examples, self._number)
            canvas.text(said, top.center, theme.SMALL, theme.MUTED, "center", top.w)
            for number, place in enumerate(columns(tables, 2, 14)):
                canvas.keep_together(place)
                layout = SmallLayout(place, self.view.rules.players, self.view.seat or 0)
                table = SmallTable(layout, self.view, self.names, self.moves[number], number == 1)
                table.draw(canvas, self.playback.lines[number], self.playback)
