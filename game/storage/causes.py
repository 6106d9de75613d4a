"""Why the disk refused, in a player's words."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from game.records import errors

FAILURES = (sqlite3.Error, OSError, UnicodeError)
TRIAL_BYTES = 65_536  # more than SQLite needs beside a file to open it


def cause(error: Exception, folder: Path) -> str:
    """`folder` is where the file lies."""
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL":
        return errors.DISK_FULL
    if name.startswith("SQLITE_BUSY"):
        return "another program has locked the file"
    if name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")) and _is_full(folder):
        return errors.DISK_FULL
    if name.startswith("SQLITE_IOERR"):
        return f"the disk has a fault, or has been taken out ({name})"
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return "the file or its folder may not be written"
    return errors.cause(error)


def _is_full(folder: Path) -> bool:
    """SQLite does not pass on the system's reason, so we try the disk ourselves."""
    trial = folder / f".{os.urandom(8).hex()}.tmp"
    try:
        trial.write_bytes(bytes(TRIAL_BYTES))
    except OSError as error:
        return errors.cause(error) == errors.DISK_FULL
    finally:
        with suppress(OSError):
            trial.unlink()
    return False
