"""The settings that change how everything is drawn.

They are held here, for the one window, so that no drawing function has to pass them on.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from game.storage.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class Appearance(NamedTuple):
    text_size: str
    large_print: bool
    four_colour: bool
    felt: str
    card_back: str
    reduced_motion: bool
    trump_side: str
    rank_order: str

    @property
    def is_double(self) -> bool:
        return self.text_size == "double"

    @classmethod
    def of(cls, settings: Settings) -> "Appearance":
        return cls(*(getattr(settings, name) for name in cls._fields))


current = Appearance.of(Settings())
_caches: list[Any] = []


def use(settings: Settings) -> None:
    global current
    if (chosen := Appearance.of(settings)) != current:
        current = chosen
        for cache in _caches:
            cache.cache_clear()


def cached(count: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for whatever must be worked out again when the appearance changes."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        _caches.append(remembering := lru_cache(count)(function))
        return cast("Callable[P, T]", remembering)

    return decorate
