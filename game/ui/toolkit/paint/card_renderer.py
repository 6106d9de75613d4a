"""Each card's original: one large picture, with its shadow, from which the others are scaled.

Rendering a card's SVG takes longer than a frame, so a real window does it in a thread.
"""

import math
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from cachetools import LRUCache
from pygame import Surface

from game.ui.toolkit.theme import Colour

ASPECT = 250 / 350
CORNER = 16 / 350
PADDING = 0.09  # room round a card for its shadow or glow, as a share of its height
MOST_KEPT = 38  # the largest deck, and every back

_originals: LRUCache[Path, Surface] = LRUCache(MOST_KEPT)


def height_for(largest_card: float) -> int:
    """Shrinking by 1.4 or more keeps edges smooth. It rises in steps, so few resizes change it."""
    return round(2 ** (math.ceil(4 * math.log2(1.4 * largest_card)) / 4))


@lru_cache(64)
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


def fits(picture: Surface | None, height: int) -> bool:
    return picture is not None and picture.get_size() == padded(height)


def original(file: Path, height: int) -> Surface:
    """At exactly this height. It is rendered now if need be."""
    picture = _originals.get(file)
    return picture if picture and fits(picture, height) else _render_now(file, height)


def _render_now(file: Path, height: int) -> Surface:
    picture = _originals[file] = _rendered(file, height)
    return picture


class CardRenderer:
    """Renders originals one at a time, in the background."""

    def __init__(self) -> None:
        self.background = ThreadPoolExecutor(1, "pictures")  # for slow pictures other than cards
        self._queue: dict[Path, int] = {}
        self._thread: threading.Thread | None = None
        self._done: list[tuple[Path, Surface]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._queue or self._thread)

    def preload(self, files: Iterable[Path], height: int, urgent: bool = True) -> bool:
        """Queue these, first if `urgent`. Returns whether all exist already, at some size."""
        found = {file: _originals.get(file) for file in files}
        if missing := {file: height for file in found if not fits(found[file], height)}:
            earlier = dict.fromkeys(self._queue, height)
            self._queue = missing | earlier if urgent else earlier | missing
        return all(found.values())

    def original(self, file: Path, height: int, may_queue: bool = True) -> Surface:
        """At another size, until this one is ready. Only a card that has none is rendered now."""
        picture = _originals.get(file) or _render_now(file, height)
        if may_queue and not fits(picture, height):
            self.preload([file], height)
        return picture

    def work(self) -> bool:
        """Call it every frame. Returns whether there is something new to show."""
        if self._thread and self._thread.is_alive():
            return False
        self._thread, done, self._done = None, self._done, []
        _originals.update(done)
        while self._queue and not self._thread:
            height = self._queue.pop(file := next(iter(self._queue)))
            if not fits(_originals.get(file), height):
                self._thread = threading.Thread(target=self._render, args=(file, height))
                self._thread.start()
        return bool(done)

    def close(self) -> None:
        self.background.shutdown(cancel_futures=True)
        if self._thread:
            self._thread.join()

    def _render(self, file: Path, height: int) -> None:
        self._done.append((file, _rendered(file, height)))
