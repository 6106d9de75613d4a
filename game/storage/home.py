"""Where the player's games and settings live."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """`EUCHRE_HOME` if it is set, or else the system's usual place. It may not exist yet."""
    if home := os.environ.get("EUCHRE_HOME"):
        # Path.expanduser raises for a name such as "~games"; this leaves it as it is.
        return Path(os.path.expanduser(home))  # noqa: PTH111
    return platformdirs.user_data_path("euchre-table", appauthor=False)
