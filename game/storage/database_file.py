"""The connection to the file, which is opened again whenever the file is replaced."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.storage import recovery, schema, write_ahead_log

T = TypeVar("T")

# As a multiple of the wait for a write: another process may be recovering a large file.
LOCK_WAITS = 10
WRITTEN_AGAIN = (
    "The saved games were deleted or moved while the game was open. They have all been saved again."
)


class DatabaseFile:
    """A connection that opens when it is needed, and recovers the file if it proves damaged."""

    def __init__(self, path: Path, wait: float, notify: Callable[[str], None]) -> None:
        self._path, self._wait, self._notify = path, wait, notify
        self._connection: sqlite3.Connection | None = None
        self._opened_inode = 0
        self.is_damaged = False

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Any query may come upon damage. It is then run again on the recovered file."""
        connection = self._connected()
        try:
            return work(connection)
        except (sqlite3.Error, UnicodeError) as error:
            if not schema.is_damage(error):
                raise
        self.is_damaged = True
        return work(self._connected())

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connected(self) -> sqlite3.Connection:
        # Another window may have moved the file aside. Moves written there would be lost.
        if self._connection is None or self.is_damaged or self._opened_inode != self._inode():
            with _locked(self._path, LOCK_WAITS * self._wait):
                self._connection = self._open()
                self._opened_inode, self.is_damaged = self._inode(), False
        return self._connection

    def _open(self) -> sqlite3.Connection:
        path = self._path
        recovery.finish_interrupted(path)
        if self._connection and not self.is_damaged and not path.exists():
            with recovery.replacing(path) as draft:
                # A deleted file can still be read by whoever has it open.
                schema.duplicate(self._connection, draft).close()
                self.close()
                for file in write_ahead_log.side_files(path):
                    file.unlink(missing_ok=True)
            self._notify(WRITTEN_AGAIN)
        self.close()
        if not path.exists():
            notice = recovery.create(path)
        elif self.is_damaged and self._opened_inode == self._inode():
            notice = recovery.recover(path)
        else:
            _allow_writing(path)
            notice = recovery.set_aside_foreign_log(path)
        if notice:
            self._notify(notice)
        try:
            return schema.connect(path, self._wait)
        except (sqlite3.Error, UnicodeError) as error:
            if not schema.is_damage(error):
                raise
        self._notify(recovery.recover(path))
        return schema.connect(path, self._wait)

    def _inode(self) -> int:
        with suppress(OSError):
            return self._path.stat().st_ino
        return -1


@contextmanager
def _locked(path: Path, wait: float) -> Iterator[None]:
    """Processes open and recover the file one at a time. SQLite locks an empty file for us."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = path.with_suffix(".lock")
    with suppress(OSError):
        found = lock.stat()
        if found.st_size or not (found.st_mode & stat.S_IWUSR and os.access(lock, os.W_OK)):
            lock.unlink()
    with closing(sqlite3.connect(lock, timeout=wait, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _allow_writing(path: Path) -> None:
    """SQLite makes its side files read-only if the file is so, and never changes them back."""
    mode = stat.S_IMODE(path.stat().st_mode)
    for file in write_ahead_log.side_files(path):
        with suppress(OSError):
            if mode & stat.S_IWUSR & ~file.stat().st_mode:
                file.chmod(mode)
