"""Opening the database file: its tables, its version, and what to do when it is damaged."""

import itertools
import sqlite3
import time
from pathlib import Path

from game.store.errors import StoreError

VERSION = 1
WAIT_SECONDS = 5.0  # for another process's write

# The record is the truth. The other columns repeat parts of it, so that lists need no replay.
TABLES = {
    "games": """(
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        started TEXT NOT NULL,
        updated TEXT NOT NULL,
        recency INTEGER NOT NULL UNIQUE, -- highest for the last game saved, whatever the clock says
        winner INTEGER,
        has_person INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        score TEXT NOT NULL,
        players TEXT NOT NULL,
        rules TEXT NOT NULL,
        record TEXT NOT NULL
    )""",
    "settings": "(key TEXT PRIMARY KEY, value TEXT NOT NULL)",
}


class _Unreadable(Exception):
    """The file is damaged or is not ours, as opposed to locked or out of reach."""


def connect(path: Path) -> tuple[sqlite3.Connection, Path | None]:
    """An open database, and where the old file went if it could not be read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        return _opened(path), None
    except _Unreadable:
        kept = _set_aside(path)
    return _opened(path), kept


def _opened(path: Path) -> sqlite3.Connection:
    # With no isolation level, each statement is a transaction of its own.
    connection = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
    try:
        is_new = _check(connection, path)
        _use_log(connection)
        if is_new:
            _create(connection)
    except BaseException as error:
        connection.close()
        if _code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise _Unreadable from error
        raise
    return connection


def _check(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is still empty. Writes nothing, so a file we refuse stays as it was."""
    with connection:
        connection.execute("BEGIN")  # one snapshot, though another process may be creating it
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(
                f"the saved games in {path} are version {version}, and this program reads up to"
                f" version {VERSION}: update Euchre Table"
            )
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if version == 0 and not names:
            return True
        is_whole = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    if not (is_whole and version == VERSION and names >= TABLES.keys()):
        raise _Unreadable
    return False


def _use_log(connection: sqlite3.Connection) -> None:
    """With a write-ahead log, `history` can read while a game writes."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait here by itself when two processes meet at a new file.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # A commit survives a kill without waiting for the disk, which would stall a frame.
    connection.execute("PRAGMA synchronous = NORMAL")


def _create(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for name, columns in TABLES.items():
            connection.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-unreadable-{n}") for n in itertools.count(1))
    kept = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept


def _code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
