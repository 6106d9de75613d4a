"""Check an installed or built game from outside: `python3 -m tools.smoke_test PROGRAM ASSETS`.

The program runs in an empty folder, with nothing on its PATH. It needs an X display of its own
(use xvfb-run) and xwininfo.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
BOTS_GAME = [
    "play",
    "--seats",
    "expert,steady,casual,beginner",
    "--seed",
    "1",
    "--speed",
    "instant",
]
PATIENCE = 120  # seconds


class SmokeTestError(Exception):
    """The program is not fit to ship."""


def check_assets(installed: Path) -> str:
    """Compare every file, since the game would play on in silence without its sounds."""
    names = [path.relative_to(ASSETS) for path in sorted(ASSETS.rglob("*")) if path.is_file()]
    for name in names:
        copy = installed / name
        if not copy.is_file() or copy.read_bytes() != (ASSETS / name).read_bytes():
            raise SmokeTestError(f"{copy} is missing, or differs from the checkout's")
    return f"{len(names)} files"


def environment(folder: Path, display: bool) -> dict[str, str]:
    bare = {"PATH": str(folder), "HOME": str(folder), "EUCHRE_HOME": str(folder / "data")}
    if not display:
        return bare
    screen = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
    # With no sound card, only the dummy driver makes the game load its sounds.
    return {**bare, **screen, "SDL_AUDIODRIVER": "dummy"}


def check_game(program: Path, folder: Path, display: bool) -> str:
    """Have four bots play to the end, and return the score that they print."""
    game = subprocess.run(
        [program, *BOTS_GAME],
        cwd=folder,
        env=environment(folder, display),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    finished = game.stdout.startswith("Final score:")
    # Should the thinking process fail, the book player would hide that by moving in its place.
    has_failed = "Traceback" in game.stderr or "thinking failed" in game.stderr
    if game.returncode or not finished or has_failed:
        raise SmokeTestError(
            f"the game ended badly, with status {game.returncode}:\n{game.stdout}{game.stderr}"
        )
    return game.stdout.strip()


def window_title() -> str:
    tree = subprocess.run(["xwininfo", "-root", "-tree"], capture_output=True, text=True).stdout
    found = re.search(r'0x\w+ "([^"]*Euchre[^"]*)"', tree)
    return found[1] if found else ""


def check_window(program: Path, folder: Path) -> str:
    """See a real window: bots that found no display would play unseen, and pass."""
    with subprocess.Popen([program], cwd=folder, env=environment(folder, display=True)) as menu:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (title := window_title()):
                if menu.poll() is not None or time.monotonic() > deadline:
                    raise SmokeTestError("no window opened")
                time.sleep(0.1)
            time.sleep(1)
            if menu.poll() is not None:
                raise SmokeTestError(f"the menu closed by itself, with status {menu.returncode}")
            return title
        finally:
            menu.kill()


def smoke_test(program: Path, assets: Path) -> None:
    print("Assets:", check_assets(assets))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        unseen = check_game(program, folder, display=False)
        print("With no display:", unseen)
        print("Window:", check_window(program, folder))
        seen = check_game(program, folder, display=True)
        print("In a window:", seen)
        if seen != unseen:
            raise SmokeTestError("one seed gave two different games")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Check an installed or built game from outside.")
    parser.add_argument("program", type=Path, help="the euchre command or executable")
    parser.add_argument("assets", type=Path, help="its game/assets folder")
    arguments = parser.parse_args()
    try:
        smoke_test(arguments.program.absolute(), arguments.assets)
    except (SmokeTestError, OSError, subprocess.TimeoutExpired) as error:
        sys.exit(f"{arguments.program}: {error}")
