"""The player's preferences."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

import msgspec

from game.storage.database import Database, StoreError

# How long motion and pauses last, as a multiple of normal.
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.55, "instant": 0.0}
# These names are stored in players' databases, so none may be changed.
CHOICES = {
    "text_size": ("normal", "large", "largest", "double"),
    "felt": ("green", "blue", "red", "grey"),
    "card_back": ("classic", "lattice", "sunburst", "waves"),
    "trump_side": ("left", "right"),
    "rank_order": ("falling", "rising"),
    "speech_speed": ("slow", "normal", "fast"),
}
FULL_VOLUME = 10


@dataclass(frozen=True, slots=True)
class Settings:
    speed: str = "normal"
    sound: bool = True
    full_screen: bool = False
    auto_deal: bool = True
    think_ahead: bool = True
    play_last: bool = True
    play_forced: bool = False
    offer_claim: bool = True
    finish_decided: bool = False
    confirm_cards: bool = False
    hold_tricks: bool = False
    real_cards: bool = False
    table_talk: bool = True
    volume: int = FULL_VOLUME
    speech: bool = False
    speech_speed: str = "normal"
    reduced_motion: bool = False
    large_print: bool = False
    four_colour: bool = False
    text_size: str = "normal"
    felt: str = "green"
    card_back: str = "classic"
    trump_side: str = "left"
    rank_order: str = "falling"
    window_size: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        allowed = {"speed": SPEEDS, "volume": range(FULL_VOLUME + 1), **CHOICES}
        for name, values in allowed.items():
            if getattr(self, name) not in values:
                raise ValueError(f"there is no {name} {getattr(self, name)!r}")


def load_settings(database: Database) -> Settings:
    """Each is stored under its own key, so a bad one falls back to its default alone."""
    return with_stored(database, Settings(), {field.name: field.name for field in fields(Settings)})


def with_stored(database: Database, settings: Settings, keys: Mapping[str, str]) -> Settings:
    """`keys` says where some fields are stored. One that is missing or bad stays as it is."""
    good: dict[str, Any] = {}
    for name, key in keys.items():
        with suppress(msgspec.ValidationError, StoreError):
            good[name] = getattr(msgspec.convert({name: database.setting(key)}, Settings), name)
    return replace(settings, **good)
