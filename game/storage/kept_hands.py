"""The hands that a player has kept to ask about again, each as its typed text."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

import msgspec

from game.engine.errors import EuchreError
from game.engine.view import View
from game.records import typed_hand
from game.storage.database import Database
from game.storage.stored_lists import raw_entries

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
    for stored in raw_entries(database, KEPT_HANDS_KEY):
        with suppress(msgspec.ValidationError, EuchreError):
            entry = msgspec.convert(stored, StoredHand)
            found.append(KeptHand(entry.text, entry.day, typed_hand.read(entry.text)))
    return found


def keep_hand(database: Database, view: View, day: date) -> None:
    """A hand that is kept again moves to the top."""
    text = typed_hand.write(view)
    database.put_setting(KEPT_HANDS_KEY, [StoredHand(text, day), *_others(database, text)])


def delete_hand(database: Database, text: str) -> None:
    database.put_setting(KEPT_HANDS_KEY, _others(database, text))


def _others(database: Database, text: str) -> list[object]:
    entries = raw_entries(database, KEPT_HANDS_KEY)
    return [entry for entry in entries if not isinstance(entry, dict) or entry.get("text") != text]
