"""Choosing a move at the table, by click, drag or key."""

from collections.abc import Callable

import pygame

from game.engine.cards import Card, Cards, without
from game.engine.moves import PASS, Move
from game.ui.table.status import Wait
from game.ui.table.table import Table
from game.ui.table.turn import in_focus_order, own_cards
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Point
from game.ui.toolkit.scene import CONFIRM_KEYS, Scene

CARD_KEYS = {pygame.K_1 + n: n for n in range(6)} | {pygame.K_KP1 + n: n for n in range(6)}


class TableInput:
    """It shares the scene's focus, and hands each chosen move, legal or not, to `play`."""

    def __init__(
        self,
        scene: Scene,
        table: Table,
        play: Callable[[Move], None],
        arrange: Callable[[Cards], None] | None = None,
    ) -> None:
        """With real cards, `arrange` is given the hand in the order that the player asks for."""
        self._arrange = arrange
        self._scene, self._host, self._table, self._play = scene, scene.host, table, play

    @property
    def chosen_card(self) -> Card | None:
        """The card that Enter would play."""
        if pending := self._table.turn.pending:
            return pending.card if len(pending.cards) == 1 else None
        if self._table.controller.wait is not Wait.MOVE or self._table.prompt:
            return None  # without laying out every button to find that none is a card
        control = self._scene.focused()
        return Move.parse(control.key).card if control and control.look is Look.CARD else None

    @property
    def is_moving(self) -> bool:
        return self._table.card_drag.is_moving(self.chosen_card)

    def update(self, seconds: float) -> None:
        self._table.card_drag.update(seconds, self.chosen_card, instant=not self._host.pace)

    def move_controls(self) -> list[Control]:
        """The prompt's buttons, or else the viewer's cards."""
        table = self._table
        return table.turn.controls(table.snapshot, table.layout, table.names, self._choose)

    def focus_order(self, answers: list[Control], toolbar: list[Control]) -> list[Control]:
        """Empty while the table waits for no answer: Enter then skips ahead."""
        first = in_focus_order(self._table.snapshot, answers)
        return first and [control for control in first + toolbar if control.enabled]

    def end_turn(self) -> None:
        """Forget what was chosen, and keep the same gesture from answering the next prompt."""
        self.reset()
        self._host.block_input()

    def reset(self) -> None:
        self._scene.focus = self._scene.pressed = ""
        self._table.new_turn()

    def let_go(self) -> None:
        self._scene.pressed = ""
        self._table.card_drag.let_go()

    def skip(self) -> None:
        controller = self._table.controller
        if controller.wait is Wait.NOTHING and not self._host.is_input_blocked:
            controller.skip()
            self._host.block_input()

    def on_move(self, point: Point) -> None:
        self._table.card_drag.drag(point)
        if not self._scene.pressed:
            self._focus_card_at(point)

    def on_press(self, point: Point) -> None:
        self._table.card_drag.let_go()  # the last release may never have reached the window
        if card := self._focus_card_at(point):
            self._table.card_drag.take(card, point)

    def on_release(self, point: Point) -> None:
        drag, pressed = self._table.card_drag, self._scene.pressed
        drag.drag(point)
        control = self._scene.control_at(point)
        if drag.dragged and drag.is_thrown:
            self._play(Move.parse(pressed))
        elif drag.dragged and self._may_arrange and not drag.is_tap:
            poses = self._table.card_poses()
            self._move_card(drag.dragged, sum(p.x < poses[drag.dragged].x for p in poses.values()))
        elif control and control.key == pressed and control.enabled and drag.is_tap:
            control.action()
        self.let_go()

    def on_key(self, key: int) -> bool:
        """False if the key is left for the scene, to move the focus or to press a control."""
        is_free = not self._host.is_input_blocked
        if not self._scene.focusable():
            self.skip()
        elif key == pygame.K_p and self._table.prompt and is_free:
            self._play(PASS)
        elif key in CARD_KEYS:
            cards = [control for control in self._scene.controls() if control.look is Look.CARD]
            if CARD_KEYS[key] < len(cards) and is_free:
                cards[CARD_KEYS[key]].action()
        else:
            if key not in CONFIRM_KEYS:
                self._table.turn.refusal = ""
            return False
        return True

    def slide_card(self, step: int) -> bool:
        """Move the chosen card along the hand. False if the hand cannot be arranged just now."""
        if not (self._may_arrange and (card := self.chosen_card)):
            return False
        self._scene.focus = str(Move(self._table.snapshot.legal_moves[0].verb, (card,)))
        self._move_card(card, max(0, self._hand.index(card) + step))
        return True

    @property
    def _may_arrange(self) -> bool:
        return self._table.snapshot.style.is_real and self._table.controller.wait is Wait.MOVE

    @property
    def _hand(self) -> Cards:
        return tuple(own_cards(self._table.snapshot, self._table.layout))

    def _move_card(self, card: Card, place: int) -> None:
        others = without(self._hand, [card])
        if self._arrange:
            self._arrange((*others[:place], card, *others[place:]))

    def _choose(self, move: Move) -> None:
        turn = self._table.turn
        is_card = len(move.cards) == 1 and move.card not in self._table.snapshot.barred
        if is_card and self._host.settings.confirm_cards and move != turn.unconfirmed:
            turn.unconfirmed, turn.refusal, self._scene.focus = move, "", str(move)
        else:
            self._play(move)

    def _focus_card_at(self, point: Point) -> Card | None:
        """Returns the card there. It takes the focus only if it is not dimmed."""
        control = self._scene.control_at(point)
        if control is None or control.look is not Look.CARD:
            return None
        if any(each.key == control.key for each in self._scene.focusable()):
            self._scene.focus = control.key
        return Move.parse(control.key).card
