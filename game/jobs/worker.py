"""A process that works for this one, and never outlives it.

The standard pools cannot stop work under way, and leave their workers behind after a kill.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, TypeVar

from game.engine.errors import EuchreError
from game.jobs.cores import keep_to_one_core
from game.jobs.memory import release_memory
from game.jobs.watchdog import why_hung

T = TypeVar("T")
NICENESS = 5  # where cores are few, the window goes first


class WorkerLost(EuchreError):
    """The process ended or hung before it answered."""


class Worker:
    """One thread at a time may `call`; any may `stop`."""

    def __init__(self, niceness: int = NICENESS) -> None:
        keep_to_one_core()
        # A fork would copy the window, the database and any lock that a thread holds.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        with theirs, _ctrl_c_postponed(), _ctrl_c_blocked():
            self._process.start()

    def call(self, function: Callable[..., T], *args: object, timeout: float | None = None) -> T:
        """Wait for `function(*args)`, or raise what it raised. All of it must be picklable.

        The `timeout` is in seconds of the process's own work, or of its doing none.
        """
        assert self._process.pid
        try:
            self._pipe.send((function, args))
            if timeout and (reason := why_hung(self._pipe.poll, self._process.pid, timeout)):
                raise WorkerLost(f"a worker process gave no answer: {reason}")
            outcome: tuple[T, Exception | None] = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost("a worker process ended before it had finished") from None
        answer, error = outcome
        if error:
            raise error
        return answer

    def stop(self) -> None:
        """End it at once. A `call` under way raises `WorkerLost`."""
        self._process.kill()
        self._process.join()


def do_without_tracker() -> None:
    """For a program that shares no named lock or memory, before its first worker.

    `multiprocessing` would start one more Python, of 6 MB, to clear such things up. It has no
    switch for that, but takes any open file for the pipe to one that is running.
    """
    tracker = resource_tracker._resource_tracker
    tracker._fd = tracker._fd or os.open(os.devnull, os.O_WRONLY)  # type: ignore[attr-defined]


@contextmanager
def _ctrl_c_postponed() -> Iterator[None]:
    """A start that is interrupted leaves a process that fails with a traceback.

    Blocking the signal is not enough: another thread may receive it for the main one.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = threading.Event()
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed.is_set():
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process inherits the mask, so it is quiet even while Python starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # its first start would clear the mask
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            request = pipe.recv_bytes()
            outcome: tuple[object, Exception | None]
            try:
                function, args = pickle.loads(request)  # which imports the function's module
                outcome = function(*args), None
            except Exception as error:
                error.add_note(f"In the worker: {traceback.format_exc()}")
                outcome = None, error
            pipe.send(outcome)
            release_memory()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
