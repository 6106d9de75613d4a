"""Where the game's own files are, and where the player's are kept."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

import platformdirs

DATABASE_NAME = "euchre.db"


@cache
def asset(*parts: str) -> Path:
    """Inside the package when installed or frozen, beside it in a checkout."""
    package = Path(__file__).parent
    folder = package / "assets"
    return (folder if folder.is_dir() else package.parent / "assets").joinpath(*parts)


def data_folder() -> Path:
    """`EUCHRE_HOME` if it is set, or else the system's usual place. It may not exist yet."""
    if home := os.environ.get("EUCHRE_HOME"):
        # Path.expanduser raises for a name such as "~games"; this leaves it as it is.
        return Path(os.path.expanduser(home))  # noqa: PTH111
    return platformdirs.user_data_path("euchre-table", appauthor=False)


def is_database(path: Path) -> bool:
    """Whether this is the database in use, or a file of SQLite's beside it, by any name.

    Such a file must never be opened: closing it cancels all of this program's locks on it.
    """
    for ending in ("", "-wal", "-shm"):
        with suppress(OSError, ValueError):
            if path.samefile(data_folder() / f"{DATABASE_NAME}{ending}"):
                return True
    return False


def usual_folders() -> dict[str, Path]:
    """Those of the usual three that exist, by name; or else the home folder."""
    usual = {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }
    return {name: path for name, path in usual.items() if path.is_dir()} or {"Home": Path.home()}


def files_in_usual_folders(is_wanted: Callable[[Path], bool]) -> list[tuple[datetime, Path]]:
    """Each after the time when it was saved, the newest first. Any unreadable one is left out."""
    found = set()
    for folder in usual_folders().values():
        with suppress(OSError):
            for path in filter(is_wanted, folder.iterdir()):
                with suppress(OSError, ValueError, OverflowError):
                    if path.is_file():
                        found.add((datetime.fromtimestamp(path.stat().st_mtime), path))
    return sorted(found, reverse=True)
