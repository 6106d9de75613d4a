"""The player's preferences."""

from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

import msgspec

from game.store.database import Database, StoreError

# How long motion and pauses last, against normal.
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.55, "instant": 0.0}


@dataclass(frozen=True, slots=True)
class Settings:
    speed: str = "normal"
    sound: bool = True
    full_screen: bool = False
    auto_deal: bool = True
    think_ahead: bool = True
    play_forced: bool = False
    offer_claim: bool = True
    finish_decided: bool = False
    confirm_cards: bool = False
    hold_tricks: bool = False

    def __post_init__(self) -> None:
        if self.speed not in SPEEDS:
            raise ValueError(f"there is no speed {self.speed!r}")


def load_settings(database: Database) -> Settings:
    """Each is stored under its own key, so a bad one falls back to its default alone."""
    good: dict[str, Any] = {}
    for field in fields(Settings):
        with suppress(msgspec.ValidationError, StoreError):
            stored = {field.name: database.setting(field.name)}
            msgspec.convert(stored, Settings)
            good |= stored
    return Settings(**good)
