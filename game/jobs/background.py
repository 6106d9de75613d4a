"""Runs jobs in one worker process, and replaces it if it fails or hangs."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from game.jobs.worker import NICENESS, Worker, WorkerLost

T = TypeVar("T")

# Seconds of work, or of none, until a job counts as hung. The longest takes under one; a first must
# load numpy too.
TIMEOUT, FIRST_TIMEOUT = 10.0, 30.0


class Background(ThreadPoolExecutor):
    """One worker process, and a thread that starts it and waits for it."""

    def __init__(self, niceness: int = NICENESS, idle_limit: float | None = None) -> None:
        """After `idle_limit` seconds with no job the process ends. The next job starts another."""
        super().__init__(1, "thinker")
        self._niceness, self._idle_limit = niceness, idle_limit
        self._idle_timer: threading.Timer | None = None
        self._worker: Worker | None = None
        self._is_closed = False
        self._worker_lock = threading.Lock()

    def submit(self, work: Callable[..., T], /, *args: Any, **named: Any) -> Future[T]:
        return super().submit(self._call, partial(work, *args, **named))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work under way is abandoned."""
        self._is_closed = True
        self._cancel_idle_timer()
        self._stop_worker()
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _call(self, work: Callable[[], T]) -> T:
        self._cancel_idle_timer()
        try:
            timeout = TIMEOUT if self._worker else FIRST_TIMEOUT
            return self._running_worker().call(work, timeout=timeout)
        except Exception as error:
            if not self._is_closed:
                logging.getLogger(__name__).warning("thinking failed: %r", error, exc_info=True)
            self._stop_worker()  # the next question gets a fresh process
            raise
        finally:
            self._start_idle_timer()

    def _start_idle_timer(self) -> None:
        if self._idle_limit is not None and not self._is_closed:
            self._idle_timer = threading.Timer(self._idle_limit, self._stop_between_jobs)
            self._idle_timer.daemon = True
            self._idle_timer.start()

    def _cancel_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()

    def _stop_between_jobs(self) -> None:
        with suppress(RuntimeError):  # it has just been shut down
            super().submit(self._stop_worker)

    def _running_worker(self) -> Worker:
        with self._worker_lock:
            if self._is_closed:
                raise WorkerLost("the game is closing")
            self._worker = self._worker or Worker(self._niceness)
            return self._worker

    def _stop_worker(self) -> None:
        with self._worker_lock:
            if self._worker:
                self._worker.stop()
            self._worker = None
