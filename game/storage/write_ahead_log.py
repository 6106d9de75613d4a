"""SQLite's log of recent changes, `euchre.db-wal`, and whether it belongs to the file beside it.

SQLite applies any log that it finds. If a crash leaves one, and a spare copy is then put in the
file's place, the two would be mixed. So each transaction stamps the header with a random number
and with the number before it: a file's own log holds the file's stamp, or begins with the next.
"""

import os
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

PAGE = 4096  # SQLite's default, which we never change
LOG_HEADER, FRAME_HEADER = 32, 24
STAMP = slice(68, 72)  # where the first page holds `application_id`
HALF = 2**15


def side_files(path: Path) -> list[Path]:
    """The log, and SQLite's index to it."""
    return [Path(f"{path}-wal"), Path(f"{path}-shm")]


def stamp(connection: sqlite3.Connection) -> None:
    new = (1 + int.from_bytes(os.urandom(4)) % (HALF - 1)) * HALF + _stamp(connection) // HALF
    connection.execute(f"PRAGMA application_id = {new % HALF**2}")


def commits(path: Path) -> Iterator[dict[int, memoryview]]:
    """The pages that each transaction in the log wrote, by number."""
    log, written = memoryview(b""), {}
    with suppress(FileNotFoundError):
        log = memoryview(side_files(path)[0].read_bytes())
    for at in range(LOG_HEADER, len(log) - FRAME_HEADER - PAGE + 1, FRAME_HEADER + PAGE):
        number, is_commit, salt = struct.unpack_from(">II8s", log, at)
        if salt != log[16:24]:  # the rest is left over from before the last checkpoint
            return
        written[number] = log[at + FRAME_HEADER :][:PAGE]
        if is_commit:
            yield written
            written = {}


def is_foreign(path: Path) -> bool:
    """Whether the log was written for another file. With a damaged header, it is taken as not."""
    if not side_files(path)[0].exists() or (own := _stamp_in_file(path)) is None:
        return False
    logged = [int.from_bytes(pages[1][STAMP]) for pages in commits(path) if 1 in pages]
    if not logged or own in logged or logged[0] % HALF == own // HALF:
        return False
    return own == _stamp_in_file(path)  # or else another window has just emptied the log into it


def _stamp(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA application_id").fetchone()[0]) % 2**32


def _stamp_in_file(path: Path) -> int | None:
    """Read by SQLite, since closing the file ourselves would cancel its locks."""
    alone = f"{path.absolute().as_uri()}?immutable=1"
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(alone, uri=True)) as file:
        if file.execute("PRAGMA page_count").fetchone()[0]:
            return _stamp(file)
    return None
