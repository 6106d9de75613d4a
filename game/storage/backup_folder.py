"""Where the dated backups lie, and what backups are called."""

import itertools
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.paths import DATABASE_NAME

NAME = "backups"
SUFFIX = ".euchre-backup"
DATED = "%Y-%m-%d %H.%M.%S"


class Backup(NamedTuple):
    made: datetime  # in local time
    path: Path


def dated(data_folder: Path, now: datetime) -> Backup:
    made = now.replace(microsecond=0)
    return Backup(made, data_folder / NAME / f"{made:{DATED}}{SUFFIX}")


def listed(data_folder: Path) -> list[Backup]:
    """The newest first. A file with any other name is the player's own, and is left alone."""
    found = []
    with suppress(OSError):
        for path in (data_folder / NAME).glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(path.stem, DATED), path))
    return sorted(found, reverse=True)


def is_backup(path: Path) -> bool:
    """By its name. The database of another computer serves as one too."""
    name = path.name.lower()
    return (name.endswith(SUFFIX) or name == DATABASE_NAME) and not name.startswith(".")


def free_name(folder: Path, now: datetime) -> Path:
    """For a backup that the player asks for. It never replaces an earlier one."""
    endings = (f" ({n})" if n > 1 else "" for n in itertools.count(1))
    names = (folder / f"Euchre backup {now:%Y-%m-%d}{ending}{SUFFIX}" for ending in endings)
    return next(name for name in names if not os.path.lexists(name))
