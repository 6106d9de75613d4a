"""The table scene: its controls, and what clicks and keys mean there."""

import math

import pygame

from game.engine.cards import Card
from game.engine.moves import PASS, Move
from game.engine.public_state import Phase
from game.ui.scenes.table.actions import TableActions
from game.ui.table.controller import Wait
from game.ui.table.painter import paint_table
from game.ui.table.turn import in_focus_order
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import CONFIRM_KEYS

CARD_KEYS = {pygame.K_1 + n: n for n in range(6)} | {pygame.K_KP1 + n: n for n in range(6)}
# The cover's button lies over the cards, so there even a slow second click must not count.
SLOW_DOUBLE_CLICK = 0.6
SHORTCUTS = {pygame.K_h: "hint", pygame.K_u: "undo", pygame.K_l: "last", pygame.K_ESCAPE: "menu"}


class TableScene(TableActions):
    _last_click: Point = (0, 0)
    _click_age = SLOW_DOUBLE_CLICK

    @property
    def chosen_card(self) -> Card | None:
        """The card that Enter would play."""
        if pending := self.turn.pending:
            return pending.card if len(pending.cards) == 1 else None
        control = self.focused()
        return Move.parse(control.key).card if control and control.look is Look.CARD else None

    @property
    def is_moving(self) -> bool:
        turn = self.turn
        is_thinking = turn.wants_hint or (turn.pending and not turn.objection) or self.coach.is_busy
        return (
            bool(is_thinking)
            or self.controller.is_moving
            or self.card_drag.is_moving(self.chosen_card)
        )

    def paint(self, canvas: Canvas) -> None:
        paint_table(canvas, self)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._click_age += seconds
        self.card_drag.update(seconds, self.chosen_card, instant=not self.host.pace)

    def controls(self) -> list[Control]:
        return self._turn_controls() + ([] if self.turn.objection else self._toolbar())

    def _turn_controls(self) -> list[Control]:
        """Whatever the table waits for, one of these moves it on."""
        controller = self.controller
        if (wait := controller.wait) is Wait.NOTHING:
            return []
        layout = self.layout
        match wait:
            case Wait.MOVE if self.turn.objection:
                back, on = (layout.toolbar[n].union(layout.toolbar[n + 1]) for n in (0, 2))
                return [
                    Control("take-back", back, "Take it back", self._take_back),
                    Control("play-on", on, "Play on", self._play_on),
                ]
            case Wait.MOVE if self.turn.pending:
                return []
            case Wait.MOVE:
                controls = self.turn.controls(controller.snapshot, layout, self.names, self._choose)
                if controller.pace.may_claim(self.view, controller.settings):
                    claim, note = self._step(controller.claim), "nobody can beat your cards"
                    controls.insert(
                        0, Control("claim", layout.claim, "Claim the rest", claim, note=note)
                    )
                return controls
            case Wait.COVER:
                place = layout.button_in(layout.cover_words)
                label = "Name trump" if self.view.phase is Phase.NAME else "Show my cards"
                return [Control("reveal", place, label, self._step(controller.reveal))]
            case Wait.SWEEP:
                return [Control("sweep", layout.sweep, "Continue", self._step(controller.sweep))]
            case Wait.RESULT:
                label = "Next hand" if self.match.winner is None else "Final score"
                left, right = layout.result_buttons
                return [
                    Control("next", right, label, self._step(controller.move_on)),
                    Control("hands", left, "See all hands", self._open_hands),
                ]
            case _:
                return []

    def _toolbar(self) -> list[Control]:
        is_due = self.controller.wait is Wait.MOVE
        buttons = (
            ("hint", "More" if self.turn.advice else "Hint", self._hint, is_due),
            ("undo", "Undo", self._undo, self.match.undoer is not None),
            ("last", "Last trick", self._last_trick, bool(self.view.tricks)),
            ("menu", "Menu", self._pause, True),
        )
        return [
            Control(key, place, label, action, enabled=enabled)
            for (key, label, action, enabled), place in zip(
                buttons, self.layout.toolbar, strict=True
            )
        ]

    def focusable(self) -> list[Control]:
        """None while the table moves: Enter then skips ahead."""
        turn = in_focus_order(self.controller.snapshot, self._turn_controls())
        if self.turn.objection:
            return turn
        return turn and turn + [control for control in self._toolbar() if control.enabled]

    def on_move(self, point: Point) -> None:
        self.card_drag.drag(point)
        control = self.control_at(point)
        if control and control.look is Look.CARD and not self.pressed:
            self._focus_on(control.key)
        elif control and control.key == "hands":
            self._hold_result()  # the next deal must not take the button from under the pointer

    def on_press(self, point: Point) -> None:
        if self._click_age < SLOW_DOUBLE_CLICK and math.dist(self._last_click, point) < 8:
            return
        self.card_drag.let_go()  # the last release may never have reached the window
        super().on_press(point)
        control = self.control_at(point)
        if control and control.look is Look.CARD:
            self._focus_on(control.key)
            self.card_drag.take(Move.parse(control.key).card, point)
        elif control is None and self.layout.score_panel(self.rules.sides).collidepoint(point):
            self._score_sheet()
        elif control is None and self.controller.wait is Wait.SWEEP:
            self._step(self.controller.sweep)()
        elif control is None:
            self._skip()

    def on_release(self, point: Point) -> None:
        self.card_drag.drag(point)
        control, pressed = self.control_at(point), self.pressed
        if self.card_drag.dragged and self.card_drag.is_thrown:
            self._play(Move.parse(pressed))
        elif control and control.key == pressed and control.enabled and self.card_drag.is_tap:
            turn = self.turn
            control.action()
            if self.match.is_hot_seat and self.turn is not turn:
                self._last_click, self._click_age = point, 0
        self.pressed = ""
        self.card_drag.let_go()

    def on_key(self, key: int, shift: bool = False) -> None:
        controls = self.controls()
        if self.turn.objection:
            super().on_key(key, shift)
        elif key == pygame.K_c:
            self.open_coach_help()
        elif key in SHORTCUTS:
            control = next(control for control in controls if control.key == SHORTCUTS[key])
            if control.enabled:
                control.action()
        elif key == pygame.K_s:
            self._score_sheet()
        elif key == pygame.K_a:
            self._open_hands()
        elif not self._turn_controls():
            self._skip()
        elif key == pygame.K_p and self.prompt and not self.host.is_input_blocked:
            self._play(PASS)
        elif key in CARD_KEYS:
            cards = [control for control in controls if control.look is Look.CARD]
            if CARD_KEYS[key] < len(cards) and not self.host.is_input_blocked:
                cards[CARD_KEYS[key]].action()
        else:
            if key not in CONFIRM_KEYS:
                self.turn.refusal = ""
            super().on_key(key, shift)
            if self.focus == "hands":
                self._hold_result()

    def back(self) -> None:
        self._take_back()

    def _focus_on(self, key: str) -> None:
        if any(control.key == key for control in self.focusable()):
            self.focus = key
