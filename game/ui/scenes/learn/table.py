"""The real table with a coach beside it, which lessons and puzzles share."""

from dataclasses import replace

import pygame

from game.engine.moves import Move
from game.jobs.thinker import Thinker
from game.match import Match
from game.storage.database import Database
from game.storage.settings import Settings
from game.text.player_names import PlayerNames
from game.ui.cards import choreography
from game.ui.cards.layout import Layout
from game.ui.cards.timeline import AnimationStep
from game.ui.scenes.learn import notes
from game.ui.scenes.learn.notes import Note
from game.ui.scenes.table.scene import TableScene
from game.ui.table.controller import TableController, Wait
from game.ui.table.prompts import needs_flip
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import ARROWS, Host

SHORTCUTS = {pygame.K_ESCAPE: "leave", pygame.K_h: "show"}
FOCUS_KEYS = (*ARROWS, pygame.K_TAB)
UNLIT = "unlit"  # holds the focus, unseen, until a move is picked
GAME_KEYS = (pygame.K_u, pygame.K_l, pygame.K_s, pygame.K_c)  # they mean nothing here


class PlainCast(PlayerNames):
    def role(self, seat: int) -> str:
        """Here the bots have no level."""
        if seat == self.you:
            return ""
        return "Partner" if self.rules.partner(seat) == self.you else "Opponent"


class PatientDirector(TableController):
    """Nothing plays itself, and the table stands still while the learner reads."""

    @property
    def settings(self) -> Settings:
        return replace(
            self.host.settings,
            auto_deal=False,
            play_forced=False,
            offer_claim=False,
            finish_decided=False,
            hold_tricks=True,
        )

    @property
    def holds_trick(self) -> bool:
        return super().wait is Wait.SWEEP

    @property
    def wait(self) -> Wait:
        wait = super().wait
        is_still = not self.timeline.is_busy and wait is not Wait.RESULT
        return Wait.SWEEP if is_still and self.is_reading else wait


class SchoolTable(TableScene):
    director_class = PatientDirector
    controller: PatientDirector
    note = Note()
    _refused = ""  # the wrong card, while the pointer still rests on it

    def __init__(self, host: Host, database: Database, thinker: Thinker, match: Match) -> None:
        super().__init__(host, database, thinker, match, coached=False)
        self.names = PlainCast(match.rules, match.players, self.names.shorten)

    @property
    def layout(self) -> Layout:
        layout = super().layout
        # Here a note stays beside six cards, and beside the result.
        layout.corner -= 4
        layout.banner = layout.banner.inflate(min(0, layout.lane - 12 - layout.banner.w), 0)
        if self.note.marked:
            layout.hand_top -= 30  # the line above the hand makes way for the arrows
        layout.make_room(self.note.laid_out(layout).rect)
        return layout

    def spread_cards(self, hide_bids: bool = False) -> None:
        """Straight from the deck to the position, with no long deal."""
        timeline = self.controller.timeline
        timeline.skip()
        snapshot = replace(timeline.snapshot, bids=()) if hide_bids else timeline.snapshot
        timeline.cut_to(snapshot)
        if self.host.pace:
            timeline.cut_to(choreography.deck_snapshot(snapshot.view, snapshot.bottom))
            timeline.add([AnimationStep(snapshot, 0.6, sound="deal", stagger=0.5)])

    def go_on(self) -> None:
        """The note has been read."""
        raise NotImplementedError

    def show_answer(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def object_to(self, move: Move, heading: str, why: str, told: Move | None = None) -> None:
        self.show(Note(heading, why, is_warning=True, told=told))
        self.turn.unconfirmed, self._refused = None, str(move)
        if move.cards:
            self.card_drag.shake(move.card)
        self.host.block_input()

    def show(self, note: Note) -> None:
        self.note, self.focus = note, ""
        if note.told:
            self.turn.flipped = needs_flip(self.view, note.told)

    def focused(self) -> Control | None:
        """Gold reads as advice, so no move is lit until the note or the learner picks one."""
        if self.controller.wait is not Wait.MOVE:
            return super().focused()
        controls = {control.key: control for control in self.focusable()}
        chosen = controls.get(self.focus) or controls.get(str(self.note.told))
        return chosen or Control(UNLIT, self.layout.rect, "", self._light_first)

    def _light_first(self) -> None:
        self.focus = self.focusable()[0].key

    def on_move(self, point: Point) -> None:
        control = self.control_at(point)
        if self.pressed or control is None or control.key != self._refused:
            self._refused = ""
            super().on_move(point)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.note.words:
            self.note.laid_out(self.layout).draw(canvas)
        if not self.controller.timeline.is_busy:
            for _, card, pose, *_ in self.controller.timeline.sprites(self.layout):
                if card and card in self.note.marked:
                    notes.draw_pointer(canvas, self.card_drag.pose(card, pose))

    def _turn_controls(self) -> list[Control]:
        wait, layout = self.controller.wait, self.layout
        if wait not in (Wait.SWEEP, Wait.RESULT):
            return super()._turn_controls()
        is_result = wait is Wait.RESULT
        place = layout.button_in(layout.banner) if is_result else notes.button_places(layout)[1]
        return [Control("continue", place, "Continue", self._step(self.go_on))]

    def _toolbar(self) -> list[Control]:
        out, on = notes.button_places(self.layout)
        show = [Control("show", on, "Show me", self.show_answer)]
        return [
            Control("leave", out, "Leave", self.leave),
            *show * (self.controller.wait is Wait.MOVE),
        ]

    def _follow_coach(self) -> None:
        """The note is the only coach here."""

    def _score_sheet(self) -> None:
        """There are no earlier hands."""

    def on_press(self, point: Point) -> None:
        if self.controller.wait is Wait.SWEEP and self.control_at(point) is None:
            # A click on a card must not throw away a note that is still unread.
            self.turn.refusal = "Read the note, then choose Continue"
        else:
            super().on_press(point)

    def on_key(self, key: int, shift: bool = False) -> None:
        if key in SHORTCUTS:
            for control in self._toolbar():
                if control.key == SHORTCUTS[key]:
                    control.action()
        elif key in FOCUS_KEYS and (focused := self.focused()) and focused.key == UNLIT:
            self._light_first()
        elif key not in GAME_KEYS:
            super().on_key(key, shift)
