"""A game at the table: it joins the parts, and says what clicks and keys mean there."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.bots import BackgroundBots
from game.match.coach import Coach
from game.match.night.other_tables import OtherTables
from game.records.record import PRACTICE, Record
from game.storage.database import Database
from game.text import undo_words
from game.ui.cards.layout import Layout
from game.ui.scenes.table import cover_button, occasions
from game.ui.scenes.table.answers import AnswerButtons
from game.ui.scenes.table.coached_moves import CoachedMoves
from game.ui.scenes.table.dialogs import NO_HELP, TableDialogs
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.live_grading import LiveGrading
from game.ui.scenes.table.phone_side import PhoneSide
from game.ui.table import public_table
from game.ui.table.controller import TableController
from game.ui.table.moods import Moods
from game.ui.table.narrator import TableNarrator
from game.ui.table.painter import paint_table
from game.ui.table.status import Wait
from game.ui.table.table import Table
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import QuestionScene
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import ARROWS, CONFIRM_KEYS, Host, Scene

if TYPE_CHECKING:
    from game.phones.lobby import Lobby

SHORTCUTS = {pygame.K_h: "hint", pygame.K_u: "undo", pygame.K_l: "last", pygame.K_ESCAPE: "menu"}
SLIDES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
SPACE_SHOWS_CARDS = "Is everyone else looking away? Then press Space again."
SECONDS_TO_READ = 1
BOT_FAILED = "A bot stopped answering, so the Steady player made that move for it."


class TableScene(Scene):
    def __init__(
        self,
        host: Host,
        database: Database,
        thinker: Thinker,
        match: Match,
        lobby: "Lobby | None" = None,
    ) -> None:
        super().__init__(host)
        self.lobby = lobby
        self._database, self._thinker, self.match = database, thinker, match
        self.grading = LiveGrading(thinker, match)
        match.bots = BackgroundBots(thinker, partial(host.notify, BOT_FAILED, LONG_NOTICE_SECONDS))
        self.controller = TableController(host, match)
        names = fitted_names(match.rules, match.players)
        self.table = Table(host, self.controller, names, self._adjust_layout)
        self._moods, self._last_moods = Moods(names), Moods(names)
        self.coach = Coach(database, thinker, match, lambda: host.settings.think_ahead)
        self._moves = CoachedMoves(self, self.controller, self.table, self.coach)
        self.input = self._moves.input
        viewing, coach = self.controller.viewing, self.coach
        self.narrator = TableNarrator(
            self.table, lambda: viewing.is_hot_seat, lambda: coach.explains_tricks
        )
        self.phones = lobby and PhoneSide(self, lobby, self.controller, names, self.input.end_turn)
        self._other_tables = OtherTables.beside(database, thinker, match.occasion)
        self._dialogs = TableDialogs(host, self.controller, names, self.coach, self.grading)
        self._answers = AnswerButtons(host, self.controller, self.table, self._moves, self._dialogs)
        self.controller.leave_result = self._dialogs.leave_result

    @property
    def rules(self) -> Rules:
        return self.match.rules

    def record_for_log(self) -> Record:
        return self.match.record_for_log()

    def hand_in_play(self) -> View:
        return self.match.public_view()

    @property
    def is_stored_game(self) -> bool:
        return bool(self.match.game_id) and self.match.occasion != PRACTICE

    @property
    def pinned(self) -> pygame.FRect:
        first, *others = self.table.layout.toolbar
        return first.unionall(others)

    @property
    def side_column(self) -> pygame.FRect | None:
        return self.table.side_column

    @property
    def is_moving(self) -> bool:
        awaits_coach = self.table.turn.awaits_coach or self.coach.is_busy
        return awaits_coach or self.controller.is_moving or self.input.is_moving

    def serve_phones(self, seconds: float) -> None:
        if self.phones:
            self.phones.update(seconds)

    @property
    def reserves_space_key(self) -> bool:
        is_covered = self.controller.viewing.is_hot_seat and bool(self.match.at_laptop)
        return is_covered and not self.match.is_over

    def update(self, seconds: float) -> None:
        if self.phones and self.phones.holds_play:
            return
        if self.match.people and self.host.settings.think_ahead:
            self.grading.update()  # first, so that a move and its grading fall in different frames
        self.controller.update(seconds)
        self._follow_person()
        self._moves.update()
        self._other_tables.update()
        if self.controller.wait is Wait.END:
            if self.match.people:
                self._game_over()
            else:
                self.host.quit()
        self.input.update(seconds)

    def _follow_person(self) -> None:
        """Each person gets their own text size and deck, from the cover that names them."""
        seat, is_shared = self.table.view.turn, len(self.match.at_laptop) > 1
        if is_shared and seat is not None and self.controller.wait in (Wait.COVER, Wait.MOVE):
            self.host.use_look_of(self.match.players[seat].name)

    def paint(self, canvas: Canvas) -> None:
        aids, chosen = self.coach.aids(self.table.view.seat), self.input.chosen_card
        picture = self.table.picture(chosen, aids, self.coach.explains_tricks)
        landed, talks = picture.timeline.landed, self.host.settings.table_talk
        moods = self._moods.of(landed, picture.status.hand_number, talks)
        last_moods = self._last_moods.of(picture.timeline.last, picture.status.hand_number, talks)
        if self.phones:
            moods = self.phones.with_notes(moods, landed)
            if self.phones.is_public and picture.wait is not Wait.COVER:
                picture = picture._replace(headline=self.phones.headline(landed))
        paint_table(canvas, picture._replace(moods=moods, last_moods=last_moods))

    def _adjust_layout(self, layout: Layout) -> None:
        if self.phones and self.phones.is_public:
            public_table.rearrange(layout, enlarges_trick=not self.match.at_laptop)

    # Controls

    def controls(self) -> list[Control]:
        return self._answers.controls() + self._toolbar()

    def focusable(self) -> list[Control]:
        if self.focus and self.controller.wait is Wait.PHONE:
            return [control for control in self._toolbar() if control.enabled]
        answers = self._answers.controls()  # none while cards move, when every frame asks
        return answers and self.input.focus_order(answers, self._toolbar())

    def _on_space(self) -> None:
        if self.was_opened_by_space and self.controller.wait is Wait.COVER:
            self.was_opened_by_space = False
            self.host.notify(SPACE_SHOWS_CARDS)
            self.host.block_input(SECONDS_TO_READ)
        else:
            self.activate(cover_button.KEY)

    def _toolbar(self) -> list[Control]:
        table, controller = self.table, self.controller
        if table.turn.objection:
            return []
        is_due = controller.wait is Wait.MOVE and self.match.allows_help
        last = "Last" if self.side_column else "Last trick"
        buttons = (
            ("hint", "More" if table.turn.advice else "Hint", self._moves.hint, is_due),
            ("undo", "Undo", self._undo, controller.viewing.undoer is not None),
            ("last", last, self._dialogs.last_trick, bool(table.view.tricks)),
            ("menu", "Menu", self._dialogs.pause, True),
        )
        places = table.layout.toolbar
        refusals = {} if self.match.allows_help else {"hint": NO_HELP, "undo": NO_HELP}
        controls = [
            Control(key, place, label, action, enabled=enabled, refusal=refusals.get(key, ""))
            for (key, label, action, enabled), place in zip(buttons, places, strict=True)
            if not (key == "hint" and controller.offers_finish)
        ]
        return self.phones.in_toolbar(controls) if self.phones else controls

    # Input

    def on_move(self, point: Point) -> None:
        self.input.on_move(point)
        if self.controller.wait is Wait.RESULT:
            control = self.control_at(point)
            if control and control.key == "hands":
                self._dialogs.hold_result()  # or the next deal takes the button from the pointer

    def on_press(self, point: Point) -> None:
        if self.controller.viewing.viewer is None and self.controller.wait is not Wait.COVER:
            self._answers.last_click = point
        super().on_press(point)
        self.input.on_press(point)
        if self.pressed:
            return
        if self.table.layout.score_panel(self.rules.sides).collidepoint(point):
            self._dialogs.score_sheet()
        elif self.controller.wait is Wait.SWEEP:
            self._moves.ending_turn(self.controller.sweep)()
        else:
            self.input.skip()

    def on_release(self, point: Point) -> None:
        self.input.on_release(point)

    def on_key(self, key: int, shift: bool = False) -> None:
        dialogs = {
            pygame.K_c: self._dialogs.coach_help,
            pygame.K_s: self._dialogs.score_sheet,
            pygame.K_a: self._dialogs.open_hands,
        }
        is_on_cover = (focused := self.focused()) and focused.key == cover_button.KEY
        if key == pygame.K_SPACE and self.reserves_space_key:
            self._on_space()
        elif key in CONFIRM_KEYS and is_on_cover:
            return  # Enter ends turns, so it never begins one
        elif self.table.turn.objection and key != pygame.K_h:
            super().on_key(key, shift)
        elif key in (*ARROWS, pygame.K_TAB) and self.controller.wait is Wait.PHONE:
            super().on_key(key, shift)
            self.focus = self.focus or "phones"  # until now no button glowed for all to see
        elif key in dialogs:
            dialogs[key]()
        elif shift and key in SLIDES and self.input.slide_card(SLIDES[key]):
            return
        elif key in SHORTCUTS:
            self.activate(SHORTCUTS[key])
        elif not self.input.on_key(key):
            super().on_key(key, shift)
            if self.focus == "hands":
                self._dialogs.hold_result()

    def on_focus_lost(self) -> None:
        self.input.let_go()
        if self.controller.viewing.is_hot_seat:
            self.controller.cover()
            self.host.close_private_scenes()
            self.input.reset()

    def on_return(self) -> None:
        self._answers.last_click = self.host.pointer

    def back(self) -> None:
        self._moves.take_back()

    # Undo, and the end of the game

    def _undo(self) -> None:
        asker, names = self.controller.viewing.undoer, self.table.names
        assert asker is not None
        undo = self._moves.ending_turn(partial(self.controller.undo, asker))
        if self.lobby:
            self.lobby.table.ask_undo(asker)
        elif voters := self.match.undo_voters(asker):
            question = undo_words.question(names, asker, voters)
            answers = (undo_words.NO, undo_words.YES)
            self.host.open(QuestionScene(self.host, undo_words.TITLE, question, *answers, undo))
        else:
            undo()

    def _game_over(self) -> None:
        review = self.grading.review()
        if route := occasions.after_game(self.match, review, self._other_tables):
            self.host.open(route)
        if self.is_on_top:  # also if the route could not be opened
            database, thinker = self._database, self._thinker
            self.host.open(GameOverScene(self.host, database, thinker, self.match, review))
