"""One frame's quick pictures of the cards that have no smooth one: mostly those in motion."""

import time
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.toolkit.paint import cards
from game.ui.toolkit.paint.cards import CardSpec

SECONDS = 0.0003  # after this long on turning cards, it makes do with those turned almost as far
# The degrees by which a card may then lag. A flip, or the crowd of backs in a shuffle, hides more.
SLACK, HIDDEN_SLACK = 0.5, 2
MOST_STRETCH = 1.1


class _Turned(NamedTuple):
    """Turning is the slow part. Stretching the result is quick."""

    spec: CardSpec
    picture: Surface


class RoughCards:
    def __init__(self, last: "RoughCards | None" = None) -> None:
        self._made: dict[CardSpec, tuple[Surface, _Turned]] = {}
        self._old: dict[CardSpec, tuple[Surface, _Turned]] = last._made if last else {}
        self._has_new = False
        self._had_new: bool = bool(last and last._has_new)
        self._seconds = 0.0

    def __bool__(self) -> bool:
        return bool(self._made)

    def has_settled(self, spec: CardSpec) -> bool:
        """Whether it is as it was in the last frame, and no other card is changing either."""
        return spec in self._old and spec.squash == 1 and not (self._has_new or self._had_new)

    def picture(self, spec: CardSpec, original: Surface) -> Surface:
        if spec not in self._made:
            self._has_new |= spec not in self._old
            self._made[spec] = self._make(spec, original)
        return self._made[spec][0]

    def _make(self, spec: CardSpec, original: Surface) -> tuple[Surface, _Turned]:
        """A card that lagged catches up as soon as a frame has time for it."""
        old = self._old.get(spec)
        if old and abs(old[1].spec.angle - spec.angle) <= self._slack(spec):
            return old
        turned = self._near(spec) or self._turn(spec._replace(squash=1), original)
        return _stretched(turned, spec), turned

    def _slack(self, spec: CardSpec) -> float:
        if spec.squash < 1:
            return HIDDEN_SLACK
        if self._seconds <= SECONDS:
            return 0
        return HIDDEN_SLACK if spec.face.name == cards.BACK else SLACK

    def _near(self, spec: CardSpec) -> _Turned | None:
        slack = self._slack(spec)
        for turn in (0, -SLACK, SLACK) if slack else (0,):
            smooth = spec._replace(angle=spec.angle + turn, squash=1)
            if picture := cards.cached_picture(smooth):
                return _Turned(smooth, picture)
        near = (
            turned
            for _, turned in (*self._made.values(), *self._old.values())
            if (turned.spec.face, turned.spec.appearance) == (spec.face, spec.appearance)
            and abs(turned.spec.angle - spec.angle) <= slack
            and spec.height <= turned.spec.height * MOST_STRETCH
        )
        return min(near, key=lambda turned: abs(turned.spec.angle - spec.angle), default=None)

    def _turn(self, spec: CardSpec, original: Surface) -> _Turned:
        start = time.perf_counter()
        picture = cards.rough(spec, original)
        self._seconds += time.perf_counter() - start
        return _Turned(spec, picture)


def _stretched(turned: _Turned, spec: CardSpec) -> Surface:
    zoom, (width, height) = spec.height / turned.spec.height, turned.picture.get_size()
    if zoom == spec.squash == 1:
        return turned.picture
    size = (max(2, round(width * zoom * spec.squash)), round(height * zoom))
    return pygame.transform.scale(turned.picture, size)
