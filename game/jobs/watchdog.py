"""Tells a process that hangs from one that is only slow, or whose computer has slept."""

from collections.abc import Callable
from contextlib import suppress

LOOKS = 40  # at the process, within one limit
# A process that hangs but wakes now and then is given up after this many times the limit.
MOST_LIMITS = 30


def why_hung(has_answered: Callable[[float], bool], pid: int, limit: float) -> str | None:
    """Wait for an answer, unless the process works for `limit` seconds or does nothing for as long.

    `has_answered` waits for up to so many seconds. No clock is read: time is counted in those
    waits, so a night's sleep is one of them. On a busy computer the process is slow but not idle.
    """
    at_first: float | None = None
    so_far: float | None = None
    idle_looks = 0
    for _ in range(LOOKS * MOST_LIMITS):
        if has_answered(limit / LOOKS):
            return None
        before, so_far = so_far, cpu_seconds(pid)
        at_first = so_far if at_first is None else at_first
        idle_looks = idle_looks + 1 if so_far == before else 0
        if idle_looks >= LOOKS:
            return f"it did nothing for {limit:g} seconds"
        if so_far - at_first >= limit:
            return f"it worked for {limit:g} seconds"
    return f"it took {limit * MOST_LIMITS:g} seconds"


def cpu_seconds(pid: int) -> float:
    import psutil  # here, because most answers come before the first look

    with suppress(psutil.Error):  # it has just ended, which the next wait will show
        times = psutil.Process(pid).cpu_times()
        return times.user + times.system
    return 0.0
