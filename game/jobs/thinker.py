"""Thinking in another process, so that it never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

T = TypeVar("T")
# Seconds. The spare-time process holds some 24 MB, and takes under half a second to start again.
SPARE_IDLE_LIMIT = 8.0


class Thinker:
    """Keeps one question for each function. An answer to an earlier one is dropped."""

    def __init__(self, executor: Executor | None = None) -> None:
        """An `executor` does all the work, in place of the background processes."""
        self._executor = self._given = executor
        self._spare: Executor | None = None
        self._between: Executor | None = None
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

    def between_questions(self, function: Callable[..., T], *args: object) -> Future[T]:
        """Queue a short job that nobody waits for, without the memory of a second process.

        Such jobs are handed over one at a time, so an `ask` waits for one of them at most.
        """
        if self._given:
            return self._given.submit(function, *args)
        if self._between is None:
            from concurrent.futures import ThreadPoolExecutor

            self._between = ThreadPoolExecutor(1, "between")
        executor = self._started()
        return self._between.submit(lambda: executor.submit(function, *args).result())

    def in_spare_time(self, function: Callable[..., T], *args: object) -> Future[T]:
        """Queue long work that nobody waits for. Its own process keeps it from delaying `ask`."""
        if self._given:
            return self._given.submit(function, *args)
        if self._spare is None:
            from game.jobs.background import Background
            from game.jobs.worker import SPARE_TIME_NICENESS

            self._spare = Background(SPARE_TIME_NICENESS, SPARE_IDLE_LIMIT)
        return self._spare.submit(function, *args)

    def drop_spare_work(self) -> None:
        """Abandon whatever `between_questions` and `in_spare_time` have queued."""
        if self._between:
            self._between.shutdown(wait=False, cancel_futures=True)
            self._between = None
        if self._spare:
            self._spare.shutdown(cancel_futures=True)
            self._spare = None

    def close(self) -> None:
        self.drop_spare_work()
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    def _started(self) -> Executor:
        if self._executor is None:
            from game.jobs.background import Background  # slow to import, and the menu waits

            self._executor = Background()
        return self._executor
