"""What goes wrong with stored things. Every message is one line, fit to show to a player."""

import errno
from collections.abc import Iterable
from pathlib import Path

from game.engine import EuchreError

DISK_FULL = "the disk is full"


class StoreError(EuchreError):
    """A file or the database cannot be read or written."""


class RecordError(StoreError):
    """A record that is malformed, too new, or not a game that could have been played."""


class RulesNotInEgn(RecordError):
    """A game's rules have switches that EGN cannot express."""

    def __init__(self, message: str, switches: Iterable[str]) -> None:
        super().__init__(message)
        self.switches = tuple(switches)


class UnreadableFile(StoreError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"cannot read {path}: {reason}")
        self.reason = reason


class SaveConflict(StoreError):
    """Another window has played on in a stored game."""


class GameGone(SaveConflict):
    """A stored game has been deleted, or was lost with its file."""


def cause(error: Exception) -> str:
    """The system's reason alone, without Python's error number and path."""
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return DISK_FULL
    return getattr(error, "strerror", None) or str(error)
