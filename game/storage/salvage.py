"""Reading what is left in a database file that may be damaged."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec

from game.storage import raw_file, schema
from game.storage.causes import FAILURES
from game.storage.raw_file import Row

GAME_COLUMNS = 11
STARTED, UPDATED, RECENCY, WINNER, MOVES = 1, 2, 3, 4, 6  # the indexes of those columns
# A table and its index each list every row, so either one tells what there was.
GAME_IDS = (
    "SELECT id FROM games NOT INDEXED",
    "SELECT id FROM games INDEXED BY sqlite_autoindex_games_1 ORDER BY recency",
)
SETTING_KEYS = (
    "SELECT key FROM settings NOT INDEXED",
    "SELECT key FROM settings INDEXED BY sqlite_autoindex_settings_1 ORDER BY key",
)


class Table(msgspec.Struct):
    """Games by id, or settings by key."""

    rows: dict[Any, Row] = {}
    listed: set[Any] | None = None  # all that there were, if that can be told
    count: int = 0  # how many there were; a damaged key can make `listed` longer

    @property
    def lost(self) -> int | None:
        return None if self.listed is None else max(0, self.count - len(self.rows))


class Remains(msgspec.Struct):
    games: Table = msgspec.field(default_factory=Table)
    settings: Table = msgspec.field(default_factory=Table)


def remains_of(path: Path) -> Remains:
    """What SQL can read, and then what the file's pages show besides."""
    found = read_by_sql(path)
    if found.games.lost != 0 or found.settings.lost != 0:
        from_pages = Remains()
        _collect(from_pages, raw_file.rows(path))
        found.games.rows = from_pages.games.rows | found.games.rows
        found.settings.rows = from_pages.settings.rows | found.settings.rows
    return found


def read_by_sql(path: Path) -> Remains:
    found = Remains()
    with suppress(*FAILURES), closing(schema.open_to_read(path)) as db:
        db.execute("PRAGMA writable_schema = ON")  # or it refuses a file that is cut short
        _collect(found, _rows(db, found.games, GAME_IDS, "SELECT * FROM games WHERE id = ?"))
        _collect(
            found, _rows(db, found.settings, SETTING_KEYS, "SELECT * FROM settings WHERE key = ?")
        )
    return found


def _rows(
    db: sqlite3.Connection, table: Table, listings: Iterable[str], look_up: str
) -> Iterator[tuple[Any, Row]]:
    """Each is looked up alone, so that a bad one does not hide those after it."""
    keys: set[object] = set()
    for query in listings:
        seen = []
        with suppress(*FAILURES):
            for (key,) in db.execute(query):
                seen.append(key)
            if all(map(_is_key, seen)):
                table.listed, table.count = keys, max(table.count, len(seen))
        keys.update(seen)
    for key in keys:
        with suppress(*FAILURES):
            for row in db.execute(look_up, (key,)).fetchall():
                yield key, list(row)


def _is_key(key: object) -> bool:
    """SQLite reads the missing end of a page as zeros, and lists its rows without an error."""
    return bool(key) and "\0" not in str(key)


def _collect(found: Remains, rows: Iterable[tuple[Any, Row]]) -> None:
    """A row's length tells which table it is from. One whose JSON is damaged is left out."""
    games = found.games.rows
    for row_id, row in rows:
        if not (row and is_json(row[-1])):
            continue
        if len(row) == 2 and isinstance(row[0], str):
            found.settings.rows.setdefault(row[0], row)
        elif len(row) == GAME_COLUMNS and isinstance(row_id, int):
            # A freed page may hold an older copy.
            games[row_id] = max(games.get(row_id, row), row, key=recency)


def recency(row: Row) -> int:
    return number if isinstance(number := row[RECENCY], int) else 0


def is_json(value: object) -> bool:
    if not isinstance(value, str):
        return False
    try:
        msgspec.json.decode(value)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return False
    return True
