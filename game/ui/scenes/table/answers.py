"""The buttons that move a game on, for whatever the table is waiting for."""

from game.text import table_words
from game.ui.scenes.table import occasions
from game.ui.scenes.table.coached_moves import CoachedMoves
from game.ui.scenes.table.cover_button import cover_button
from game.ui.scenes.table.dialogs import TableDialogs
from game.ui.table.controller import TableController
from game.ui.table.status import Wait
from game.ui.table.table import Table
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Point
from game.ui.toolkit.scene import Host


class AnswerButtons:
    def __init__(
        self,
        host: Host,
        controller: TableController,
        table: Table,
        moves: CoachedMoves,
        dialogs: TableDialogs,
    ) -> None:
        self._host, self._controller, self._match = host, controller, controller.match
        self._table, self._moves, self._dialogs = table, moves, dialogs
        self.last_click: Point | None = host.pointer  # since a hand was last up

    def controls(self) -> list[Control]:
        table, ending = self._table, self._moves.ending_turn
        match self._controller.wait:
            case Wait.MOVE if table.turn.objection:
                return self._for_an_objection()
            case Wait.MOVE if not table.turn.pending:
                return self._for_a_move()
            case Wait.COVER:
                return [cover_button(table, self.last_click, ending(self._lift_cover))]
            case Wait.SWEEP:
                sweep = ending(self._controller.sweep)
                return [Control("sweep", table.layout.sweep, "Continue", sweep)]
            case Wait.RESULT:
                return self._for_a_result()
            case _:
                return []

    def _for_an_objection(self) -> list[Control]:
        left, right, why_not, on = self._table.layout.toolbar
        return [
            Control("take-back", left.union(right), "Take it back", self._moves.take_back),
            Control("hint", why_not, "Why not?", self._moves.hint),
            Control("play-on", on, "Play on", self._moves.play_on),
        ]

    def _for_a_move(self) -> list[Control]:
        controller, layout, ending = self._controller, self._table.layout, self._moves.ending_turn
        controls = self._moves.input.move_controls()
        if controller.offers_finish:  # in Hint's place: there is nothing left to advise
            finish = ending(controller.finish)
            return [Control("finish", layout.toolbar[0], "Finish", finish), *controls]
        if self._host.settings.offer_claim and self._match.can_claim(controller.viewer):
            claim, note = ending(controller.claim), table_words.WHY_CLAIM
            return [Control("claim", layout.claim, table_words.CLAIM, claim, note=note), *controls]
        return controls

    def _for_a_result(self) -> list[Control]:
        label = "Final score" if self._match.is_over else "Next hand"
        if after_hand := occasions.after_hand(self._match):
            label = after_hand.label
        left, right = self._table.layout.result_buttons
        return [
            Control("next", right, label, self._moves.ending_turn(self._controller.leave_result)),
            Control("hands", left, "See all hands", self._dialogs.open_hands),
        ]

    def _lift_cover(self) -> None:
        self.last_click = None
        self._controller.reveal()
