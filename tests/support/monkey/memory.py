"""Whether memory grows. The caches with a limit are emptied first, so what is left should not."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cachetools import Cache

from game.ai.book import results
from game.coach.lessons import all_lessons
from game.coach.puzzle_bank import shipped
from game.jobs.memory import release_memory
from tests.support.monkey import Fault
from tests.support.monkey.sandbox import game_modules, measured

SPARE_OBJECTS = 12_000
SPARE_MEGABYTES = 40


class Sample(NamedTuple):
    events: int
    objects: int  # Python's blocks of memory, which take in strings and numbers too
    megabytes: float  # resident; 0 where the system does not say


def empty_caches() -> None:
    results._chance.cache_clear()  # its limit is the number of possible scores
    measured.cache_clear()
    for module in game_modules():
        for each in vars(module).values():
            if isinstance(each, Cache):
                each.clear()
            elif hasattr(each, "cache_clear") and each.cache_parameters()["maxsize"]:
                each.cache_clear()


def sample(events: int) -> Sample:
    for load in (all_lessons, shipped):  # loaded once, which a short run might first do late
        load()
    empty_caches()
    gc.collect()
    release_memory()
    megabytes = 0.0
    with suppress(OSError):
        resident = Path("/proc/self/status").read_text().partition("VmRSS:")[2]
        megabytes = int(resident.split()[0]) / 1024
    return Sample(events, sys.getallocatedblocks(), megabytes)


def check(samples: list[Sample]) -> None:
    """The first half is for settling in. What stays from then on is growth."""
    half = len(samples) // 2
    early, late = samples[:half], samples[-2:]
    objects = min(each.objects for each in late) - max(each.objects for each in early)
    megabytes = min(each.megabytes for each in late) - max(each.megabytes for each in early)
    if objects > SPARE_OBJECTS or megabytes > SPARE_MEGABYTES:
        raise Fault(f"memory grew by {objects:,} objects and {megabytes:.0f} MB in the second half")
