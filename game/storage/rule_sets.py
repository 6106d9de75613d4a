"""The rules that a table has saved under a name."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from game.engine.errors import EuchreError
from game.engine.rules import FIRST_PRESETS, PRESETS, Rules
from game.engine.switches import Value
from game.records.record_format import stored_switches
from game.records.seating import clean_name
from game.storage.database import Database
from game.storage.stored_lists import raw_entries

RULE_SETS_KEY = "rule_sets"
APOSTROPHES = str.maketrans("’‘ʼ", "'''")


class StoredSet(msgspec.Struct):
    name: str
    rules: dict[str, Value]


def folded(name: str) -> str:
    """Names that differ only in case, spacing or the kind of apostrophe are one name."""
    return clean_name(name).translate(APOSTROPHES).casefold()


def saved_sets(database: Database) -> dict[str, Rules]:
    """Newest first."""
    return dict(found for entry in raw_entries(database, RULE_SETS_KEY) if (found := _read(entry)))


def offered_presets(saved: Iterable[str]) -> dict[str, Rules]:
    """A set that was saved before a preset took its name keeps the name, and hides the preset."""
    taken = set(map(folded, saved))
    return {name: rules for name, rules in PRESETS.items() if name not in taken}


def saved_name(database: Database, name: str) -> str | None:
    """The spelling under which this name is saved, if it is."""
    return next((saved for saved in saved_sets(database) if folded(saved) == folded(name)), None)


def save_set(database: Database, name: str, rules: Rules) -> str:
    """Replace any set of that name, and return the name as it was saved."""
    name = clean_name(name)
    if folded(name) in PRESETS and not saved_name(database, name):
        raise EuchreError(f"“{name}” is the name of a preset: choose another")
    entry = StoredSet(name, stored_switches(rules))
    database.put_setting(RULE_SETS_KEY, [entry, *_others(database, name)])
    return name


def delete_set(database: Database, name: str) -> None:
    database.put_setting(RULE_SETS_KEY, _others(database, name))


def _read(stored: object) -> tuple[str, Rules] | None:
    with suppress(msgspec.ValidationError, EuchreError):
        entry = msgspec.convert(stored, StoredSet)
        if folded(entry.name) not in FIRST_PRESETS:
            return clean_name(entry.name), Rules().with_switches(entry.rules)
    return None


def _others(database: Database, name: str) -> list[object]:
    return [
        entry
        for entry in raw_entries(database, RULE_SETS_KEY)
        if not (found := _read(entry)) or folded(found[0]) != folded(name)
    ]
