"""Surviving damage: the file is moved aside, and whatever can be read goes into a new one."""

import itertools
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game.storage import raw_file, schema
from game.storage.raw_file import Row

T = TypeVar("T")

GAME_COLUMNS = 11
RECENCY = 3  # the index of that column


class DatabaseFile:
    """A connection that opens when it is needed, and recovers the file if it proves damaged."""

    def __init__(self, path: Path, wait: float, on_recovery: Callable[[str], None]) -> None:
        self._path, self._wait, self._on_recovery = path, wait, on_recovery
        self._connection: sqlite3.Connection | None = None
        self._opened_inode = 0

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Any query may come upon damage. It is then run again on the recovered file."""
        try:
            return work(self._connected())
        except (sqlite3.Error, UnicodeError) as error:
            if not schema.is_damage(error):
                raise
        self.close()
        self._on_recovery(recover(self._path))
        return work(self._connected())

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connected(self) -> sqlite3.Connection:
        # Another window may have moved the file aside. Moves written there would be lost.
        if self._connection is None or self._opened_inode != self._inode():
            self.close()
            # A recovery that stopped just before its last step left a whole new file.
            if not self._path.exists() and _draft(self._path).exists():
                _draft(self._path).replace(self._path)
            self._connection = schema.connect(self._path, self._wait)
            self._opened_inode = self._inode()
        return self._connection

    def _inode(self) -> int:
        with suppress(OSError):
            return self._path.stat().st_ino
        return -1


def recover(path: Path) -> str:
    """Leave a sound database at `path`, and return what to tell the player."""
    games, settings = _readable_rows(path)
    # The new file is finished before the old one moves, so a kill or a full disk loses nothing.
    draft = _draft(path)
    for file in _with_side_files(draft):
        file.unlink(missing_ok=True)
    with closing(schema.connect(draft)) as connection:
        _fill(connection, games, settings)
        (count,) = connection.execute("SELECT count(*) FROM games").fetchone()
    kept = _set_aside(path)
    draft.replace(path)
    found = {0: "No game was", 1: "One game was"}.get(count, f"{count:,} games were")
    return f"The saved games were damaged. {found} recovered, and the old file is kept as {kept}"


def recover_in_memory(path: Path) -> sqlite3.Connection:
    """For when SQLite cannot read the file, and no new one can be written."""
    readable, connection = _readable_rows(path), schema.empty_in_memory()
    _fill(connection, *readable)
    return connection


def _readable_rows(path: Path) -> tuple[dict[int, Row], list[Row]]:
    games: dict[int, Row] = {}
    settings: list[Row] = []
    for row_id, row in raw_file.rows(path):
        if not (row and _is_json(row[-1])):
            continue
        if len(row) == 2 and isinstance(row[0], str):
            settings.append(row)
        elif len(row) == GAME_COLUMNS:
            # A freed page may hold an older copy.
            games[row_id] = max(games.get(row_id, row), row, key=_recency)
    return games, settings


def _recency(row: Row) -> int:
    return recency if isinstance(recency := row[RECENCY], int) else 0


def _is_json(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(msgspec.json.decode(value, type=msgspec.Raw))
    except (msgspec.DecodeError, RecursionError):
        return False


def _fill(connection: sqlite3.Connection, games: dict[int, Row], settings: list[Row]) -> None:
    places = ", ".join("?" * GAME_COLUMNS)
    # Numbered afresh, since a damaged recency could clash with another's.
    in_order = enumerate(sorted(games.items(), key=lambda game: _recency(game[1])), 1)
    rows = ([game_id, *row[1:RECENCY], n, *row[RECENCY + 1 :]] for n, (game_id, row) in in_order)
    with schema.transaction(connection):
        connection.executemany(f"INSERT OR IGNORE INTO games VALUES ({places})", rows)
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", settings)


def _draft(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-recovering")


def _with_side_files(path: Path) -> list[Path]:
    """SQLite keeps its write-ahead log in two files beside the database."""
    return [Path(f"{path}{ending}") for ending in ("-wal", "-shm", "")]


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-unreadable-{n}") for n in itertools.count(1))
    kept = next(name for name in names if not any(map(Path.exists, _with_side_files(name))))
    for file, place in zip(_with_side_files(path), _with_side_files(kept), strict=True):
        if file.exists():
            file.rename(place)
    return kept
