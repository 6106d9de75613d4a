"""Thinking in another process, so that it never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

T = TypeVar("T")


class Thinker:
    """Keeps one question for each function. An answer to an earlier one is dropped."""

    def __init__(self, executor: Executor | None = None) -> None:
        self._executor = executor
        self._asked: dict[Callable[..., Any], tuple[tuple[object, ...], Future[Any]]] = {}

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

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    def _started(self) -> Executor:
        if self._executor is None:
            from game.jobs.background import Background  # slow to import, and the menu waits

            self._executor = Background()
        return self._executor
