"""Thinking in another process, so that it never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from game.jobs.background import Background
from game.jobs.spare_work import SpareWork

T = TypeVar("T")


class Thinker:
    """Keeps one question for each function. An answer to an earlier one is dropped."""

    def __init__(self, executor: Executor | None = None) -> None:
        """An `executor` does the work, in place of the background process."""
        self._executor = executor or Background()
        self._spare_work = SpareWork(self._executor)
        self._asked: dict[Callable[..., Any], tuple[tuple[object, ...], Future[Any]]] = {}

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

    def in_spare_time(self, function: Callable[..., T], *args: object) -> Future[T]:
        """Queue a short job that nobody waits for. An `ask` waits for one of them at most."""
        return self._spare_work.add(function, *args)

    def drop_spare_work(self) -> None:
        """Cancel whatever `in_spare_time` has queued or begun."""
        self._spare_work.drop()

    def close(self) -> None:
        self.drop_spare_work()
        self._executor.shutdown(cancel_futures=True)
