"""The table scene: it turns clicks and keys into moves."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.engine.cards import Card
from game.engine.moves import PASS, Move
from game.engine.rules import Rules
from game.engine.table import Phase
from game.engine.view import View
from game.session.session import Session
from game.ui.controls import Control, Look
from game.ui.paint.canvas import Canvas, Point
from game.ui.scene import CONFIRM_KEYS, Scene
from game.ui.scenes.choices import ChoicesScene
from game.ui.scenes.coach_help import CoachHelpScene
from game.ui.scenes.game_over import GameOverScene
from game.ui.scenes.last_trick import LastTrickScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.score_sheet import ScoreSheetScene
from game.ui.scenes.undo_vote import UndoVoteScene
from game.ui.table.choreography import TRICK_REST
from game.ui.table.coach import Coach
from game.ui.table.director import Director, Wait
from game.ui.table.grip import Grip
from game.ui.table.layout import Layout
from game.ui.table.lines import words_on_screen
from game.ui.table.painter import paint_table
from game.ui.table.prompts import Prompt
from game.ui.table.turn import Turn, in_focus_order, own_cards
from game.ui.words import Cast

if TYPE_CHECKING:
    from game.ui.stage import Stage

CARD_KEYS = {pygame.K_1 + n: n for n in range(6)} | {pygame.K_KP1 + n: n for n in range(6)}
# The cover's button lies over the cards, so there even a slow second click must not count.
SLOW_DOUBLE_CLICK = 0.6
SHORTCUTS = {pygame.K_h: "hint", pygame.K_u: "undo", pygame.K_l: "last", pygame.K_ESCAPE: "menu"}


class TableScene(Scene):
    director_class = Director

    def __init__(self, stage: "Stage", session: Session, coached: bool = True) -> None:
        super().__init__(stage)
        self.session, self.cast = session, Cast(session.rules, session.players)
        self.director = self.director_class(stage, session)
        self.coach = Coach(stage, session, coached)
        self._last_click, self._click_age = Vector2(), SLOW_DOUBLE_CLICK
        self._new_turn()

    def _new_turn(self) -> None:
        self.focus, self.pressed = "", ""
        self.turn, self.grip = Turn(), Grip()

    @property
    def rules(self) -> Rules:
        return self.session.rules

    @property
    def view(self) -> View:
        return self.director.shot.view

    @property
    def layout(self) -> Layout:
        return Layout(self.stage.rect, self.rules.players)

    @property
    def prompt(self) -> Prompt | None:
        awaited = self.director.wait is Wait.MOVE
        return self.turn.prompt(self.director.shot, self.cast) if awaited else None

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
        return bool(is_thinking) or self.director.is_moving or self.grip.is_moving(self.chosen_card)

    def paint(self, canvas: Canvas) -> None:
        paint_table(canvas, self)

    def update(self, seconds: float) -> None:
        self._click_age += seconds
        self.director.update(seconds)
        self._follow_coach()
        self.grip.update(seconds, self.chosen_card, instant=not self.stage.pace)
        if self.director.wait is Wait.END:
            if self.session.people:
                self.stage.open(GameOverScene(self.stage, self.session))
            else:
                self.stage.quit()

    def _follow_coach(self) -> None:
        director, coach, turn, view = self.director, self.coach, self.turn, self.view
        coach.update(view if director.wait is Wait.MOVE else None)
        if turn.wants_hint and (advice := coach.advice(view)):
            self.session.mark_hint()
            turn.advise(director.shot, advice)
            turn.wants_hint, turn.term, self.focus = False, None, str(advice.move)
        if turn.pending and not turn.objection:
            self._play(turn.pending)
        elif not turn.term and director.wait in (Wait.MOVE, Wait.RESULT):
            turn.term = coach.new_term(view.seat, words_on_screen(self))
        director.is_reading = self.turn.term is not None
        director.trick_rest = TRICK_REST * (2.2 if coach.anyone_wants("trick_notes") else 1)

    def controls(self) -> list[Control]:
        return self._turn_controls() + ([] if self.turn.objection else self._toolbar())

    def _turn_controls(self) -> list[Control]:
        """Whatever the table waits for, one of these moves it on."""
        director, layout = self.director, self.layout
        match director.wait:
            case Wait.MOVE if self.turn.objection:
                back, on = (layout.toolbar[n].union(layout.toolbar[n + 1]) for n in (0, 2))
                return [
                    Control("take-back", back, "Take it back", self._take_back),
                    Control("play-on", on, "Play on", self._play_on),
                ]
            case Wait.MOVE if self.turn.pending:
                return []
            case Wait.MOVE:
                controls = self.turn.controls(director.shot, layout, self.cast, self._choose)
                if director.pace.may_claim(self.view, director.settings):
                    claim, note = self._step(director.claim), "nobody can beat your cards"
                    controls.insert(
                        0, Control("claim", layout.claim, "Claim the rest", claim, note=note)
                    )
                return controls
            case Wait.COVER:
                place = layout.button_in(layout.cover)
                label = "Name trump" if self.view.phase is Phase.NAME else "Show my cards"
                return [Control("reveal", place, label, self._step(director.reveal))]
            case Wait.SWEEP:
                return [Control("sweep", layout.sweep, "Continue", self._step(director.sweep))]
            case Wait.RESULT:
                label = "Next hand" if self.session.winner is None else "Final score"
                place = layout.button_in(layout.banner)
                return [Control("next", place, label, self._step(director.move_on))]
            case _:
                return []

    def _toolbar(self) -> list[Control]:
        stage, session, view = self.stage, self.session, self.view
        buttons = (
            (
                "hint",
                "More" if self.turn.advice else "Hint",
                self._hint,
                self.director.wait is Wait.MOVE,
            ),
            ("undo", "Undo", self._undo, session.undoer is not None),
            ("last", "Last trick", self._last_trick, bool(view.tricks)),
            ("menu", "Menu", lambda: stage.open(PauseScene(stage, session)), True),
        )
        return [
            Control(key, place, label, action, enabled=enabled)
            for (key, label, action, enabled), place in zip(
                buttons, self.layout.toolbar, strict=True
            )
        ]

    def focusable(self) -> list[Control]:
        """None while the table moves: Enter then skips ahead."""
        turn = in_focus_order(self.director.shot, self._turn_controls())
        if self.turn.objection:
            return turn
        return turn and turn + [control for control in self._toolbar() if control.enabled]

    def on_move(self, point: Point) -> None:
        self.grip.drag(point)
        control = self.control_at(point)
        if control and control.look is Look.CARD and not self.pressed:
            self._focus_on(control.key)

    def on_press(self, point: Point) -> None:
        if self._click_age < SLOW_DOUBLE_CLICK and self._last_click.distance_to(point) < 8:
            return
        super().on_press(point)
        control = self.control_at(point)
        if control and control.look is Look.CARD:
            self._focus_on(control.key)
            self.grip.take(Move.parse(control.key).card, point)
        elif control is None and self.layout.score_panel(self.rules.sides).collidepoint(point):
            self._score_sheet()
        elif control is None and self.director.wait is Wait.SWEEP:
            self._step(self.director.sweep)()
        elif control is None:
            self._skip()

    def on_release(self, point: Point) -> None:
        self.grip.drag(point)
        control, pressed = self.control_at(point), self.pressed
        if self.grip.dragged and self.grip.is_thrown:
            self._play(Move.parse(pressed))
        elif control and control.key == pressed and control.enabled and self.grip.is_tap:
            turn = self.turn
            control.action()
            if self.session.is_hot_seat and self.turn is not turn:
                self._last_click, self._click_age = Vector2(point), 0
        self.pressed = ""
        self.grip.let_go()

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
        elif not self._turn_controls():
            self._skip()
        elif key == pygame.K_p and self.prompt and not self.stage.is_guarded:
            self._play(PASS)
        elif key in CARD_KEYS:
            cards = [control for control in controls if control.look is Look.CARD]
            if CARD_KEYS[key] < len(cards) and not self.stage.is_guarded:
                cards[CARD_KEYS[key]].action()
        else:
            if key not in CONFIRM_KEYS:
                self.turn.refusal = ""
            super().on_key(key, shift)

    def set_aside(self) -> None:
        self.pressed = ""
        self.grip.let_go()
        if self.session.is_hot_seat:
            self.director.cover()
            self.stage.scenes[:] = [scene for scene in self.stage.scenes if not scene.is_private]
            self._new_turn()

    def back(self) -> None:
        self._take_back()

    def open_coach_help(self) -> None:
        if self.session.people and self.coach.is_on_duty:
            self.stage.open(CoachHelpScene(self.stage, self.coach))

    def _focus_on(self, key: str) -> None:
        if any(control.key == key for control in self.focusable()):
            self.focus = key

    def _skip(self) -> None:
        if self.director.wait is Wait.NOTHING and not self.stage.is_guarded:
            self.director.skip()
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
                self.grip.shake(move.card)
            return
        objection = self.coach.objection(view, move)
        if objection == "":
            self.coach.has_seen(view, move)
            self._commit(move)
            return
        turn.pending, turn.unconfirmed, turn.refusal = move, None, ""
        if objection:
            turn.objection, turn.advice, self.focus = objection, self.coach.advice(view), ""
            self.session.mark_hint()
            self.stage.guard()

    def _commit(self, move: Move) -> None:
        cards = own_cards(self.director.shot, self.layout)
        lifted = {card: self.grip.pose(card, pose) for card, pose in cards.items()}
        self._step(partial(self.director.play, move, lifted))()

    def _take_back(self) -> None:
        turn = self.turn
        if turn.advice:
            turn.advise(self.director.shot, turn.advice)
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
        undo, asker = self._step(self.director.undo), self.session.undoer
        if asker is not None and (others := self.session.undo_crosses()):
            vote = UndoVoteScene(self.stage, self.cast.name(asker), self.cast.listed(others), undo)
            self.stage.open(vote)
        else:
            undo()

    def _last_trick(self) -> None:
        self.stage.open(LastTrickScene(self.stage, self.session.public_view(), self.cast))

    def _score_sheet(self) -> None:
        self.stage.open(ScoreSheetScene(self.stage, self.session))
