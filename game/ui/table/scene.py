"""The table scene: it turns clicks and keys into moves."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ai.book import Advice
from game.engine.cards import Card
from game.engine.errors import IllegalMove
from game.engine.moves import PASS, Move
from game.engine.rules import Rules
from game.engine.table import Phase
from game.engine.view import View
from game.session.session import Session
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.paint.canvas import Canvas, Point, Pose, centred
from game.ui.scene import CONFIRM_KEYS, Scene
from game.ui.scenes.game_over import GameOverScene
from game.ui.scenes.last_trick import LastTrickScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.score_sheet import ScoreSheetScene
from game.ui.table.director import Director
from game.ui.table.grip import Grip
from game.ui.table.layout import LIFT, Layout
from game.ui.table.painter import paint_table
from game.ui.table.prompts import Prompt, prompt_for
from game.ui.table.shot import Zone
from game.ui.words import Cast

if TYPE_CHECKING:
    from game.ui.stage import Stage

CARD_KEYS = {pygame.K_1 + n: n for n in range(6)} | {pygame.K_KP1 + n: n for n in range(6)}
SHORTCUTS = {pygame.K_h: "hint", pygame.K_u: "undo", pygame.K_l: "last", pygame.K_ESCAPE: "menu"}


class TableScene(Scene):
    def __init__(self, stage: "Stage", session: Session) -> None:
        super().__init__(stage)
        self.session, self.cast = session, Cast(session.rules, session.players)
        self.director, self.grip = Director(stage, session), Grip()
        self._new_turn()

    def _new_turn(self) -> None:
        self.focus, self.pressed, self.refusal, self.going_alone = "", "", "", False
        self.advice: Advice | None = None
        self.grip.let_go()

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
        awaited = self.director.awaits_move
        return prompt_for(self.view, self.cast, self.going_alone) if awaited else None

    @property
    def chosen_card(self) -> Card | None:
        """The card that Enter would play."""
        control = self.focused()
        return Move.parse(control.key).card if control and control.look is Look.CARD else None

    @property
    def is_moving(self) -> bool:
        director = self.director
        return director.is_moving or director.is_finished or self.grip.is_moving(self.chosen_card)

    def paint(self, canvas: Canvas) -> None:
        paint_table(canvas, self)

    def update(self, seconds: float) -> None:
        self.director.update(seconds)
        self.grip.update(seconds, self.chosen_card, instant=not self.stage.pace)
        if self.director.is_finished and self.session.people:
            self.stage.open(GameOverScene(self.stage, self.session))
        elif self.director.is_finished:
            self.stage.quit()

    def controls(self) -> list[Control]:
        return self._turn_controls() + self._toolbar()

    def _turn_controls(self) -> list[Control]:
        director, layout = self.director, self.layout
        if director.shows_result:
            place = centred((layout.x, layout.banner.bottom - 43), 200, theme.BUTTON_HEIGHT)
            label = "Next hand" if self.session.winner is None else "Final score"
            return [] if director.is_finished else [Control("next", place, label, self._move_on)]
        if prompt := self.prompt:
            return prompt.controls(layout, self._play, self.going_alone, self._toggle_alone)
        if not director.awaits_move:
            return []
        verb, controls = self.view.legal_moves()[0].verb, []
        for card, pose in self._own_cards().items():
            move = Move(verb, (card,))
            reach = pose.nudged(0, -LIFT / 2).rect.inflate(0, LIFT)
            play = partial(self._play, move)
            controls.append(
                Control(str(move), reach, card.label, play, Look.CARD, angle=pose.angle)
            )
        return controls

    def _toolbar(self) -> list[Control]:
        stage, session, view = self.stage, self.session, self.view
        buttons = (
            ("hint", "Hint", self._hint, self.director.awaits_move),
            ("undo", "Undo", self._undo, session.can_undo),
            ("last", "Last trick", self._last_trick, bool(view.tricks)),
            ("menu", "Menu", lambda: stage.open(PauseScene(stage, session)), True),
        )
        return [
            Control(key, place, label, action, enabled=enabled)
            for (key, label, action, enabled), place in zip(
                buttons, self.layout.toolbar, strict=True
            )
        ]

    def _own_cards(self) -> dict[Card, Pose]:
        shot, layout = self.director.shot, self.layout
        slots = (slot for slot in shot.slots if slot.zone is Zone.HAND)
        return {slot.card: layout.pose(slot, shot) for slot in slots if slot.card}

    def focusable(self) -> list[Control]:
        """Legal cards only, and Pass first. While the table moves, Enter skips ahead."""
        turn = self._turn_controls()
        if not turn:
            return []
        legal = set(map(str, self.view.legal_moves()))
        turn = [
            control for control in turn if control.look is not Look.CARD or control.key in legal
        ]
        turn.sort(key=lambda control: control.key != str(PASS))
        if self.view.phase is Phase.DISCARD:
            turn.reverse()  # start from the end away from the trumps
        return turn + [control for control in self._toolbar() if control.enabled]

    def on_move(self, point: Point) -> None:
        self.grip.drag(point)
        control = self.control_at(point)
        if control and control.look is Look.CARD and not self.pressed:
            self._focus_on(control.key)

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        control = self.control_at(point)
        if control and control.look is Look.CARD:
            self._focus_on(control.key)
            self.grip.take(Move.parse(control.key).card, point)
        elif control is None and self.layout.score_panel(self.rules.sides).collidepoint(point):
            self._score_sheet()
        elif control is None:
            self._skip()

    def on_release(self, point: Point) -> None:
        self.grip.drag(point)
        control, pressed = self.control_at(point), self.pressed
        if self.grip.dragged and self.grip.is_thrown:
            self._play(Move.parse(pressed))
        elif control and control.key == pressed and control.enabled and self.grip.is_tap:
            control.action()
        self.pressed = ""
        self.grip.let_go()

    def on_key(self, key: int, shift: bool = False) -> None:
        controls = self.controls()
        if key in SHORTCUTS:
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
                self.refusal = ""
            super().on_key(key, shift)

    def set_aside(self) -> None:
        self.pressed = ""
        self.grip.let_go()

    def _focus_on(self, key: str) -> None:
        if any(control.key == key for control in self.focusable()):
            self.focus = key

    def _skip(self) -> None:
        if not self._turn_controls():
            self.director.skip()
            self.stage.guard()

    def _play(self, move: Move) -> None:
        lifted = {card: self.grip.pose(card, pose) for card, pose in self._own_cards().items()}
        try:
            self.director.play(move, lifted)
        except IllegalMove as refusal:
            self.refusal = str(refusal)
            if move.cards:
                self.grip.shake(move.card)
        else:
            self._new_turn()
            self.stage.guard()

    def _move_on(self) -> None:
        self.director.move_on()
        self._new_turn()
        self.stage.guard()

    def _toggle_alone(self) -> None:
        self.going_alone = not self.going_alone

    def _hint(self) -> None:
        self.advice = self.advice or self.session.hint()
        self.focus, self.going_alone = str(self.advice.move), self.advice.move.alone

    def _undo(self) -> None:
        self.director.undo()
        self._new_turn()
        self.stage.guard()

    def _last_trick(self) -> None:
        self.stage.open(LastTrickScene(self.stage, self.view, self.cast))

    def _score_sheet(self) -> None:
        self.stage.open(ScoreSheetScene(self.stage, self.session))
