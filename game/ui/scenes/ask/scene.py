"""The screen for asking about a hand: it joins the state, the controls and the drawing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.storage.database import Database, StoreError
from game.storage.rule_sets import offered_presets, saved_sets
from game.storage.setup import load_setup
from game.text.rule_words import set_title
from game.ui import routes
from game.ui.scenes.ask import copy_and_keep, drawing, words
from game.ui.scenes.ask.answers import Answers
from game.ui.scenes.ask.buttons import Buttons
from game.ui.scenes.ask.entry import Entry
from game.ui.scenes.ask.layout import AskLayout
from game.ui.scenes.ask.lists import KeptHandsScene, RuleListScene
from game.ui.scenes.ask.state import AskState
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, button_places
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, Scene

HOUSE_RULES = "House rules"
RANK_KEYS = {ord(key): key.upper() for key in "789tjqka"} | {pygame.K_0: "T", pygame.K_1: "T"}
RANK_KEYS |= {getattr(pygame, f"K_KP{digit}"): RANK_KEYS[ord(digit)] for digit in "78901"}
SHIFT_KEYS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
SUIT_KEYS = {ord(key): key.upper() for key in "cdhs"}
SHORTCUTS = {
    pygame.K_p: "bid:pass",
    pygame.K_u: "take-back",
    pygame.K_BACKSPACE: "take-back",
    pygame.K_x: "card:XX",
}
CTRL_SHORTCUTS = {pygame.K_c: "copy", pygame.K_v: "paste", pygame.K_z: "take-back"}


class AskScene(Scene):
    shortcuts = SHORTCUTS

    def __init__(self, host: Host, database: Database, thinker: Thinker, view: View | None) -> None:
        super().__init__(host)
        self.database, self.answers = database, Answers(thinker)
        self.state = AskState(Entry.of(view) if view else Entry(load_setup(database).rules))
        self._typed_rank = ""
        saved: dict[str, Rules] = {}
        with suppress(StoreError):  # New game reports it
            saved = saved_sets(database)
        self._rule_sets = {set_title(n): r for n, r in offered_presets(saved).items()} | saved
        self._offer(self.rules)

    @property
    def rules(self) -> Rules:
        return self.state.entry.rules

    @property
    def layout(self) -> AskLayout:
        return AskLayout(self.host.rect, self.rules)

    @property
    def is_moving(self) -> bool:
        return self.answers.is_busy

    def update(self, seconds: float) -> None:
        self.answers.work([*filter(None, [self.state.question]), *self.state.decisions])

    def show(self, view: View) -> None:
        self.state.use(Entry.of(view))
        self._offer(view.rules)

    def _offer(self, rules: Rules) -> None:
        """Rules with no name stay in the list, so that there is a way back to them."""
        if rules not in self._rule_sets.values():
            is_taken = HOUSE_RULES in self._rule_sets
            self._rule_sets["This hand’s rules" if is_taken else HOUSE_RULES] = rules

    def controls(self) -> list[Control]:
        layout = self.layout
        buttons = Buttons(self.state, layout)
        return [
            *buttons.bids(),
            *buttons.grades(self.answers),
            *buttons.deck(),
            *buttons.change(),
            *buttons.own_cards(),
            *buttons.plates(),
            *self._advice_buttons(layout),
            *buttons.seats(),
            *buttons.scores(),
            self._rules_button(layout),
            *self._footer(layout),
        ]

    def _rules_button(self, layout: AskLayout) -> Control:
        title = next(title for title, rules in self._rule_sets.items() if rules == self.rules)

        def choose(rules: Rules) -> None:
            self.state.use(self.state.entry.with_rules(rules))

        def open_list() -> None:
            self.host.open(RuleListScene(self.host, self._rule_sets, title, choose))

        place = layout.rules_button
        return Control("rules", place, text.shorten(title, theme.LABEL, place.w - 12), open_list)

    def _advice_buttons(self, layout: AskLayout) -> list[Control]:
        question = self.state.question
        answer = question and self.answers.to(question)
        if not question or not answer or answer.appraisal.is_forced:
            return []
        best = answer.appraisal.best.move
        other = question.made
        if other in (None, best):  # the first that is clearly worse, or else the first that is tied
            rivals = (option for option in answer.appraisal.options if option.move != best)
            other = min(rivals, key=lambda option: option.is_close).move
        names = words.player_names(question.view)
        more, why_not = button_places(layout.note_buttons, ["More", "Why not…?"])
        advice = partial(routes.Advice, question.view, names, answer.appraisal)
        return [
            self.link("advice", more, "More", advice(best)),
            self.link("why-not", why_not, "Why not…?", advice(other)),
        ]

    def _footer(self, layout: AskLayout) -> list[Control]:
        host, state, entry = self.host, self.state, self.state.entry
        view, is_begun = entry.view, bool(entry.own_cards)
        fresh = Entry(entry.rules, entry.seat, entry.score)
        buttons: list[tuple[str, str, Callable[[], object], bool]] = [
            ("back", "Back", self.back, True),
            ("take-back", "Take back", lambda: state.use(entry.taken_back()), is_begun),
            ("clear", "New hand", lambda: state.use(fresh), is_begun),
            ("copy", "Copy", partial(copy_and_keep.copy, host, view), bool(view)),
            ("paste", "Paste", partial(copy_and_keep.paste, host, self.show), True),
            ("keep", "Keep", partial(copy_and_keep.keep, host, self.database, view), bool(view)),
            ("kept", "Kept hands", self._open_kept, True),
        ]
        places = button_places(layout.footer, [label for _, label, _, _ in buttons])
        return [
            Control(key, place, label, action, enabled=enabled)
            for (key, label, action, enabled), place in zip(buttons, places, strict=True)
        ]

    def _open_kept(self) -> None:
        self.host.open(KeptHandsScene(self.host, self.database, self.show))

    def on_ctrl_key(self, key: int) -> None:
        self._typed_rank = ""
        self.activate(CTRL_SHORTCUTS.get(key, ""))

    def on_key(self, key: int, shift: bool = False) -> None:
        if key in SHIFT_KEYS:  # a card may be typed in capitals
            return
        rank, self._typed_rank = self._typed_rank, ""
        if key in RANK_KEYS:
            self._typed_rank = RANK_KEYS[key]
        elif key in SUIT_KEYS and rank:
            self.activate(f"card:{rank}{SUIT_KEYS[key]}")
        else:
            super().on_key(key, shift)

    def paint(self, canvas: Canvas) -> None:
        layout, state, focused = self.layout, self.state, self.focused()
        focus = focused.key if focused and self.is_on_top else ""
        canvas.felt()
        drawing.draw_settings(canvas, layout, state)
        drawing.draw_hand(canvas, layout, state, focus)
        drawing.draw_seats(canvas, layout, state, focus)
        has_buttons = bool(self._advice_buttons(layout))
        drawing.draw_note(canvas, layout, words.note(state, self.answers), has_buttons)
        drawing.draw_prompt(canvas, layout, state)
        if not state.shows_grades:
            drawing.draw_deck(canvas, layout, state, focus)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.state.shows_grades and not canvas.reflows:
            drawing.draw_grade_marks(canvas, self.layout, self.state.decisions, self.answers)
