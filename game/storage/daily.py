"""Each person's days of the daily deals. A day stays here even if its game is deleted."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from game.records.seating import name_key
from game.storage.database import Database, StoreError

PREFIX, LAST_PERSON_KEY = "daily/", "daily_person"
VERSION = 1

# "again" is a day whose unfinished game was deleted, so that some of its cards had been seen.
Timing = Literal["on_time", "late", "again"]


@dataclass(frozen=True)
class Day:
    timing: Timing
    points: int | None = None  # the side's net; None until the last hand is over
    par: int | None = None  # None until it has been worked out


@dataclass
class Days:
    name: str
    days: dict[str, Day] = field(default_factory=dict)  # by date, as in 2026-12-25
    version: int = VERSION


def _key(name: str) -> str:
    return PREFIX + name_key(name)


def load_days(database: Database, name: str) -> Days:
    """Raises `StoreError` rather than begin afresh, which would write over them."""
    stored = database.setting(_key(name))
    if stored is None:
        return Days(name)
    if isinstance(stored, dict) and stored.get("version", VERSION) != VERSION:
        raise StoreError(f"the days of {name} were saved by a newer version of the game")
    try:
        return msgspec.convert(stored, Days)
    except msgspec.ValidationError as error:
        raise StoreError(f"the days of {name} cannot be read: {error}") from None


def save_days(database: Database, days: Days) -> None:
    database.put_setting(_key(days.name), days)


def names_with_days(database: Database) -> list[str]:
    names = []
    for key in database.setting_keys(PREFIX):
        with suppress(StoreError):
            names.append(load_days(database, key.removeprefix(PREFIX)).name)
    return names


def last_person(database: Database) -> str | None:
    with suppress(StoreError):
        if isinstance(name := database.setting(LAST_PERSON_KEY), str) and name.strip():
            return name
    return None


def choose_person(database: Database, name: str) -> None:
    database.put_setting(LAST_PERSON_KEY, name)
