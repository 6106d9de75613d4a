"""Drives the game with real mouse and key events on a clock of its own, for tests and tools."""

import os
import random
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.coach.lessons import Lesson
from game.coach.puzzles import Puzzle
from game.coach.rounds import Round
from game.engine.game import Game
from game.engine.moves import PASS
from game.engine.public_state import Phase
from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match import Match
from game.records.record import Player, Record
from game.records.seating import YOU, seat_players
from game.storage.database import Database
from game.storage.settings import load_settings
from game.ui import routes
from game.ui.app.events import handle
from game.ui.app.manager import SceneManager
from game.ui.scenes.learn.exercise import ExerciseScene
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.scenes.learn.puzzle import PuzzleRunner, PuzzleScene
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.scene import TableScene
from game.ui.table.table import Table
from game.ui.toolkit import appearance
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.host import BLOCK_SECONDS
from game.ui.toolkit.paint.canvas import Canvas, Point
from tests.support.paper_voice import PaperVoice
from tests.support.sketch import sketch


class AtOnce(Executor):
    """Bots answer within the frame, so that every run is the same."""

    def submit(self, work: Callable[..., Any], /, *args: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(work(*args, **named))
        return future


def seated(rules: Rules, seats: list[str] | None) -> tuple[Player, ...]:
    """By default every bot is `steady`, which is quick."""
    return seat_players(rules, seats or [YOU] + ["steady"] * (rules.players - 1))


def find_game(rules: Rules, wanted: Callable[[View], object]) -> Game:
    """Moves are random, so that rare positions come up whatever the bots would do."""
    chooser = random.Random(0)
    for seed in range(300):
        game = Game.start(rules, seed)
        while not game.is_over:
            hand = game.hand
            if hand.is_over:
                game = game.next_hand()
            elif hand.phase in (Phase.PLAY, Phase.DISCARD):
                game = game.after(chooser.choice(hand.legal_moves()))
            else:
                moves = hand.legal_moves()
                weights = [0.25 if m.alone else 8 if m == PASS else 1 for m in moves]
                game = game.after(chooser.choices(moves, weights)[0])
            if wanted(game.hand.view(0)):
                return game
    raise LookupError("no game reached that position")


def spot_on(manager: SceneManager, control: Control) -> Point:
    """Scrolls to it if need be. In a fan, only a card's left side is free."""
    if appearance.current.is_double:
        manager.reader.lay_out(manager.scene, manager.canvas)
        manager.reader.reveal(control.key)
        control = next((c for c in manager.reader.controls() if c.key == control.key), control)
    return control.rect.centerx - 25 * (control.look is Look.CARD), control.rect.centery


class Driver:
    def __init__(self, home: Path, size: tuple[int, int] = (1024, 640), speed: str = "instant"):
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["EUCHRE_LISTEN"] = "127.0.0.1:0"
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))
        pygame.event.clear()
        self.database = Database(home, memory_fallback=True)
        self.thinker = Thinker(AtOnce())
        # Here thinking takes up the frame, so the coach does it only when asked.
        stored = load_settings(self.database)
        settings = replace(stored, speed=speed or stored.speed, think_ahead=False)
        self.manager = SceneManager(pygame.Surface(size), self.database, self.thinker, settings)
        self.manager.speaker.make_voice = PaperVoice  # type: ignore[assignment]
        self.manager.go(routes.Menu())
        self.rest()

    @property
    def table_scene(self) -> TableScene | ExerciseScene:
        assert isinstance(self.manager.base, TableScene | ExerciseScene)
        return self.manager.base

    @property
    def table(self) -> Table:
        return self.table_scene.table

    @property
    def match(self) -> Match:
        return self.table_scene.match

    def start(self, rules: Rules, seed: int, seats: list[str] | None = None) -> None:
        self.manager.go(routes.Table(Match.start(self.database, rules, seated(rules, seats), seed)))

    def start_lesson(self, lesson: Lesson, part: int = 0) -> None:
        scene = LessonScene(self.manager, self.database, lesson, part)
        self.manager.go(scene)

    def practice(self, round_: Round) -> PuzzleRunner:
        leave = partial(self.manager.go, routes.Menu())
        return PuzzleRunner(self.manager, self.thinker, round_, leave)

    def solved(self, round_: Round, puzzle: Puzzle) -> PuzzleScene:
        """The scene for a puzzle whose answer is already known."""
        scene = PuzzleScene(self.practice(round_), puzzle.view)
        scene.puzzle = puzzle
        return scene

    def drop(self, path: Path) -> None:
        handle(self.manager, pygame.Event(pygame.DROPFILE, file=str(path)))

    def reach(
        self, rules: Rules, wanted: Callable[[View], object], seats: list[str] | None = None
    ) -> None:
        """Open a saved game at the first position in which seat 0's view is as wanted."""
        self.open_game(find_game(rules, wanted), seats)

    def open_game(self, game: Game, seats: list[str] | None = None) -> None:
        record = Record(game, seated(game.rules, seats))
        self.manager.go(routes.Table(Match.resume(self.database, self.database.add(record))))
        self.table.controller.timeline.skip()
        self.rest()

    def resize(self, size: tuple[int, int]) -> None:
        self.manager.canvas = Canvas(pygame.Surface(size))

    def send(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, details))
        for event in pygame.event.get():
            handle(self.manager, event)

    def rest(self) -> None:
        """Wait as long as a person does between two gestures."""
        self.manager.update(BLOCK_SECONDS + 0.01)

    def until(self, done: Callable[[], object], step: float = 0.05) -> float:
        """Let time pass until something is so, and return how long that took."""
        for frame in range(20_000):
            if done():
                return frame * step
            self.manager.update(step)
        raise TimeoutError("the game does not move on")

    def settle(self) -> None:
        """Wait until the game wants something from a person."""

        def is_ready() -> object:
            scene = self.manager.scene
            if isinstance(scene, GameOverScene) and scene.is_celebrating:
                self.key(pygame.K_SPACE)  # every frame of it would grade a move, which is slow
                self.rest()
            return scene.focused() and not self.manager.is_input_blocked

        self.until(is_ready)

    def key(self, key: int) -> None:
        self.send(pygame.KEYDOWN, key=key, mod=0)
        self.send(pygame.KEYUP, key=key, mod=0)

    def mouse(self, kind: int, point: Point) -> None:
        canvas = self.manager.canvas
        self.send(kind, pos=(canvas.pixels(point[0]), canvas.pixels(point[1])), button=1)

    def click_at(self, point: Point) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point)

    def control(self, key: str) -> Control:
        return {control.key: control for control in self.manager.scene.controls()}[key]

    def spot(self, key: str) -> Point:
        """A point of a control that nothing covers."""
        return spot_on(self.manager, self.control(key))

    def click(self, key: str) -> None:
        self.click_at(self.spot(key))
        self.rest()

    def picture(self) -> pygame.Surface:
        self.manager.draw()
        return self.manager.canvas.surface

    def draw(self) -> None:
        """Everything but the pixels, for a test that only needs drawing not to fail."""
        sketch(self.manager)

    def looks_like(self, other: "Driver") -> bool:
        """Pixel for pixel. They are painted only if their sketches differ."""
        if sketch(self.manager) == sketch(other.manager):
            return True
        return self.picture().get_buffer().raw == other.picture().get_buffer().raw
