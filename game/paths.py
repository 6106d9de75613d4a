"""Where the game's own files are, and where the player's are kept."""

import os
from contextlib import suppress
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
