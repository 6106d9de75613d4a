"""The names for an exported game that every system allows."""

import re
from pathlib import Path

from game.engine.errors import EuchreError
from game.records import files

NOT_IN_A_NAME = '/\\:*?"<>|'
DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def file_name(typed: str, suffix: str) -> str:
    """An ending that was typed is kept, and decides the kind of file."""
    if bad := next((letter for letter in typed if letter in NOT_IN_A_NAME), ""):
        raise EuchreError(f"a file’s name cannot hold the sign {bad}")
    if typed.startswith("."):
        raise EuchreError("a name that begins with a dot would hide the file")
    if DEVICE.match(typed):
        raise EuchreError(f"Windows does not allow a file called “{typed}”")
    return typed if Path(typed).suffix.lower() in files.SUFFIXES else typed + suffix
