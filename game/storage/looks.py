"""The text size and the deck that each person wants in hot-seat, kept by their name."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from game.records.seating import name_key
from game.storage.database import Database, StoreError
from game.storage.settings import Settings

PERSONAL = ("text_size", "large_print", "four_colour")


def look_key(person: str, setting: str) -> str:
    return f"look/{name_key(person)}/{setting}"


def look_in(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in PERSONAL}


def with_look_of(database: Database, person: str, settings: Settings) -> Settings:
    """Whatever the person has not chosen, or cannot be read, stays as in `settings`."""
    for name in PERSONAL:
        with suppress(msgspec.ValidationError, StoreError):
            stored = msgspec.convert({name: database.setting(look_key(person, name))}, Settings)
            settings = replace(settings, **{name: getattr(stored, name)})
    return settings
