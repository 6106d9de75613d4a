"""Thinking in another process, so that it never holds up a frame."""

import json
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import msgspec

from game.ai import book, levels
from game.ai.worker import Worker, WorkerLost
from game.coach.disguise import Position
from game.engine.dealing import deal
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View

T = TypeVar("T")

# Seconds until a job counts as hung. The longest takes under one; a first must load numpy too.
PATIENCE, FIRST_PATIENCE = 10.0, 30.0


class Background(ThreadPoolExecutor):
    """One worker process, and a thread that starts it and waits for it."""

    def __init__(self) -> None:
        super().__init__(1, "thinker")
        self._worker: Worker | None = None
        self._is_closed = False
        self._changing = threading.Lock()

    def submit(self, work: Callable[..., T], /, *args: Any, **named: Any) -> Future[T]:
        return super().submit(self._call, partial(work, *args, **named))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work under way is abandoned."""
        self._is_closed = True
        self._dismiss()
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _call(self, work: Callable[[], T]) -> T:
        try:
            patience = PATIENCE if self._worker else FIRST_PATIENCE
            return self._hire().call(work, patience=patience)
        except Exception as error:
            if not self._is_closed:
                logging.getLogger(__name__).warning("thinking failed: %r", error, exc_info=True)
            self._dismiss()  # the next question gets a fresh process
            raise

    def _hire(self) -> Worker:
        with self._changing:
            if self._is_closed:
                raise WorkerLost("the game is closing")
            self._worker = self._worker or Worker()
            return self._worker

    def _dismiss(self) -> None:
        with self._changing:
            if self._worker:
                self._worker.stop()
            self._worker = None


class Thinker:
    """Keeps one question for each function. An answer to an earlier one is dropped."""

    def __init__(self, executor: Executor | None = None) -> None:
        self._executor = executor or Background()
        self._asked: dict[Callable[..., Any], tuple[tuple[object, ...], Future[Any]]] = {}
        self._failed_at: View | None = None
        self.notice = ""  # something that the player should be told once

    def warm_up(self) -> None:
        """Start the process and load the Expert, ahead of its first move."""
        if _load_expert not in self._asked:
            with suppress(Exception):  # its first move will say so
                self.ask(_load_expert)

    def ask(self, function: Callable[..., T], *args: object) -> T | None:
        """`function(*args)` once it is ready; ask again until it is.

        The function must be a module's own, and its arguments and answer picklable. If it raises,
        or the process dies or hangs (`WorkerLost`), so does every `ask` of that question.
        """
        asked, answer = self._asked.get(function, (None, Future[T]()))
        if args != asked:
            answer.cancel()
            answer = self._executor.submit(function, *args)
            self._asked[function] = args, answer
        return answer.result() if answer.done() else None

    def move(self, level: str, view: View) -> Move | None:
        """The bot's move once it is ready. Should the bot fail, the book player moves for it."""
        try:
            move = self.ask(levels.choose, level, view)
            if move and (refusal := view.refusal(move)):
                raise IllegalMove(f"{move}: {refusal}")
            return move
        except Exception as error:
            if view != self._failed_at:
                self._failed_at = view
                _log_failure(level, view, error)
                self.notice = "A bot stopped answering, so the Steady player made that move for it."
            return book.advise(view).move

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _log_failure(level: str, view: View, error: Exception) -> None:
    position = json.dumps(msgspec.to_builtins(Position.of(view)))
    logging.getLogger(__name__).warning("the book moved for %s: %r at %s", level, error, position)


def _load_expert() -> None:
    hand = deal(Rules(), seed=0, number=0, dealer=0)
    levels.choose("expert", hand.view(hand.turn))
