"""When memory is freed. It takes time, so it is done where that will not be seen."""

import gc
import weakref
from collections.abc import Sequence

from pygame import Rect

from game.jobs.memory import release_memory
from game.ui.toolkit.scene import Scene

AT_REST, IN_A_PAUSE, IN_MOTION = 1.0, 3.0, 6.0  # the seconds between releases


class Freeing:
    def __init__(self, now: float) -> None:
        self._released_at = now
        self._scenes: list[weakref.ref[Scene]] = []

    def follow(
        self, scenes: Sequence[Scene], is_moving: bool, painted: list[Rect], now: float
    ) -> None:
        """Call it once a frame is on the screen."""
        before, self._scenes = self._scenes, [weakref.ref(scene) for scene in scenes]
        if not before:
            return
        if before[0] != self._scenes[0]:
            gc.collect()  # or the last few games would be kept, by their cycles of references
        interval = AT_REST if not is_moving else IN_MOTION if painted else IN_A_PAUSE
        if before != self._scenes or now > self._released_at + interval:
            self._released_at = now
            release_memory()
