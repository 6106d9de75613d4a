"""A person's move in a game: the hint before it, and the tutor's check before it is made."""

from collections.abc import Callable
from functools import partial

from game.coach.renege import is_renege
from game.engine.moves import Move
from game.match.coach import Coach
from game.ui import routes
from game.ui.cards.choreography import TRICK_REST
from game.ui.scenes.table.renege import RenegeScene
from game.ui.table.controller import TableController
from game.ui.table.input import TableInput
from game.ui.table.status import Wait
from game.ui.table.table import Table
from game.ui.toolkit.scene import Scene


class CoachedMoves:
    def __init__(
        self, scene: Scene, controller: TableController, table: Table, coach: Coach
    ) -> None:
        self._scene, self._host = scene, scene.host
        self._controller, self._table, self._coach = controller, table, coach
        self.input = TableInput(scene, table, self._play, controller.arrange)

    def ending_turn(self, action: Callable[[], None]) -> Callable[[], None]:
        """Wraps an action after which the prompt, and any term on show, is done with."""

        def act() -> None:
            reader, term = self._table.view.seat, self._table.turn.term
            action()
            if term:
                self._coach.mark_explained(reader, term)
            self.input.end_turn()

        return act

    def _play(self, move: Move) -> None:
        """A move that the person chose. The tutor, if it is on, sees it first."""
        turn, view = self._table.turn, self._table.view
        if self._table.snapshot.style.is_real and is_renege(view, move):
            turn.unconfirmed = None
            self._host.open(RenegeScene(self._host, view, self._table.names, move.card))
            return
        if refusal := view.refusal(move):
            turn.refusal = refusal
            if move.cards:
                self._table.card_drag.shake(move.card)
            return
        objection = self._coach.objection(view, move)
        if objection == "":
            self._coach.judge_later(view, move)
            self._commit(move)
            return
        turn.pending, turn.unconfirmed, turn.refusal = move, None, ""
        if objection:
            turn.objection, turn.advice, self._scene.focus = objection, self._coach.advice(view), ""
            self._controller.match.mark_hint(self._controller.viewer, tried=move)
            self._host.block_input()

    def _commit(self, move: Move) -> None:
        self.ending_turn(partial(self._controller.play, move, self._table.card_poses()))()

    def play_on(self) -> None:
        if self._table.turn.pending:
            self._commit(self._table.turn.pending)

    def take_back(self) -> None:
        """Take back the move that the tutor objected to."""
        turn = self._table.turn
        if turn.advice:
            turn.advise(self._table.view, turn.advice)
            turn.pending, turn.objection, self._scene.focus = None, "", str(turn.advice.move)
            self._host.block_input()

    def hint(self) -> None:
        """The hint; or once it shows, More, which opens on any move that the tutor has stopped."""
        turn, view = self._table.turn, self._table.view
        if not turn.advice:
            turn.wants_hint = True
            self.update()
        elif (appraisal := self._coach.appraisal(view)) and appraisal.options:
            self._host.open(routes.Advice(view, self._table.names, appraisal, turn.pending))

    def update(self) -> None:
        """Act on whatever the coach has finished thinking about."""
        controller, coach = self._controller, self._coach
        turn, view = self._table.turn, self._table.view
        coach.update(view if controller.wait is Wait.MOVE else None)
        if turn.wants_hint and (advice := coach.advice(view)):
            self._controller.match.mark_hint(controller.viewer)
            turn.advise(view, advice)
            turn.wants_hint, turn.term, self._scene.focus = False, None, str(advice.move)
        if turn.pending and not turn.objection:
            self._play(turn.pending)
        elif not turn.term and controller.wait in (Wait.MOVE, Wait.RESULT):
            turn.term = coach.new_term(view, has_hint=turn.advice is not None)
        controller.countdown.is_reading = self._table.turn.term is not None
        controller.trick_rest = TRICK_REST * (2.2 if coach.explains_tricks else 1)
