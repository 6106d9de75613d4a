"""Writing backups: those that the player asks for, and the dated ones that the game keeps."""

import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from game.records.errors import StoreError
from game.storage import backup_folder, phone_seating, schema
from game.storage.causes import FAILURES, cause
from game.storage.database import Database

DAYS_KEPT = 5
# The settings that belong to one computer: its window, and the secrets of phones' seats.
IS_LOCAL = f"key IN ('window_size', 'full_screen') OR key GLOB '{phone_seating.PREFIX}*'"
DRAFT_SUFFIX, DRAFT_SECONDS = ".unfinished", 3600
# Damage within a record passes SQLite's check, but shows beside the last backup.
NEW_DAMAGE = """
    SELECT 1 FROM games AS new JOIN last.games AS old USING (id, started)
    WHERE new.record != old.record AND json_valid(CAST(old.record AS TEXT)) AND (
        NOT json_valid(CAST(new.record AS TEXT))
        OR (new.updated, new.moves, length(new.record))
            = (old.updated, old.moves, length(old.record))
    )
    UNION ALL
    SELECT 1 FROM settings AS new JOIN last.settings AS old USING (key)
    WHERE json_valid(CAST(old.value AS TEXT)) AND NOT json_valid(CAST(new.value AS TEXT))
"""


def writer(database: Database, path: Path) -> Callable[[], int]:
    """The work of a backup, for any thread. It returns how many games, or raises `StoreError`."""
    if database.is_unreadable:
        raise StoreError(database.failure)
    source = database.reader()

    def write() -> int:
        try:
            with closing(source), _checked_copy(source, path) as copy:
                return _count(copy)
        except FAILURES as error:
            reason = cause(error, path.parent)
            if not path.parent.is_dir():
                reason = f"there is no folder {path.parent}"
            elif schema.is_damage(error):
                database.note_damage()
                reason = "the saved games are damaged; try again once they have been recovered"
            raise StoreError(f"cannot write {path}: {reason}") from error

    return write


class DatedBackups:
    """Each is made in a thread of its own, so that the window never waits."""

    def __init__(self, database: Database) -> None:
        self._database, self._folder = database, database.path.parent
        self._thread: threading.Thread | None = None

    def begin(self, now: datetime | None = None) -> None:
        if self._database.failure:  # the copy in memory may lack the file's games
            return
        with suppress(StoreError):
            work = (self._database.reader(), now or datetime.now())
            self._thread = threading.Thread(target=self._make, args=work, daemon=True)
            self._thread.start()

    def finish(self) -> None:
        """Make a last one, with what was played since the first, and wait for it."""
        self.wait()
        self.begin()
        self.wait()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _make(self, source: sqlite3.Connection, now: datetime) -> None:
        earlier, new = backup_folder.listed(self._folder), backup_folder.dated(self._folder, now)
        try:
            with closing(source):
                if not _count(source) and any(games_in(backup.path) for backup in earlier):
                    return
                new.path.parent.mkdir(exist_ok=True)
                with _checked_copy(source, new.path) as copy:
                    if earlier and _has_new_damage(copy, earlier[0].path):
                        raise schema.DamagedFile("a game or a setting is damaged")
            _remove_old(self._folder, new)
        except FAILURES as error:
            logging.getLogger(__name__).warning("no backup was made: %r", error)
            if schema.is_damage(error):
                self._database.note_damage()
            else:
                reason = cause(error, new.path.parent)
                self._database.notice = self._database.notice or f"No backup was made: {reason}."


@contextmanager
def _checked_copy(source: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Connection]:
    """The copy gets its name only once it is whole, and the caller has raised nothing."""
    draft = path.parent / f".{secrets.token_hex(8)}{DRAFT_SUFFIX}"
    try:
        with closing(schema.duplicate(source, draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, which opens anywhere
            schema.check_pages(copy)
            with schema.transaction(copy):
                copy.execute(f"DELETE FROM settings WHERE {IS_LOCAL}")
            copy.execute("VACUUM")  # which leaves no trace of them
            yield copy
        draft.replace(path)
    finally:
        for file in draft.parent.glob(f"{draft.name}*"):
            file.unlink()


def _has_new_damage(copy: sqlite3.Connection, last: Path) -> bool:
    with suppress(*FAILURES):  # it may be the last backup that is damaged
        copy.execute("ATTACH ? AS last", (str(last),))
        return bool(copy.execute(NEW_DAMAGE).fetchall())
    return False


def _remove_old(data_folder: Path, new: backup_folder.Backup) -> None:
    """The last of each recent day stays. So does the fullest, in case games have gone unnoticed."""
    backups = backup_folder.listed(data_folder)
    by_day = {backup.made.date(): backup for backup in reversed(backups)}
    fullest = max(backups, key=lambda backup: games_in(backup.path))
    for backup in set(backups) - {new, fullest, *sorted(by_day.values())[-DAYS_KEPT:]}:
        backup.path.unlink(missing_ok=True)
    for draft in new.path.parent.glob(f".*{DRAFT_SUFFIX}*"):  # left by a kill
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                draft.unlink()


def games_in(path: Path) -> int:
    with suppress(*FAILURES), closing(schema.open_to_read(path)) as connection:
        return _count(connection)
    return 0


def _count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])
