"""Making the pictures of something before it shows, a few in each frame."""

import time
from collections.abc import Callable, Hashable
from pathlib import Path

from pygame import Rect, Surface

from game.ui.toolkit.paint import cards
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour

SECONDS = 0.0005  # what one frame may spend on pictures that no earlier one has made


class _OutOfTime(Exception):
    pass


class Rehearsal(Canvas):
    """It paints nothing. What is drawn on it only fills the caches of words, shapes and cards."""

    def __init__(self, window: Canvas, made: int) -> None:
        """`made` is how many of the pictures the last frame's rehearsal got through."""
        super().__init__(window.surface)
        self._window, self._made_before = window, made
        self._ends_at = time.perf_counter() + SECONDS
        self.made, self.is_complete = 0, True

    def run(self, draw: Callable[[Canvas], None]) -> None:
        try:
            draw(self)
        except _OutOfTime:
            self.is_complete = False

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        picture = self._window.slow_picture(key, make)
        self.is_complete &= picture is not None
        return picture

    def _put(self, picture: Surface, place: Rect) -> None:
        self.made += 1
        if self.made <= self._made_before:
            self._ends_at = time.perf_counter() + SECONDS
        elif time.perf_counter() > self._ends_at:
            raise _OutOfTime

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        pass

    def _original(self, file: Path) -> Surface:
        return self._window._original(file)

    def _picture(self, spec: cards.CardSpec, original: Surface) -> Surface:
        picture = self.slow_picture(spec, cards.smoother(spec, original))
        return cards.keep(spec, picture) if picture else original
