import os
import signal
import sys
import time
from itertools import count, repeat
from multiprocessing.connection import Connection

import pytest

from game.jobs import watchdog
from game.jobs.watchdog import why_hung
from game.jobs.worker import Worker, WorkerLost


def watched(monkeypatch, cpu_at_each_look, answers_after):
    """The verdict on a made-up process under a limit of ten seconds, and how long it took."""
    waits = []

    def has_answered(seconds):
        waits.append(seconds)
        return sum(waits) >= answers_after

    monkeypatch.setattr(watchdog, "cpu_seconds", lambda pid: next(cpu_at_each_look))
    return why_hung(has_answered, 0, 10), round(sum(waits))


def test_a_process_that_gets_a_hundredth_of_a_core_is_waited_for(monkeypatch):
    in_ticks = (round(seconds, 2) for seconds in count(500, 0.0025))
    assert watched(monkeypatch, in_ticks, answers_after=100) == (None, 100)


@pytest.mark.parametrize(
    ("cpu", "verdict"),
    [
        (count(500, 0.25), ("it worked for 10 seconds", 10)),
        (count(500, 0.125), ("it worked for 10 seconds", 20)),
        (repeat(500), ("it did nothing for 10 seconds", 10)),
        (count(500, 0.0001), ("it took 300 seconds", 300)),
    ],
)
def test_every_kind_of_hang_is_given_up(monkeypatch, cpu, verdict):
    assert watched(monkeypatch, cpu, answers_after=3600) == verdict


@pytest.fixture
def worker():
    worker = Worker(niceness=0)
    yield worker
    worker.stop()


def spins():
    while True:
        pass


def test_a_real_process_that_spins_is_given_up(worker):
    worker.call(os.getpid)
    with pytest.raises(WorkerLost, match="no answer"):
        worker.call(spins, timeout=0.2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that stops a process")
def test_a_sleep_that_is_longer_than_the_limit_loses_no_answer(worker, monkeypatch):
    pid, poll = worker.call(os.getpid), Connection.poll

    def sleep_through_the_first_wait(pipe, seconds):
        monkeypatch.setattr(Connection, "poll", poll)
        time.sleep(1.2)
        has_answered = poll(pipe, seconds)
        os.kill(pid, signal.SIGCONT)
        return has_answered

    os.kill(pid, signal.SIGSTOP)
    monkeypatch.setattr(Connection, "poll", sleep_through_the_first_wait)
    assert worker.call(abs, -2, timeout=1) == 2
