"""Thinking in another process, so that it never holds up a frame."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from game.ai import levels
from game.engine.dealing import deal
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.view import View

T = TypeVar("T")


class Thinker:
    """Keeps one question for each function. An answer to an earlier one is dropped."""

    def __init__(self, executor: Executor | None = None) -> None:
        self._executor = executor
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
            answer = self._started().submit(function, *args)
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
            from game.ai import book  # the menu does not wait for it

            return book.advise(view).move

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    def _started(self) -> Executor:
        if self._executor is None:
            from game.jobs.background import Background  # slow to import, and the menu waits

            self._executor = Background()
        return self._executor


def _log_failure(level: str, view: View, error: Exception) -> None:
    position = msgspec.json.encode([view.rules.changed_switches, Position.of(view)]).decode()
    logging.getLogger(__name__).warning("the book moved for %s: %r at %s", level, error, position)


def _load_expert() -> None:
    hand = deal(Rules(), seed=0, number=0, dealer=0)
    levels.choose("expert", hand.view(hand.turn))
