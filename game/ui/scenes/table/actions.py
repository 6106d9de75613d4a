"""What a person can do at the table, however they ask for it."""

from collections.abc import Callable
from functools import partial

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match import Match
from game.records.record import Record
from game.storage.database import Database
from game.text.rule_words import listed
from game.ui import routes
from game.ui.cards.choreography import TRICK_REST
from game.ui.cards.layout import Layout, layout_for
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
from game.ui.toolkit.scene import Host, Scene


class TableActions(Scene):
    director_class = TableController

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, match: Match, coached: bool = True
    ) -> None:
        super().__init__(host)
        self.match, self.names = match, fitted_names(match.rules, match.players)
        self.controller = self.director_class(host, thinker, match)
        self.coach = Coach(host, database, thinker, match, coached)
        self._new_turn()

    def _new_turn(self) -> None:
        self.focus, self.pressed = "", ""
        self.turn, self.card_drag = Turn(), CardDrag()

    @property
    def rules(self) -> Rules:
        return self.match.rules

    def record_for_log(self) -> Record:
        return self.match.record_for_log()

    def hand_in_play(self) -> View:
        return self.match.public_view()

    @property
    def is_stored_game(self) -> bool:
        return bool(self.match.game_id)

    @property
    def view(self) -> View:
        return self.controller.snapshot.view

    @property
    def layout(self) -> Layout:
        return layout_for(self.host.rect.size, self.rules.players)

    @property
    def prompt(self) -> Prompt | None:
        awaited = self.controller.wait is Wait.MOVE
        return self.turn.prompt(self.controller.snapshot, self.names) if awaited else None

    def update(self, seconds: float) -> None:
        self.controller.update(seconds)
        self._follow_coach()
        if self.controller.wait is Wait.END:
            if self.match.people:
                self.host.open(GameOverScene(self.host, self.match))
            else:
                self.host.quit()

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

    def on_focus_lost(self) -> None:
        self.pressed = ""
        self.card_drag.let_go()
        if self.match.is_hot_seat:
            self.controller.cover()
            self.host.close_private_scenes()
            self._new_turn()

    def open_coach_help(self) -> None:
        if self.match.people and self.coach.is_on_duty:
            self.host.open(CoachHelpScene(self.host, self.coach))

    def _skip(self) -> None:
        if self.controller.wait is Wait.NOTHING and not self.host.is_input_blocked:
            self.controller.skip()
            self.host.block_input()

    def _step(self, action: Callable[[], None]) -> Callable[[], None]:
        """An action that ends this turn or prompt."""

        def step() -> None:
            reader, term = self.view.seat, self.turn.term
            action()
            if term:
                self.coach.has_explained(reader, term[0])
            self._new_turn()
            self.host.block_input()

        return step

    def _choose(self, move: Move) -> None:
        is_card = len(move.cards) == 1 and move in self.view.legal_moves()
        if is_card and self.host.settings.confirm_cards and move != self.turn.unconfirmed:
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
            self.host.block_input()

    def _commit(self, move: Move) -> None:
        cards = own_cards(self.controller.snapshot, self.layout)
        lifted = {card: self.card_drag.pose(card, pose) for card, pose in cards.items()}
        self._step(partial(self.controller.play, move, lifted))()

    def _take_back(self) -> None:
        turn = self.turn
        if turn.advice:
            turn.advise(self.controller.snapshot, turn.advice)
            turn.pending, turn.objection, self.focus = None, "", str(turn.advice.move)
            self.host.block_input()

    def _play_on(self) -> None:
        if self.turn.pending:
            self._commit(self.turn.pending)

    def _hint(self) -> None:
        if not self.turn.advice:
            self.turn.wants_hint = True
            self._follow_coach()
        elif (appraisal := self.coach.appraisal(self.view)) and appraisal.options:
            self.host.open(ChoicesScene(self.host, self.view, appraisal))

    def _undo(self) -> None:
        undo, asker = self._step(self.controller.undo), self.match.undoer
        if asker is not None and (others := self.match.undo_crosses()):
            voters = listed([self.names.name(seat) for seat in others])
            self.host.open(UndoVoteScene(self.host, self.names.name(asker), voters, undo))
        else:
            undo()

    def _pause(self) -> None:
        self.host.open(PauseScene(self.host, self.match, self.open_coach_help))

    def _last_trick(self) -> None:
        self.host.open(LastTrickScene(self.host, self.match.public_view(), self.names))

    def _open_hands(self) -> None:
        """Not in a lesson or a puzzle."""
        if self.coach.is_on_duty:
            self._hold_result()
            self.host.open(routes.OpenHands(self.match))

    def _hold_result(self) -> None:
        self.controller.is_held = bool(self.match.people) and self.controller.wait is Wait.RESULT

    def _score_sheet(self) -> None:
        self.host.open(ScoreSheetScene(self.host, self.match))
