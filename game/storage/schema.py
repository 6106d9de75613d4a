"""Opening the database file: its tables, its version, and whether it is damaged."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.records.errors import StoreError
from game.storage import write_ahead_log

# Checking a larger file would slow the start. Damage there is found by a query or a backup.
CHECKED_BYTES = 2_000_000
SMALLEST_FILE = 512  # SQLite would take some shorter ones for new, and delete their logs

# Games begun in a copy in memory get ids above this, so that none is mistaken for one in the file.
LAST_FILE_ID = 1_000_000

# What each version adds to the one before. A new file goes through them all.
# The record is the truth. The other columns repeat parts of it, so that lists need no replay.
STEPS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            started TEXT NOT NULL,
            updated TEXT NOT NULL,
            recency INTEGER NOT NULL UNIQUE, -- highest for the last saved, whatever the clock says
            winner INTEGER,
            has_person INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            score TEXT NOT NULL,
            players TEXT NOT NULL,
            rules TEXT NOT NULL,
            record TEXT NOT NULL
        )""",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        """CREATE TABLE tallies (
            kind TEXT, game INTEGER, value TEXT NOT NULL, PRIMARY KEY (kind, game)
        ) WITHOUT ROWID""",
        "CREATE INDEX unfinished ON games (recency) WHERE winner IS NULL AND has_person",
        "CREATE INDEX finished ON games (recency) WHERE winner IS NOT NULL AND has_person",
    ),
)
VERSION = len(STEPS)


class DamagedFile(sqlite3.DatabaseError):
    """The file fails a check."""


class ForeignFile(DamagedFile):
    """The file is a database, but not of saved games."""


class NewerFile(StoreError):
    """The file was written by a later version of the game."""


def is_damage(error: BaseException) -> bool:
    """As opposed to a file that is locked, full or out of reach."""
    damage = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
    # Python cannot decode SQLite's message when that quotes damaged bytes.
    return isinstance(error, DamagedFile | UnicodeDecodeError) or _code(error) in damage


def connect(path: Path, wait: float = 5.0) -> sqlite3.Connection:
    """The file, upgraded to this version. `wait` is in seconds, for another process's write."""
    if path.exists():
        _check_size(path)
    connection = _open(path, wait)
    try:
        version = _checked_version(connection, path)
        _use_write_ahead_log(connection, wait)
        if version < VERSION:
            _upgrade(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_read(path: Path) -> sqlite3.Connection:
    """Unchecked, and without writing to the file or to its folder."""
    _check_size(path)
    # To read, SQLite creates a log beside the file, unless one exists or the file is immutable.
    has_log = Path(f"{path}-wal").exists() and not write_ahead_log.is_foreign(path)
    return _open(f"{path.absolute().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}", 5.0)


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """What the file holds, checked and upgraded."""
    with closing(open_to_read(path)) as source:
        _checked_version(source, path)
        check_pages(source)  # even a large file, since a copy cannot be recovered later
        copy = duplicate(source)
    _upgrade(copy)
    return copy


def duplicate(source: sqlite3.Connection, place: Path | str = ":memory:") -> sqlite3.Connection:
    """One moment's state of the source, though others are writing to it."""
    copy = _open(place)
    try:
        source.backup(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def empty_in_memory() -> sqlite3.Connection:
    connection = _open(":memory:")
    _upgrade(connection)
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        write_ahead_log.stamp(connection)
        yield


def _open(place: Path | str, wait: float = 0) -> sqlite3.Connection:
    # With no isolation level, each statement is a transaction of its own.
    is_uri = isinstance(place, str)
    # A backup hands its connection to a thread.
    connection = sqlite3.connect(
        place, timeout=wait, isolation_level=None, uri=is_uri, check_same_thread=False
    )
    # One damaged byte must not fail a whole list.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    query = "SELECT t.name, c.* FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    return set(connection.execute(query))


def _checked_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 if the file is still empty. Writes nothing, so a file we refuse stays as it was."""
    with connection:
        connection.execute("BEGIN")  # one snapshot, though another process may be creating it
        version = _version(connection)
        if version > VERSION:
            raise NewerFile(
                f"the saved games in {path} are version {version}, and this program reads up to"
                f" version {VERSION}: update Euchre Table"
            )
        try:
            columns = _columns(connection)
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_ERROR:
                raise DamagedFile(str(error)) from error
            raise
        if version == 0 and not columns:
            return 0
        with closing(_open(":memory:")) as model:
            _upgrade(model, version)
            if version < 1 or not columns >= _columns(model):
                raise ForeignFile("it is not a file of saved games")
        if path.stat().st_size <= CHECKED_BYTES:
            check_pages(connection)
    return version


def _check_size(path: Path) -> None:
    if path.stat().st_size < SMALLEST_FILE:
        raise DamagedFile("the file is cut short")


def check_pages(connection: sqlite3.Connection) -> None:
    # The quick check would miss an index that leaves a game out of a list.
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedFile("the file is damaged")


def _use_write_ahead_log(connection: sqlite3.Connection, wait: float) -> None:
    """It lets `euchre history` read while a game writes."""
    deadline = time.monotonic() + wait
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
    # Otherwise recovery would find deleted games in the free pages, and bring them back.
    connection.execute("PRAGMA secure_delete = ON")


def _upgrade(connection: sqlite3.Connection, version: int = VERSION) -> None:
    with transaction(connection):
        # The version is read again, since another process may have upgraded the file first.
        for step in STEPS[_version(connection) : version]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def _code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
