"""Settings that hold a list.

An entry that cannot be read stays in its list as it is: a newer version may have written it.
"""

import msgspec

from game.storage.database import Database


def raw_entries(database: Database, key: str) -> list[object]:
    """A value that is no list counts as one entry."""
    stored = database.setting(key)
    return stored if isinstance(stored, list) else [] if stored is None else [stored]


def read_entries(database: Database, key: str, kind: type[object]) -> list[object]:
    """Each entry as a `kind`, if it is one. A value that is no list has none."""
    stored = database.setting(key)
    return [_read(entry, kind) for entry in stored] if isinstance(stored, list) else []


def _read(entry: object, kind: type[object]) -> object:
    try:
        return msgspec.convert(entry, kind)
    except msgspec.ValidationError:
        return entry
