"""Choosing the rules and the names for a new game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import EuchreError
from game.engine.rules import PRESETS, SWITCHES, Rules
from game.session import seating
from game.session.session import Session
from game.session.setup import SETUP_KEY, load_setup
from game.store.record import Player
from game.ui import theme
from game.ui.controls import Control, Look, choices, columns, rows
from game.ui.paint.canvas import Canvas
from game.ui.rule_words import PRESET_WORDS
from game.ui.scene import CONFIRM_KEYS, Dialog

if TYPE_CHECKING:
    from game.ui.stage import Stage

SEAT_WORDS = ("You", "On your left", "Your partner", "On your right")


def start_game(stage: "Stage", rules: Rules, players: Sequence[Player]) -> None:
    try:
        stage.show_table(Session.start(stage.database, rules, players))
    except EuchreError as error:
        stage.tell(f"The game could not be started: {error}")


class NewGameScene(Dialog):
    title = "New game"
    size = (860, 470)

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.setup = load_setup(stage.database)
        self.edited = ""  # the field being typed in; in any other, typing replaces the name

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def is_typing(self) -> bool:
        return self.focus.startswith("name:")

    def controls(self) -> list[Control]:
        left, right = columns(self.body, 2, gap=40)
        setup = self.setup
        cancel, start = columns(self.footer.inflate(-380, 0), 2)
        controls = [
            Control("start", start, "Deal", self._start),
            Control("back", cancel, "Back", self.back),
        ]
        places = rows(FRect(left.x + 120, left.y + 26, left.w - 120, 48), 4, gap=16)
        for seat, place in enumerate(places):
            key, default = f"name:{seat}", seating.default_name(seat, seat == 0)
            name, selected = setup.names[seat], key != self.edited
            controls.append(Control(key, place, name, lambda: None, Look.FIELD, default, selected))
        line = FRect(right.x, right.y + 26, right.w, 48)
        presets = {name: PRESET_WORDS[name][0] for name in PRESETS}
        targets = {target: str(target) for target in SWITCHES["target"]}
        stick = partial(self._switch, "stick_the_dealer", not self.rules.stick_the_dealer)
        return [
            *controls,
            *choices("preset", line, presets, setup.preset, self._choose_preset),
            *choices(
                "target",
                line.move(0, 138),
                targets,
                self.rules.target,
                partial(self._switch, "target"),
            ),
            Control(
                "stick",
                line.move(0, 204).inflate(0, 8),
                "Stick the dealer",
                stick,
                Look.SWITCH,
                "The dealer may not pass twice",
                self.rules.stick_the_dealer,
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        left, right = columns(self.body, 2, gap=40)
        for heading, x, y in (
            ("PLAYERS", left.x, 10),
            ("RULES", right.x, 10),
            ("GAME TO", right.x, 148),
        ):
            canvas.text(heading, (x, left.y + y), theme.CAPTION, theme.MUTED)
        for seat, words in enumerate(SEAT_WORDS):
            canvas.text(
                words, (left.x, left.y + 50 + 64 * seat), theme.LABEL, theme.SIDES[seat % 2]
            )
        summary = PRESET_WORDS[self.setup.preset][1]
        canvas.paragraph(summary, (right.x, right.y + 84), right.w, theme.SMALL, theme.MUTED)

    def on_text(self, letters: str) -> None:
        if self.is_typing:
            self._rename(self._typed() + "".join(filter(str.isprintable, letters)))

    def on_key(self, key: int, shift: bool = False) -> None:
        if self.is_typing and key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._rename(self._typed()[:-1])
        elif self.is_typing and key in CONFIRM_KEYS:
            self.focus = self.focus if key == pygame.K_SPACE else "start"
        else:
            super().on_key(key, shift)
        if self.focus != self.edited:
            self.edited = ""

    def _typed(self) -> str:
        return self.setup.names[int(self.focus[-1])] if self.edited == self.focus else ""

    def _rename(self, name: str) -> None:
        self.setup.names[int(self.focus[-1])] = name[: seating.LONGEST_NAME]
        self.edited = self.focus

    def _choose_preset(self, name: str) -> None:
        self.setup = replace(self.setup, preset=name)

    def _switch(self, name: str, value: object) -> None:
        self.setup.switches[name] = str(value)

    def _start(self) -> None:
        self.stage.remember(SETUP_KEY, self.setup)
        start_game(self.stage, self.rules, self.setup.players)
