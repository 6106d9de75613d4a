"""One large picture of each card, with its shadow, from which every other is made.

A drawing takes longer to render than a frame may, so a window has that done in a thread.
"""

import math
import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.toolkit.paint.surface_cache import SurfaceCache
from game.ui.toolkit.theme import Colour

ASPECT = 250 / 350
CORNER = 16 / 350
PADDING = 0.09  # room round a card for its shadow or glow, as a share of its height
MOST_KEPT = 38  # the largest deck, and every back

_masters = SurfaceCache(0, MOST_KEPT)


def height_for(largest_card: float) -> int:
    """Shrinking by 1.4 or more keeps edges smooth. Steps spare most resizes a fresh start."""
    return round(2 ** (math.ceil(4 * math.log2(1.4 * largest_card)) / 4))


def padded(height: int) -> tuple[int, int]:
    return round(height * (ASPECT + 2 * PADDING)), round(height * (1 + 2 * PADDING))


@lru_cache(4)
def _blurred(colour: Colour, spread: int, drop: int) -> Surface:
    small = Surface(padded(100), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    shape = pygame.Rect(0, 0, round(100 * ASPECT) + 2 * spread, 100 + 2 * spread)
    shape.center = (small.get_width() // 2, small.get_height() // 2 + drop)
    pygame.draw.rect(small, colour, shape, border_radius=round(100 * CORNER) + spread)
    return pygame.transform.gaussian_blur(small, 2)


def halo(height: int, colour: Colour, spread: int = 0, drop: int = 0) -> Surface:
    """A soft card shape, blurred while it is small and cheap."""
    return pygame.transform.smoothscale(_blurred(colour, spread, drop), padded(height))


def _rendered(file: Path, height: int) -> Surface:
    card = pygame.image.load_sized_svg(file, (round(height * ASPECT), height))
    picture = halo(height, (0, 0, 0, 120), drop=2)
    picture.blit(card, card.get_rect(center=picture.get_rect().center))
    return picture


def _fits(picture: Surface | None, height: int) -> bool:
    return picture is not None and picture.get_size() == padded(height)


def master(file: Path, height: int) -> Surface:
    """At this very height, however long that takes."""
    picture = _masters.get(file)
    return picture if picture and _fits(picture, height) else _made(file, height)


def _made(file: Path, height: int) -> Surface:
    return _masters.put(file, _rendered(file, height))


class CardRenderer:
    """Renders masters one at a time in the background. Only its own thread waits for them."""

    def __init__(self) -> None:
        self._wanted: dict[Path, int] = {}
        self._thread: threading.Thread | None = None
        self._done: list[tuple[Path, Surface]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted or self._thread)

    def order(self, files: Iterable[Path], height: int, hurry: bool = True) -> bool:
        """With `hurry` these go first. Returns whether all can be shown meanwhile, at some size."""
        found = {file: _masters.get(file) for file in files}
        if lacking := {file: height for file in found if not _fits(found[file], height)}:
            earlier = dict.fromkeys(self._wanted, height)
            self._wanted = lacking | earlier if hurry else earlier | lacking
        return all(found.values())

    def master(self, file: Path, height: int, reorder: bool = True) -> Surface:
        """At any size until this one is ready. Only a card never seen before is waited for."""
        picture = _masters.get(file) or _made(file, height)
        if reorder and not _fits(picture, height):
            self.order([file], height)
        return picture

    def work(self) -> bool:
        """Call it every frame. Returns whether there is something new to show."""
        if self._thread and self._thread.is_alive():
            return False
        self._thread, done, self._done = None, self._done, []
        for file, picture in done:
            _masters.put(file, picture)
        while self._wanted and not self._thread:
            height = self._wanted.pop(file := next(iter(self._wanted)))
            if not _fits(_masters.get(file), height):
                self._thread = threading.Thread(target=self._render, args=(file, height))
                self._thread.start()
        return bool(done)

    def close(self) -> None:
        if self._thread:
            self._thread.join()

    def _render(self, file: Path, height: int) -> None:
        self._done.append((file, _rendered(file, height)))
