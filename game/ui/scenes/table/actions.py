"""What a person can do at the table, however they ask for it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View
from game.match import Match
from game.records.record import Record
from game.text.rule_words import listed
from game.ui.cards.choreography import TRICK_REST
from game.ui.cards.layout import Layout, layout_for
from game.ui.scenes.fairness.open_hands import open_hands
from game.ui.scenes.table.choices import ChoicesScene
from game.ui.scenes.table.coach import Coach
from game.ui.scenes.table.coach_help import CoachHelpScene
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.last_trick import LastTrickScene
from game.ui.scenes.table.pause import PauseScene
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.scenes.table.undo_vote import UndoVoteScene
from game.ui.table.card_drag import CardDrag
from game.ui.table.controller import TableController, Wait
from game.ui.table.lines import words_on_screen
from game.ui.table.prompts import Prompt
from game.ui.table.turn import Turn, own_cards
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.scene import Scene

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager


class TableActions(Scene):
    director_class = TableController

    def __init__(self, stage: "SceneManager", match: Match, coached: bool = True) -> None:
        super().__init__(stage)
        self.match, self.names = match, fitted_names(match.rules, match.players)
        self.controller = self.director_class(stage, match)
        self.coach = Coach(stage, match, coached)
        self._new_turn()

    def _new_turn(self) -> None:
        self.focus, self.pressed = "", ""
        self.turn, self.card_drag = Turn(), CardDrag()

    @property
    def rules(self) -> Rules:
        return self.match.rules

    def record_for_log(self) -> Record:
        return self.match.record_for_log()

    @property
    def view(self) -> View:
        return self.controller.snapshot.view

    @property
    def layout(self) -> Layout:
        return layout_for(self.stage.rect.size, self.rules.players)

    @property
    def prompt(self) -> Prompt | None:
        awaited = self.controller.wait is Wait.MOVE
        return self.turn.prompt(self.controller.snapshot, self.names) if awaited else None

    def update(self, seconds: float) -> None:
        self.controller.update(seconds)
        self._follow_coach()
        if self.controller.wait is Wait.END:
            if self.match.people:
                self.stage.open(GameOverScene(self.stage, self.match))
            else:
                self.stage.quit()

    def _follow_coach(self) -> None:
        controller, coach, turn, view = self.controller, self.coach, self.turn, self.view
        coach.update(view if controller.wait is Wait.MOVE else None)
        if turn.wants_hint and (advice := coach.advice(view)):
            self.match.mark_hint()
            turn.advise(controller.snapshot, advice)
            turn.wants_hint, turn.term, self.focus = False, None, str(advice.move)
        if turn.pending and not turn.objection:
            self._play(turn.pending)
        elif not turn.term and controller.wait in (Wait.MOVE, Wait.RESULT):
            turn.term = coach.new_term(view.seat, words_on_screen(self))
        controller.is_reading = self.turn.term is not None
        controller.trick_rest = TRICK_REST * (2.2 if coach.anyone_wants("trick_notes") else 1)

    def set_aside(self) -> None:
        self.pressed = ""
        self.card_drag.let_go()
        if self.match.is_hot_seat:
            self.controller.cover()
            self.stage.scenes[:] = [scene for scene in self.stage.scenes if not scene.is_private]
            self._new_turn()

    def open_coach_help(self) -> None:
        if self.match.people and self.coach.is_on_duty:
            self.stage.open(CoachHelpScene(self.stage, self.coach))

    def _skip(self) -> None:
        if self.controller.wait is Wait.NOTHING and not self.stage.is_guarded:
            self.controller.skip()
            self.stage.guard()

    def _step(self, action: Callable[[], None]) -> Callable[[], None]:
        """An action that ends this turn or prompt."""

        def step() -> None:
            reader, term = self.view.seat, self.turn.term
            action()
            if term:
                self.coach.has_explained(reader, term[0])
            self._new_turn()
            self.stage.guard()

        return step

    def _choose(self, move: Move) -> None:
        is_card = len(move.cards) == 1 and move in self.view.legal_moves()
        if is_card and self.stage.settings.confirm_cards and move != self.turn.unconfirmed:
            self.turn.unconfirmed, self.turn.refusal, self.focus = move, "", str(move)
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        """Every move of a person's comes through here."""
        turn, view = self.turn, self.view
        if refusal := view.refusal(move):
            turn.refusal = refusal
            if move.cards:
                self.card_drag.shake(move.card)
            return
        objection = self.coach.objection(view, move)
        if objection == "":
            self.coach.has_seen(view, move)
            self._commit(move)
            return
        turn.pending, turn.unconfirmed, turn.refusal = move, None, ""
        if objection:
            turn.objection, turn.advice, self.focus = objection, self.coach.advice(view), ""
            self.match.mark_hint()
            self.stage.guard()

    def _commit(self, move: Move) -> None:
        cards = own_cards(self.controller.snapshot, self.layout)
        lifted = {card: self.card_drag.pose(card, pose) for card, pose in cards.items()}
        self._step(partial(self.controller.play, move, lifted))()

    def _take_back(self) -> None:
        turn = self.turn
        if turn.advice:
            turn.advise(self.controller.snapshot, turn.advice)
            turn.pending, turn.objection, self.focus = None, "", str(turn.advice.move)
            self.stage.guard()

    def _play_on(self) -> None:
        if self.turn.pending:
            self._commit(self.turn.pending)

    def _hint(self) -> None:
        if not self.turn.advice:
            self.turn.wants_hint = True
            self._follow_coach()
        elif (appraisal := self.coach.appraisal(self.view)) and appraisal.options:
            self.stage.open(ChoicesScene(self.stage, self.view, appraisal))

    def _undo(self) -> None:
        undo, asker = self._step(self.controller.undo), self.match.undoer
        if asker is not None and (others := self.match.undo_crosses()):
            voters = listed([self.names.name(seat) for seat in others])
            self.stage.open(UndoVoteScene(self.stage, self.names.name(asker), voters, undo))
        else:
            undo()

    def _pause(self) -> None:
        self.stage.open(PauseScene(self.stage, self.match, self.open_coach_help))

    def _last_trick(self) -> None:
        self.stage.open(LastTrickScene(self.stage, self.match.public_view(), self.names))

    def _open_hands(self) -> None:
        """Not in a lesson or a puzzle."""
        if self.coach.is_on_duty:
            self._hold_result()
            open_hands(self.stage, self.match)

    def _hold_result(self) -> None:
        self.controller.is_held = bool(self.match.people) and self.controller.wait is Wait.RESULT

    def _score_sheet(self) -> None:
        self.stage.open(ScoreSheetScene(self.stage, self.match))
