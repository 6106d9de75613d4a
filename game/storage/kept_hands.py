"""The hands that a player has kept to ask about again, each as its typed text."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

import msgspec

from game.engine.errors import EuchreError
from game.engine.view import View
from game.records import typed_hand
from game.storage.database import Database

KEPT_HANDS_KEY = "kept_hands"


class StoredHand(msgspec.Struct):
    text: str
    day: date


class KeptHand(NamedTuple):
    text: str
    day: date
    view: View


def kept_hands(database: Database) -> list[KeptHand]:
    """Newest first, without those that cannot be read."""
    found = []
    for stored in _entries(database):
        with suppress(msgspec.ValidationError, EuchreError):
            entry = msgspec.convert(stored, StoredHand)
            found.append(KeptHand(entry.text, entry.day, typed_hand.read(entry.text)))
    return found


def keep_hand(database: Database, view: View, day: date) -> None:
    """A hand that is kept again moves to the top."""
    text = typed_hand.write(view)
    entry = {"text": text, "day": day.isoformat()}
    database.put_setting(KEPT_HANDS_KEY, [entry, *_others(database, text)])


def delete_hand(database: Database, text: str) -> None:
    database.put_setting(KEPT_HANDS_KEY, _others(database, text))


def _entries(database: Database) -> list[object]:
    stored = database.setting(KEPT_HANDS_KEY)
    return stored if isinstance(stored, list) else [] if stored is None else [stored]


def _others(database: Database, text: str) -> list[object]:
    """Entries that cannot be read are kept: a newer version may have written them."""
    return [e for e in _entries(database) if not isinstance(e, dict) or e.get("text") != text]
