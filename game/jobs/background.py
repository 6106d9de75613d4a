"""Runs jobs in one worker process, and replaces it if it fails or hangs."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from game.jobs.worker import Worker

T = TypeVar("T")

# Seconds of work, or of none, until a job counts as hung. The longest takes under one; a first must
# load numpy too.
TIMEOUT, FIRST_TIMEOUT = 10.0, 30.0


class Background(ThreadPoolExecutor):
    """One worker process, and a thread that waits for it. The first job starts both."""

    def __init__(self) -> None:
        super().__init__(1, "thinker")
        self._worker: Worker | None = None
        self._is_closed = False
        self._worker_lock = threading.Lock()

    def submit(self, work: Callable[..., T], /, *args: Any, **named: Any) -> Future[T]:
        return super().submit(self._call, partial(work, *args, **named))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work under way is abandoned."""
        self._is_closed = True
        self._stop_worker()
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _call(self, work: Callable[[], T]) -> T:
        try:
            timeout = TIMEOUT if self._worker else FIRST_TIMEOUT
            return self._running_worker().call(work, timeout=timeout)
        except Exception as error:
            if not self._is_closed:
                logging.getLogger(__name__).warning("thinking failed: %r", error, exc_info=True)
            self._stop_worker()  # the next question gets a fresh process
            raise

    def _running_worker(self) -> "Worker":
        # Slow to import, and the menu does not wait for it.
        from game.jobs.worker import Worker, WorkerLost, do_without_tracker

        with self._worker_lock:
            if self._is_closed:
                raise WorkerLost("the game is closing")
            do_without_tracker()
            self._worker = self._worker or Worker()
            return self._worker

    def _stop_worker(self) -> None:
        with self._worker_lock:
            if self._worker:
                self._worker.stop()
            self._worker = None
