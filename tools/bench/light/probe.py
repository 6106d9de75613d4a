"""The real game at 1920×1080, playing itself and timing its own loop. It prints what it found."""

import argparse
import time
from collections.abc import Callable
from datetime import date
from typing import Any

import psutil
import pygame

from game.ai import book
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.night import tables
from game.match.night.guests import GuestList
from game.paths import data_folder
from game.records.night import Night
from game.records.record import Player
from game.records.seating import seat_players
from game.storage import saved_nights
from game.storage.database import Database
from game.storage.settings import Settings
from game.ui import routes
from game.ui.app.loop import FRAME, Loop
from game.ui.app.manager import SceneManager
from game.ui.app.window import open_window
from game.ui.scenes.table.scene import TableScene
from game.ui.table.controller import TableController
from game.ui.table.status import Wait
from game.ui.toolkit.controls import Look
from tools.bench.light.screen import megabytes

SIZE = (1920, 1080)


class Probe:
    def __init__(self, speed: str) -> None:
        self.window = open_window(SIZE)
        self.manager = SceneManager(
            self.window.get_surface(),
            Database(data_folder(), memory_fallback=True),
            Thinker(),
            Settings(speed=speed),
        )
        self.loop = Loop(self.window, self.manager)
        self.manager.go(routes.Menu())
        for _ in range(90):  # as long as it takes to find New game
            self.frame()

    def deal(self, seed: int, opponents: str) -> TableController:
        players = seat_players(Rules(), ["You", opponents, "expert", opponents])
        return self._show(Match.start(self.manager.database, Rules(), players, seed))

    def _show(self, match: Match) -> TableController:
        self.manager.go(routes.Table(match))
        assert isinstance(self.manager.scene, TableScene)
        self.wake()
        return self.manager.scene.controller

    def wake(self) -> None:
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))

    def frame(self, length: float = FRAME) -> float:
        """The seconds of work."""
        start = time.perf_counter()
        self.loop.frame()
        seconds = time.perf_counter() - start
        time.sleep(max(0, length - seconds))
        return seconds

    def click(self) -> tuple[float, bool]:
        """On what has the focus. Also says whether the very next frame looks different."""
        control, canvas = self.manager.scene.focused(), self.manager.canvas
        assert control
        x, y = control.rect.centerx - 25 * (control.look is Look.CARD), control.rect.centery
        before = hash(canvas.surface.get_buffer().raw)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            place = (canvas.pixels(x), canvas.pixels(y))
            pygame.event.post(pygame.Event(kind, pos=place, button=1))
        return self.frame(), hash(self.manager.canvas.surface.get_buffer().raw) != before

    def play(self, seconds: float) -> dict[str, Any]:
        """Against three Experts, at normal speed. Only frames in which something moves count."""
        frames, shown, memory, seed = [], [], [], 1
        controller, end = self.deal(seed, "expert"), time.monotonic() + seconds
        while time.monotonic() < end or controller.wait is not Wait.MOVE:
            if controller.wait is Wait.END:
                controller = self.deal(seed := seed + 1, "expert")
            elif self.manager.is_moving:
                frames.append(self.frame())
            elif self.manager.is_input_blocked:
                self.frame()
            else:
                memory.append(megabytes(psutil.Process()))
                work, has_changed = self.click()
                frames.append(work)
                shown.append(has_changed)
        drag = [self.drag(step) for step in range(200)]
        return {"frames": frames, "clicks": shown, "memory": memory, "drag": drag}

    def drag(self, step: int) -> float:
        self.window.size = (SIZE[0] - 8 * (step % 100), SIZE[1] - 4 * (step % 100))
        return self.frame()

    def games(self, count: int) -> list[tuple[float, float]]:
        """The memory after each, with an Expert partner. The book plays for the person."""
        self.manager.change_setting("think_ahead", False)
        memory = []
        for seed in range(count):
            self._play_by_the_book(self.deal(seed, "steady"))
            memory.append(megabytes(psutil.Process()))
        return memory

    def night(self, rounds: int) -> list[tuple[float, float]]:
        """The memory after each hand of a night for twelve, with its grading and other tables."""
        guests, database = GuestList.around([Player("You")]), self.manager.database
        guests.resize(12)
        night = Night.start("probe", date.today(), Rules(), guests.players, guests.rounds, 1)
        saved_nights.save(database, night)
        memory = []
        for _ in range(rounds):
            (table,) = night.to_play(with_people=True)
            controller = self._show(tables.sit_down(database, night, table))
            self._play_by_the_book(controller, lambda: memory.append(megabytes(psutil.Process())))
            night = self._wait_for_other_tables(night)
        return memory

    def _wait_for_other_tables(self, night: Night) -> Night:
        database, played = self.manager.database, night.rounds_played
        while night.rounds_played == played:
            self.wake()
            self.frame(0.1)
            saved = saved_nights.find(database, night.key)
            night = tables.collect_results(database, saved or night)
        return night

    def _play_by_the_book(
        self, controller: TableController, after_hand: Callable[[], None] = lambda: None
    ) -> None:
        while controller.wait is not Wait.END:
            if controller.wait is Wait.MOVE:
                controller.play(book.choose(controller.snapshot.view))
            elif controller.wait is Wait.RESULT:
                after_hand()
                controller.move_on()
            self.wake()
            self.frame(0.004)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("play", "games", "night"))
    parser.add_argument("amount", type=int, help="seconds, games or rounds")
    args = parser.parse_args()
    probe = Probe("normal" if args.task == "play" else "instant")
    try:
        print(getattr(probe, args.task)(args.amount))
    finally:
        probe.manager.thinker.close()
