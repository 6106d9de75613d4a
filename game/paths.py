"""Where the game's own files are, and where the player's are kept."""

import os
from functools import cache
from pathlib import Path

import platformdirs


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
