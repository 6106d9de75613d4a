"""The script that build.spec turns into the executable."""

import io
import multiprocessing
import os
import stat
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path

TITLE = "Euchre Table"  # also the name of the program that the icon starts
DESKTOP_ID = "euchre-table"
BUNDLE_ID = "org.euchre-table.EuchreTable"


def started_from_icon() -> bool:
    """Whether a person is there, and would not see standard error. Scripts run `euchre`."""
    if sys.stderr and (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)):
        return False
    opened_by_finder = os.environ.get("__CFBundleIdentifier") == BUNDLE_ID  # noqa: SIM112
    return opened_by_finder or Path(sys.argv[0]).stem == TITLE


def run_showing_errors(main: Callable[[], int]) -> int:
    with redirect_stderr(io.StringIO()) as said:
        status = main()
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status and (lines := said.getvalue().splitlines()):
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from game.ui.app import alert

        alert.show(lines[-1].removeprefix("euchre: "))
    return status


def work_if_worker() -> None:
    """A worker process starts as a copy of the executable, and must not open a game of its own."""
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        # The game ended while this was starting. Windows would keep a box with the error open.
        sys.exit(1)


def launch() -> int:
    from game.cli import main

    # By this name a Linux desktop finds the window's entry, and so its icon.
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ.setdefault(name, DESKTOP_ID)
    return run_showing_errors(main) if started_from_icon() else main()


if __name__ == "__main__":
    work_if_worker()
    sys.exit(launch())
