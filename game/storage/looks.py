"""The text size and the deck that each person wants in hot-seat, kept by their name."""

from typing import Any

from game.records.seating import name_key
from game.storage.database import Database
from game.storage.settings import Settings, with_stored

PERSONAL = ("text_size", "large_print", "four_colour")


def look_key(person: str, setting: str) -> str:
    return f"look/{name_key(person)}/{setting}"


def look_in(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in PERSONAL}


def with_look_of(database: Database, person: str, settings: Settings) -> Settings:
    """Whatever the person has not chosen, or cannot be read, stays as in `settings`."""
    return with_stored(database, settings, {name: look_key(person, name) for name in PERSONAL})
