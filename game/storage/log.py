"""The log of what went wrong, and the report of an unexpected error."""

import logging
import os
import platform
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.paths import data_folder

if TYPE_CHECKING:
    from game.records.record import Record

LOG_NAME = "euchre.log"
LONGEST_LOG = 500_000  # bytes; one older log is kept


class Reported(Exception):
    """An unexpected error that ends the program, and whose report has been written."""

    def __init__(self, report: Path | None) -> None:
        super().__init__(f"something went wrong. {whereabouts(report)}")


class _LogFile(logging.Handler):
    """Opens the file for each entry, since two windows may share it. Failures are ignored."""

    def emit(self, record: logging.LogRecord) -> None:
        path = data_folder() / LOG_NAME
        with suppress(OSError):
            if path.exists() and path.stat().st_size > LONGEST_LOG:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {self.format(record)}\n")


@contextmanager
def keeping_log() -> Iterator[None]:
    logger, handler = logging.getLogger("game"), _LogFile()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def report(error: BaseException, record: "Record | None" = None) -> Path | None:
    """Write a report, and return where: with the saved games, or else among temporary files."""
    lines = [
        f"Euchre Table {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"Arguments: {sys.argv[1:]!r}\n",
        "".join(traceback.format_exception(error)),
    ]
    if record:
        from game.records import record_format  # not every command needs it

        with suppress(Exception):  # the fault may be in the record itself
            text = record_format.encode(record).decode()
            lines += ["The game so far. Saved as a .euchre file, the next line replays it.", text]
    for folder in (data_folder(), None):
        with suppress(OSError):
            return _write_report(folder, "\n".join(lines) + "\n")
    return None


def _write_report(folder: Path | None, text: str) -> Path:
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    prefix = f"error-{datetime.now():%Y-%m-%d}-"
    handle, name = tempfile.mkstemp(".log", prefix, folder)
    with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return Path(name)


def whereabouts(report: Path | None) -> str:
    return f"A report is in {report}" if report else "No report could be written."
