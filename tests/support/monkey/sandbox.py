"""Puts chance, the clock, background thinking and the disk under the monkey's control."""

import importlib
import logging
import os
import pkgutil
import random
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, chdir, contextmanager
from datetime import date, datetime, tzinfo
from functools import cache, lru_cache, partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import patch

import pygame

import game
from game.ai import cast
from game.ai.expert import player
from game.coach import measuring, puzzle_search, puzzles
from game.coach.appraisal import Appraisal
from game.engine.view import View
from game.match.daily.par import played_by
from game.ui.scenes.backup import waiting
from game.ui.toolkit.paint import system_fonts, text

LAYOUTS = 32  # for the coach; with fewer it would hardly ever be sure of a mistake
PUZZLE_LAYOUTS = 60  # with fewer, most tries at a puzzle would be in vain
FRESH_DRILLS = 0.05  # the rest are the last one of their kind over again
BOT_DELAYS, OTHER_DELAYS = (0, 0, 0, 0, 1, 4), (0, 3, 6, 9)  # seconds
FIRST_DAY = 1_800_000_000.0
FOLDERS = (
    *("HOME", "USERPROFILE", "EUCHRE_HOME"),
    *(f"XDG_{kind}_HOME" for kind in ("CONFIG", "DATA", "STATE", "CACHE")),
    *(f"XDG_{kind}_DIR" for kind in ("DOCUMENTS", "DOWNLOAD", "DESKTOP")),
)
# What Python reports before it touches the disk, and how many of the arguments are paths.
CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.link": 2}
LISTINGS = ("os.listdir", "os.scandir")
PROGRAMS = ("subprocess.Popen", "os.system", "os.startfile", "webbrowser.open")
CODE = (Path(game.__file__).parents[1], Path(sys.prefix), Path(sys.base_prefix))
# The computer's one font. It comes with pygame, and lacks most of the scripts that are typed.
FONTS = {"freesans": str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))}


@cache
def game_modules() -> list[ModuleType]:
    names = (found.name for found in pkgutil.walk_packages(game.__path__, "game."))
    return [importlib.import_module(name) for name in names if name != "game.__main__"]


class Clock:
    def __init__(self) -> None:
        self.seconds = 0.0

    def read(self) -> float:
        """Each look takes a moment, so that work with a time limit comes to an end."""
        self.seconds += 0.002
        return FIRST_DAY + self.seconds


class SlowExecutor(Executor):
    """Thinks in this process, and answers at once or late by the driven clock."""

    def __init__(self, clock: Clock, chooser: random.Random) -> None:
        self._clock, self._chooser = clock, chooser
        self._jobs: list[tuple[float, Future[Any], Callable[[], Any]]] = []

    def submit(self, work: Callable[..., Any], /, *args: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()
        delay = self._chooser.choice(BOT_DELAYS if work is cast.choose else OTHER_DELAYS)
        self._jobs.append((self._clock.seconds + delay, future, partial(work, *args, **named)))
        self.answer()
        return future

    def answer(self) -> None:
        now, jobs = self._clock.seconds, [job for job in self._jobs if not job[1].cancelled()]
        self._jobs = [job for job in jobs if job[0] > now]
        for due, future, work in jobs:
            if due <= now:
                try:
                    future.set_result(work())
                except Exception as error:  # the game would carry on, and so hide it
                    logging.getLogger("game").exception("thinking failed")
                    future.set_exception(error)


class ErrorCollector(logging.Handler):
    def __init__(self, errors: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.append(self.format(record))


class FileSandbox:
    """Outside its folder the game finds everything forbidden, wherever the monkey browses."""

    folder: Path | None = None
    _is_hooked = False

    @classmethod
    @contextmanager
    def only_in(cls, folder: Path) -> Iterator[None]:
        if not cls._is_hooked:
            sys.addaudithook(cls._check)  # a hook cannot be taken away again
            cls._is_hooked = True
        cls.folder = folder
        try:
            yield
        finally:
            cls.folder = None

    @classmethod
    def _check(cls, event: str, args: tuple[Any, ...]) -> None:
        if cls.folder is None:
            return
        allowed: tuple[Path, ...] = (cls.folder,)
        if event in PROGRAMS:
            raise PermissionError(13, "Permission denied")
        if event in CHANGES:
            paths = args[: CHANGES[event]]
        elif event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR):
            paths = args[:1]
        elif event in LISTINGS:
            paths, allowed = args[:1], (*allowed, *CODE)
        else:
            return
        for path in paths:
            if isinstance(path, str | bytes | os.PathLike) and os.fsdecode(path) != os.devnull:
                place = Path(os.path.realpath(os.fsdecode(path)))
                if not any(place.is_relative_to(inside.resolve()) for inside in allowed):
                    raise PermissionError(13, "Permission denied", str(path))


def _fakes(clock: Clock, chooser: random.Random) -> dict[str, tuple[object, object]]:
    """By the name that a module has for it: the real thing, and what takes its place."""

    class Calendar(datetime):
        @classmethod
        def now(cls, tz: tzinfo | None = None) -> Any:
            return datetime.fromtimestamp(clock.read(), tz)

    class Today(date):
        @classmethod
        def today(cls) -> Any:
            return date.fromtimestamp(clock.read())

    readings = dict.fromkeys(("time", "monotonic", "perf_counter"), clock.read)
    chance = SimpleNamespace(
        randbits=chooser.getrandbits,
        randbelow=chooser.randrange,
        choice=chooser.choice,
        compare_digest=secrets.compare_digest,
        token_hex=lambda size: chooser.randbytes(size).hex(),
    )
    return {
        "time": (time, SimpleNamespace(**vars(time) | readings)),
        "datetime": (datetime, Calendar),
        "date": (date, Today),
        "secrets": (secrets, chance),
    }


def _reused_drills(chooser: random.Random) -> Callable[..., puzzles.Puzzle | None]:
    find, stock = puzzle_search.find_puzzle, dict[str, puzzles.Puzzle]()

    def find_puzzle(kind: str, *args: Any) -> puzzles.Puzzle | None:
        if kind in stock and chooser.random() > FRESH_DRILLS:
            return stock[kind]
        if found := find(kind, *args):
            stock[kind] = found
        return found

    return find_puzzle


def _seldom_inferring(view: View, effort: player.Effort) -> player.Decision:
    is_wanted = effort.layouts == PUZZLE_LAYOUTS or len(view.log) % 4 == 1
    return player.Decision(view, effort._replace(infer=is_wanted))


measured = lru_cache(256)(measuring.measure)  # a hint, its grade and its review ask the same


def _only_for_puzzles(look_closer: Callable[..., None], *args: Any) -> None:
    if args[-1] == PUZZLE_LAYOUTS:
        look_closer(*args)


def _forget_fonts() -> None:
    measures = (text.lacking, text.width, text.shorten, text.wrap, text.render)
    for remembered in (system_fonts._files, system_fonts.file_with, *measures):
        remembered.cache_clear()


@contextmanager
def sandbox(folder: Path, clock: Clock, seed: int, errors: list[str]) -> Iterator[None]:
    clipboard, collector = [""], ErrorCollector(errors)
    places = dict.fromkeys(FOLDERS, str(folder))
    drivers = dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")
    fakes = _fakes(clock, random.Random(f"{seed}/secrets"))
    with ExitStack() as stack:

        def put(owner: object, name: str, value: object) -> None:
            stack.enter_context(patch.object(owner, name, value))

        put(waiting, "WAIT_SECONDS", 60)  # so that a backup takes one frame in every run
        stack.enter_context(
            patch.dict(os.environ, places | drivers | {"EUCHRE_LISTEN": "127.0.0.1:0"})
        )
        for module in game_modules():
            for name, (real, fake) in fakes.items():
                if getattr(module, name, None) is real:
                    put(module, name, fake)
        played_by.cache_clear()  # it must hold no par of the real Expert's, and leave none of ours
        stack.callback(played_by.cache_clear)
        stack.callback(measured.cache_clear)
        choose = player.choose
        put(player, "choose", lambda view, effort: choose(view, player.Effort(layouts=0)))
        put(measuring, "measure", lambda view, layouts, seed: measured(view, LAYOUTS, seed))
        put(measuring, "Decision", _seldom_inferring)
        put(player, "LOOKS", player.LOOKS[:1])
        put(measuring, "_look_closer", partial(_only_for_puzzles, measuring._look_closer))
        put(puzzles, "appraise", lambda view: Appraisal(measured(view, PUZZLE_LAYOUTS, 0)))
        put(puzzle_search, "find_puzzle", _reused_drills(random.Random(f"{seed}/drills")))
        put(pygame.font, "match_font", lambda family, is_bold: FONTS.get(family))
        _forget_fonts()
        stack.callback(_forget_fonts)
        put(pygame.scrap, "put_text", partial(clipboard.__setitem__, 0))
        put(pygame.scrap, "get_text", lambda: clipboard[0])
        put(pygame.scrap, "has_text", lambda: bool(clipboard[0]))
        logging.getLogger("game").addHandler(collector)
        stack.callback(logging.getLogger("game").removeHandler, collector)
        stack.enter_context(chdir(folder))
        stack.enter_context(FileSandbox.only_in(folder))
        yield
