"""How many cores there are, and keeping numpy to one."""

import os
import sys

THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def keep_to_one_core() -> None:
    """Unless told before it loads, numpy spins a thread on every core, here and in workers."""
    for name in THREAD_LIMITS:
        os.environ.setdefault(name, "1")
