"""The screen that lessons and puzzles share: the table, a note beside it, and three buttons."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.engine.moves import Move
from game.engine.rules import Rules
from game.records.record import Player
from game.ui.cards import choreography
from game.ui.cards.layout import Layout
from game.ui.cards.timeline import AnimationStep
from game.ui.scenes.learn import notes
from game.ui.scenes.learn.narrator import ExerciseNarrator
from game.ui.scenes.learn.notes import CoachNote
from game.ui.table.input import TableInput
from game.ui.table.painter import paint_table
from game.ui.table.picture import Picture
from game.ui.table.status import Wait
from game.ui.table.table import Controller, Table
from game.ui.toolkit.controls import Control
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import ARROWS, Host, Scene

SHORTCUTS = {pygame.K_ESCAPE: "leave", pygame.K_h: "show"}
FOCUS_KEYS = (*ARROWS, pygame.K_TAB)
NO_MOVE = "no-move"  # an invisible control, which has the focus until a move is picked
WAITS_FOR_CONTINUE = (Wait.SWEEP, Wait.READING)


class ExerciseScene(Scene, ABC):
    def __init__(self, host: Host, controller: Controller, players: Sequence[Player]) -> None:
        super().__init__(host)
        names = fitted_names(controller.timeline.snapshot.view.rules, players)
        self.table = Table(host, controller, replace(names, shows_levels=False), self._make_room)
        self.input = TableInput(self, self.table, self.answer)
        self.note = CoachNote()
        self.narrator: ExerciseNarrator = ExerciseNarrator(self.table, lambda: self.note)
        self._refused = ""  # the wrong card, while the pointer still rests on it

    @abstractmethod
    def answer(self, move: Move) -> None:
        """The learner has chosen a move, legal or not."""

    @abstractmethod
    def show_answer(self) -> None:
        """The learner has chosen Show answer."""

    @abstractmethod
    def go_on(self) -> None:
        """The learner has read the note, and chosen Continue."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def pinned(self) -> pygame.FRect:
        out, on = notes.button_places(self.table.layout)
        return out.union(on)

    @property
    def side_column(self) -> pygame.FRect | None:
        return self.table.side_column

    @property
    def is_moving(self) -> bool:
        return self.table.controller.is_moving or self.input.is_moving

    def update(self, seconds: float) -> None:
        self.table.controller.update(seconds)
        self.input.update(seconds)

    def spread_cards(self) -> None:
        """Straight from the deck to the position, with no long deal."""
        timeline = self.table.controller.timeline
        snapshot = timeline.snapshot
        timeline.cut_to(snapshot)
        if self.host.pace:
            timeline.cut_to(choreography.deck_snapshot(snapshot.view, snapshot.bottom))
            timeline.add([AnimationStep(snapshot, 0.6, sound="deal", stagger=0.5)])

    def show(self, note: CoachNote) -> None:
        self.note, self.focus = note, ""
        if note.told:
            self.table.turn.offer(self.table.view, note.told)

    def object_to(self, move: Move, heading: str, why: str, told: Move | None = None) -> None:
        self.show(CoachNote(heading, why, is_warning=True, told=told))
        self.table.turn.unconfirmed, self._refused = None, str(move)
        if move.cards:
            self.table.card_drag.shake(move.card)
        self.host.block_input()

    def _make_room(self, layout: Layout) -> None:
        # Here a note stays beside six cards, and beside the result.
        layout.corner -= 4
        layout.banner = layout.banner.inflate(min(0, layout.lane - 12 - layout.banner.w), 0)
        if self.note.marked:
            layout.hand_top -= 30  # the line above the hand makes way for the arrows
        layout.make_room(self.note.laid_out(layout).rect)

    def picture(self) -> Picture:
        return self.table.picture(self.input.chosen_card)

    def paint(self, canvas: Canvas) -> None:
        table, timeline = self.table, self.table.controller.timeline
        picture = self.picture()
        if self.note.words:
            picture = picture._replace(note=self.note.laid_out(picture.layout))
        paint_table(canvas, picture)
        if not timeline.is_busy:
            for _, card, pose, *_ in timeline.sprites(picture.layout):
                if card and card in self.note.marked:
                    notes.draw_pointer(canvas.in_place, table.card_drag.pose(card, pose))

    def controls(self) -> list[Control]:
        return self._answers() + self._toolbar()

    def focusable(self) -> list[Control]:
        return self.input.focus_order(self._answers(), self._toolbar())

    def focused(self) -> Control | None:
        """A focused move looks like advice, so none is focused until it is picked."""
        if self.table.controller.wait is not Wait.MOVE:
            return super().focused()
        controls = {control.key: control for control in self.focusable()}
        chosen = controls.get(self.focus) or controls.get(str(self.note.told))
        return chosen or Control(NO_MOVE, self.host.rect, "", self._focus_first)

    def _focus_first(self) -> None:
        self.focus = self.focusable()[0].key

    def _answers(self) -> list[Control]:
        wait = self.table.controller.wait
        if wait is Wait.NOTHING:
            return []
        if wait is Wait.MOVE:
            return self.input.move_controls()
        layout = self.table.layout
        is_result = wait is Wait.RESULT
        place = layout.button_in(layout.banner) if is_result else notes.button_places(layout)[1]
        return [Control("continue", place, "Continue", self._continue)]

    def _continue(self) -> None:
        self.go_on()
        self.input.end_turn()

    def _toolbar(self) -> list[Control]:
        out, on = notes.button_places(self.table.layout)
        controls = [Control("leave", out, "Leave", self.back)]
        if self.table.controller.wait is Wait.MOVE:
            is_hidden = not self.note.is_answer
            controls.append(Control("show", on, "Show answer", self.show_answer, enabled=is_hidden))
        return controls

    def on_move(self, point: Point) -> None:
        control = self.control_at(point)
        if self.pressed or control is None or control.key != self._refused:
            self._refused = ""
            self.input.on_move(point)

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        self.input.on_press(point)
        if self.pressed:
            return
        if self.table.controller.wait in WAITS_FOR_CONTINUE:
            # A click on a card must not throw away a note that is still unread.
            self.table.turn.refusal = "Read the note, then choose Continue"
        else:
            self.input.skip()

    def on_release(self, point: Point) -> None:
        self.input.on_release(point)

    def on_key(self, key: int, shift: bool = False) -> None:
        if key in SHORTCUTS:
            self.activate(SHORTCUTS[key])
        elif key in FOCUS_KEYS and (focused := self.focused()) and focused.key == NO_MOVE:
            self._focus_first()
        elif not self.input.on_key(key):
            super().on_key(key, shift)

    def on_focus_lost(self) -> None:
        self.input.let_go()
