"""What the monkey does: it presses, waits, plays whole games, and must get back to the menu."""

import random
from collections.abc import Callable
from contextlib import suppress

import msgspec
import pygame

from game.ai.levels import LEVELS
from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES, Rules
from game.storage.aids import Aids, save_aids
from game.storage.setup import SETUP_KEY, Setup
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.table.scene import TableScene
from game.ui.toolkit.controls import Control, Look
from tests.support.driver import spot_on
from tests.support.monkey import Fault
from tests.support.monkey.gestures import Gestures
from tests.support.monkey.steering import Explorer, place_of
from tests.support.monkey.window import Window

GAMES = ("solo games", "hot-seat games", "games with house rules")
TOOLBAR = ("hint", "undo", "last", "menu", "leave", "phones")
STEPS_TO_MENU = 25
LONGEST_GAME = 2500


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self.window, self.chooser = window, random.Random(f"{seed}/errands")
        self.gestures, self.explorer = Gestures(window, self.chooser), Explorer(self.chooser)

    def go_to_menu(self) -> None:
        """By Esc and the pause menu alone."""
        window = self.window
        for _ in range(STEPS_TO_MENU):
            if isinstance(window.manager.scene, MenuScene):
                return
            if not self._press(lambda control: control.label == "Main menu"):
                self.gestures.key(pygame.K_ESCAPE)
                window.wait(1)
        raise Fault(f"a dead end: there is no way from {window.name} to the menu")

    def play_a_game(self, events: int = LONGEST_GAME) -> None:
        """It ends on the final score, unless a stray click has led elsewhere."""
        window = self.window
        self.go_to_menu()
        self.set_up(min(GAMES, key=window.totals.__getitem__))
        self.press("new", "start")
        table, until = window.manager.scene, window.count + events
        if not isinstance(table, TableScene):
            raise Fault(f"a dead end: New game and Deal lead to {window.name}")
        while window.manager.base is table and window.count < until:
            luck = self.chooser.random()
            if window.manager.scene is not table:
                if table.match.is_over:
                    return
                self.leave_dialog()
            elif luck < 0.12:
                self.gestures.anything(stay=True)
            elif not window.controls:
                self.let_time_pass()
            elif luck < 0.24:
                self.try_something()
            else:
                first = self.moves[: 1 if luck < 0.5 else None]  # often a pass, so bids go round
                self.gestures.use(self.chooser.choice(first))

    @property
    def moves(self) -> list[Control]:
        return [control for control in self.window.controls if control.key not in TOOLBAR]

    def move_on(self) -> None:
        """The first control, unless it may lead back here: a renege, or the tutor's advice."""
        moves = self.moves
        onward = [c for c in moves if c.look is Look.CARD or c.key == "play-on"]
        self.gestures.use(self.chooser.choice(onward or moves[:1]))

    def leave_dialog(self) -> None:
        window = self.window
        if window.name != "PauseScene" and len(window.manager.scenes) == 2 and self._is_curious():
            self.try_something(but=("play",))
        else:
            self.gestures.key(pygame.K_ESCAPE)

    def _is_curious(self) -> bool:
        return bool(self.window.controls) and self.chooser.random() < 0.6

    def try_something(self, but: tuple[str, ...] = ()) -> None:
        if offered := [control for control in self.window.controls if control.key not in but]:
            self.use(self.explorer.choose(place_of(self.window), offered))
        else:
            self.let_time_pass()

    def use(self, control: Control) -> None:
        self.explorer.note(self.window.name, place_of(self.window), control)
        self.gestures.use(control)

    def let_time_pass(self) -> None:
        self.window.wait(self.chooser.choice((0.1, 0.6, 2, 2)))

    def press(self, *keys: str) -> None:
        """In turn, those that are on offer."""
        for key in keys:
            self._press(lambda control, key=key: control.key == key)

    def _press(self, wanted: Callable[[Control], bool]) -> bool:
        if self.window.manager.is_input_blocked:
            self.window.wait(1)
        control = next(filter(wanted, self.window.controls), None)
        if control:
            self.gestures.click(spot_on(self.window.manager, control))
        return control is not None

    def set_up(self, kind: str) -> None:
        """Store a table as though it were the last one chosen, which New game then offers."""
        pick, database = self.chooser, self.window.manager.database
        rules = Rules(players=pick.choice((2, 3, 4, 4, 4)), target=5)
        if kind == "games with house rules":
            for name in pick.sample(sorted(SWITCHES.keys() - {"players", "target"}), 10):
                with suppress(RulesConflict):
                    rules = rules.with_switches({name: pick.choice(SWITCHES[name].values[1:])})
        is_shared = kind == "hot-seat games" or (kind != "solo games" and pick.random() < 0.4)
        people = pick.sample(rules.seats, pick.randint(2, rules.players) if is_shared else 1)
        levels = pick.choices(LEVELS, (3, 3, 3, 1), k=2)
        setup = Setup(
            person_seats=sorted(people), partner_level=levels[0], opponent_level=levels[1]
        )
        setup.use(rules)
        database.put_setting(SETUP_KEY, msgspec.to_builtins(setup))
        for seat in people:
            ladder, tracker, notes, terms = (pick.random() < 0.4 for _ in range(4))
            aids = Aids(ladder, tracker, notes, terms, tutor=pick.random() < 0.12)
            save_aids(database, setup.players[seat].name, aids)
        self.window.manager.change_setting("think_ahead", pick.random() < 0.08)

    def choose_settings(self, is_double: bool, speaks: bool) -> None:
        """At the menu, or the text size would be one person's own."""
        self.go_to_menu()
        manager, pick = self.window.manager, self.chooser
        size = pick.choices(("normal", "large", "largest"), (17, 1, 6))[0]
        manager.change_setting("text_size", "double" if is_double else size)
        manager.change_setting("speech", speaks)
        self.window.send(pygame.MOUSEBUTTONUP, pos=(-1, -1), button=1)  # it may still be held
