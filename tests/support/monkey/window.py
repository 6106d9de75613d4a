"""The game under watch: every event goes through here, and the checks follow it."""

import random
from collections import Counter
from pathlib import Path
from typing import Any

import pygame

from game.jobs.thinker import Thinker
from game.storage.database import Database
from game.storage.settings import Settings, load_settings
from game.ui import routes
from game.ui.app.events import handle
from game.ui.app.manager import SceneManager
from game.ui.scenes.menu.welcome import ask_if_new
from game.ui.scenes.table.scene import TableScene
from game.ui.table.status import Wait
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import Control
from tests.support.monkey import Fault
from tests.support.monkey.leaks import AT_A_TABLE, LeakChecker
from tests.support.monkey.recording import RecordingCanvas, asked_once
from tests.support.monkey.sandbox import Clock, SlowExecutor
from tests.support.paper_voice import PaperVoice

DRAWN = 0.02  # of the frames in which nothing is new
PAINTED, PAINTED_AT_FIRST = 0.005, 2  # of the frames drawn, and of each scene's
PATIENCE = 90  # seconds with nothing to choose and nothing changing
OCCASIONS = {"daily": "days", "challenge": "challenges", "night": "games of a night"}


class Window:
    def __init__(self, folder: Path, clock: Clock, seed: int, errors: list[str]) -> None:
        self.folder, self.clock, self.errors = folder, clock, errors
        self.chooser = random.Random(f"{seed}/window")
        self.thinking, self.leak_checker = SlowExecutor(clock, self.chooser), LeakChecker()
        self.count, self.density, self.restarts = 0, 1, True
        self.events: Counter[str] = Counter()
        self.scenes: Counter[str] = Counter()  # frames drawn of each
        self.reached: set[str] = set()  # with the scenes that they are built on
        self.totals: Counter[str] = Counter()
        self.controls: list[Control] = []  # those that the keys can reach
        self._state: object = None
        self._still = 0.0
        self._played: tuple[object, int, bool] = (None, 0, False)
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))
        self.canvas = RecordingCanvas(pygame.Surface(theme.SMALLEST))
        self._start()

    def _start(self) -> None:
        database, thinker = Database(self.folder), Thinker(self.thinking)
        self.manager = SceneManager(self.canvas.surface, database, thinker, load_settings(database))
        self.manager.speaker.make_voice = PaperVoice
        self.manager.canvas = self.canvas
        self.manager.go(routes.Menu())
        ask_if_new(self.manager, database)
        self.totals["starts"] += 1
        self._look()

    def close(self) -> None:
        if self.manager.lobby:
            self.manager.lobby.close()
        self.manager.database.close()
        appearance.use(Settings())  # it outlives the manager

    @property
    def name(self) -> str:
        return type(self.manager.scene).__name__

    def resize(self, size: tuple[int, int], density: int) -> None:
        self.manager.canvas = self.canvas = RecordingCanvas(
            pygame.Surface((size[0] * density, size[1] * density))
        )
        self.density, self._state = density, None
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def forget_the_last(self) -> None:
        """Each of these keeps one scene or answer. That is no growth, but it may be large."""
        manager = self.manager
        manager.reader.lay_out(manager.scene, self.canvas)
        manager.speaker._forget()
        manager.thinker._asked.clear()

    def send(self, kind: int, **details: Any) -> None:
        self.count += 1
        self.events[pygame.event.event_name(kind)] += 1
        event = pygame.Event(kind, details)
        handle(self.manager, event, self.density)
        if kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._state = None  # so that a hand which wrongly stays open is drawn
        if kind != pygame.KEYUP:  # no scene hears of that
            self._look(event)

    def wait(self, seconds: float) -> None:
        self.count += 1
        self.events["Time"] += 1
        self.clock.seconds += seconds
        self.thinking.answer()
        self.manager.update(seconds)
        self._still = 0 if self.controls else self._still + seconds
        self._look()

    def _look(self, event: pygame.Event | None = None) -> None:
        manager = self.manager
        if not manager.running:
            self._come_back()
            return
        with asked_once(manager.scene):
            self._check(event)

    def _check(self, event: pygame.Event | None) -> None:
        manager = self.manager
        scene, table = manager.scene, manager.base
        self.controls = scene.focusable()
        is_phones_turn = isinstance(scene, TableScene) and scene.controller.wait is Wait.PHONE
        if not (self.controls or manager.is_moving or is_phones_turn):
            raise Fault(f"a dead end: in {self.name} nothing has the focus, and nothing moves")
        keys = {control.key for control in self.controls}
        self.leak_checker.follow(manager, keys, event)
        voice = manager.speaker.voice
        said = voice.heard() if isinstance(voice, PaperVoice) else None
        self.totals["things said"] += bool(said)
        self.leak_checker.listen(said)
        state: object = (scene, [(c.key, c.label, c.on) for c in self.controls], manager.notice)
        if isinstance(table, AT_A_TABLE):
            turn = table.table.turn
            state = (state, table.table.snapshot, turn.refusal, turn.advice)
        if isinstance(table, TableScene):
            self._count_play(table)
        if state != self._state:
            self._state, self._still = state, 0
            self._draw()
        elif self._still > PATIENCE and not is_phones_turn:
            raise Fault(f"a dead end: in {self.name} nothing has the focus, and nothing happens")
        elif self.chooser.random() < DRAWN:
            self._draw()
        if self.errors:
            raise Fault(f"the game logged an error: {self.errors[0]}")

    def _draw(self) -> None:
        paints = self.scenes[self.name] < PAINTED_AT_FIRST or self.chooser.random() < PAINTED
        self.scenes[self.name] += 1
        self.reached.update(kind.__name__ for kind in type(self.manager.scene).__mro__)
        self.totals["frames painted"] += paints
        self.totals["frames at twice the size"] += appearance.current.is_double
        self.canvas.watch(self.manager, paints)
        self.leak_checker.check(self.canvas)

    def _come_back(self) -> None:
        """After Quit. Without `restarts` the same objects live on, or growth could hide."""
        if self.restarts:
            self.close()
            self._start()
        else:
            self.manager.running = True
            self.manager.go(routes.Menu())
            self._look()

    def _count_play(self, table: TableScene) -> None:
        match = table.match
        hands, is_won = match._game.hands, match.is_over
        finished = len(hands) - (not hands[-1].is_over)
        last, last_finished, was_won = self._played
        if match is last:
            self.totals["hands"] += finished > last_finished
            if is_won and not was_won and match.occasion and match.occasion.kind in OCCASIONS:
                self.totals[OCCASIONS[match.occasion.kind]] += 1
            elif is_won and not was_won:
                self.totals["hot-seat games" if len(match.people) > 1 else "solo games"] += 1
                self.totals["games with house rules"] += has_house_rules(table)
        self._played = (match, finished, is_won)


def has_house_rules(table: TableScene) -> bool:
    rules = table.rules
    return rules != type(rules)(players=rules.players, target=rules.target)
