"""Jobs that nobody waits for. They are handed over one at a time, so that others get in between."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class SpareWork:
    """Each job that ends hands over the next, in the executor's thread, so it needs no frames."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._begun: Future[Any] | None = None
        self._lock = threading.RLock()

    def add(self, function: Callable[..., T], *args: object) -> Future[T]:
        """The job can be cancelled even while it is under way. Its answer is then dropped."""
        job = Future[T]()
        with self._lock:
            self._waiting.append((job, partial(function, *args)))
            self._hand_over()
        return job

    def drop(self) -> None:
        with self._lock:
            while self._waiting:
                self._waiting.pop()[0].cancel()
            if self._begun:
                self._begun.cancel()

    def _hand_over(self) -> None:
        while self._waiting and not self._begun:
            job, work = self._waiting.popleft()
            if not job.cancelled():
                outcome, self._begun = self._executor.submit(work), job
                outcome.add_done_callback(partial(self._finish, job))

    def _finish(self, job: Future[T], outcome: Future[T]) -> None:
        with self._lock:
            self._begun = None
            if outcome.cancelled():
                job.cancel()
            if job.set_running_or_notify_cancel():
                if error := outcome.exception():
                    job.set_exception(error)
                else:
                    job.set_result(outcome.result())
            self._hand_over()
