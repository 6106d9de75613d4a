"""Check a game from outside: `python -m tools.release.smoke_test ARCHIVE`, or `PROGRAM ASSETS`.

The program runs in an empty folder, with nothing on its PATH. On Linux it needs an X display of
its own (use xvfb-run) and xwininfo.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import IO

import psutil
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tools.release.archive import unpack
from tools.release.launcher import TITLE

ASSETS = Path(__file__).resolve().parents[2] / "assets"
BOTS_GAME = ["play", "--seats", "expert,steady,casual,beginner", "--seed", "1"]
PHONES_GAME = ["play", "--seats", "Ann,steady,steady,steady", "--phones", "Ann"]
LOOPBACK = ["--listen", "127.0.0.1:0"]
PHONE_LINK = re.compile(rb"http://(127\.0\.0\.1:\d+)/#([0-9a-f]{32})")
KEPT_VARIABLES = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR")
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


def environment(folder: Path, display: bool = True) -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ},
        **dict.fromkeys(("PATH", "HOME", "USERPROFILE"), str(folder)),
        "EUCHRE_HOME": str(folder / "data"),
        # With no sound card, only the dummy driver makes the game load its sounds.
        **({"SDL_AUDIODRIVER": "dummy"} if display else {"SDL_VIDEODRIVER": "none"}),
    }


def check_logs(folder: Path) -> None:
    """The game hides a fault where it can: if thinking fails, the book player moves instead."""
    for log in (folder / "data").glob("*.log"):
        if text := log.read_text(encoding="utf-8"):
            raise SmokeTestError(f"the game wrote to {log.name}:\n{text}")


def check_game(program: Path, folder: Path, display: bool) -> str:
    """Have four bots play to the end, and return the score that they print."""
    game = subprocess.run(
        [program, *BOTS_GAME, "--speed", "instant"],
        cwd=folder,
        env=environment(folder, display),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    check_logs(folder)
    if game.returncode or not game.stdout.startswith("Final score:") or "Traceback" in game.stderr:
        raise SmokeTestError(
            f"the game ended badly, with status {game.returncode}:\n{game.stdout}{game.stderr}"
        )
    return game.stdout.strip()


def wait_for(condition: Callable[[], object], failure: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise SmokeTestError(failure)
        time.sleep(0.1)


@contextmanager
def running(
    program: Path, folder: Path, *arguments: str, stdout: IO[bytes] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """At the end it is killed, with no chance to tidy up."""
    with subprocess.Popen(
        [program, *arguments], cwd=folder, env=environment(folder), stdout=stdout
    ) as game:
        try:
            yield game
            if game.poll() is not None:
                raise SmokeTestError(f"the game closed by itself, with status {game.returncode}")
        finally:
            game.kill()
            check_logs(folder)


def window_is_open() -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.user32.FindWindowW(None, TITLE))
    if sys.platform == "darwin":
        # Titles are private there. With no display the menu would end at once, which is noticed.
        time.sleep(10)
        return True
    tree = subprocess.run(["xwininfo", "-root", "-tree"], capture_output=True).stdout
    return f'"{TITLE}"'.encode() in tree


def check_menu(program: Path, folder: Path) -> str:
    """See a real window: bots that found no display would play unseen, and pass."""
    with running(program, folder) as menu:
        wait_for(lambda: menu.poll() is not None or window_is_open(), "no window opened")
        time.sleep(1)
    return f"opened by {program.name}"


def descendants(pid: int) -> dict[psutil.Process, list[str]]:
    with suppress(psutil.Error):  # one that is starting or ending cannot be read
        return {child: child.cmdline() for child in psutil.Process(pid).children(recursive=True)}
    return {}


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        is_zombie = psutil.POSIX and process.status() == psutil.STATUS_ZOMBIE
        return process.is_running() and not is_zombie
    return False


def check_kill(program: Path, folder: Path) -> str:
    with running(program, folder, *BOTS_GAME) as game:

        def is_thinking() -> bool:
            return any("--multiprocessing-fork" in line for line in descendants(game.pid).values())

        wait_for(lambda: game.poll() is not None or is_thinking(), "no thinking process started")
        time.sleep(1)
        children = descendants(game.pid)
    if not children:
        raise SmokeTestError("the thinking process ended by itself")
    wait_for(lambda: not any(map(is_alive, children)), "a process outlived the game")
    return f"its other processes ended too ({len(children)})"


def check_phones(program: Path, folder: Path) -> str:
    printed = folder / "links.txt"
    with (
        printed.open("wb") as file,
        running(program, folder, *PHONES_GAME, *LOOPBACK, stdout=file) as game,
    ):

        def link() -> re.Match[bytes] | None:
            return PHONE_LINK.search(printed.read_bytes())

        wait_for(lambda: game.poll() is not None or link(), "no link was printed for the phone")
        if found := link():
            join_as_a_phone(found[1].decode(), found[2].decode())
    return "the page was served, and its seat joined"


def join_as_a_phone(address: str, secret: str) -> None:
    for path in (
        "/",
        "/cards/JH.svg",
        "/fonts/sans.ttf",
        "/fonts/sans-bold.ttf",
        "/fonts/serif-bold.ttf",
    ):
        with closing(HTTPConnection(address, timeout=PATIENCE)) as web:
            web.request("GET", path)
            if (status := web.getresponse().status) != 200:
                raise SmokeTestError(f"a phone that asked for {path} was answered {status}")
    with connect(f"ws://{address}/ws", proxy=None) as phone:
        phone.send(json.dumps({"type": "join", "key": secret}))
        if json.loads(phone.recv(PATIENCE))["type"] != "welcome":
            raise SmokeTestError("a phone was not welcomed to its seat")


def smoke_test(program: Path, icon: Path, assets: Path, folder: Path) -> None:
    """`program` is for terminals, and `icon` is what a double click starts."""
    print("Assets:", check_assets(assets))
    unseen = check_game(program, folder, display=False)
    print("With no display:", unseen)
    print("Menu:", check_menu(icon, folder))
    seen = check_game(program, folder, display=True)
    print("In a window:", seen)
    if seen != unseen:
        raise SmokeTestError("one seed gave two different games")
    print("Phones:", check_phones(program, folder))
    print("Killed:", check_kill(icon, folder))


def unpacked(archive: Path, folder: Path) -> tuple[Path, Path, Path]:
    """Its program, icon and assets."""
    folder.mkdir()
    unpack(archive, folder)
    if sys.platform == "darwin":
        top = folder / f"{TITLE}.app" / "Contents" / "Resources"
        program = icon = top.parent / "MacOS" / "euchre"
        assets = top / "game" / "assets"
    else:
        top, ending = folder / "euchre", ".exe" if sys.platform == "win32" else ""
        program, icon = top / f"euchre{ending}", top / f"{TITLE}{ending}"
        assets = top / "_internal" / "game" / "assets"
    for name in ("LICENSE.txt", "THIRD-PARTY-LICENCES.txt"):
        if not (top / name).is_file():
            raise SmokeTestError(f"{name} is missing")
    return program, icon, assets


def main() -> None:
    parser = argparse.ArgumentParser(description="Check an installed or built game from outside.")
    parser.add_argument("game", type=Path, help="an archive from dist/, or the euchre command")
    parser.add_argument("assets", type=Path, nargs="?", help="the command's game/assets folder")
    arguments = parser.parse_args()
    game = arguments.game.absolute()
    # On Windows a process that is still ending holds on to its files.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "Zoë's home")
        folder.mkdir()
        try:
            if arguments.assets:
                smoke_test(game, game, arguments.assets, folder)
            else:
                smoke_test(*unpacked(game, Path(scratch, "jeux de société")), folder)
        except (SmokeTestError, OSError, subprocess.SubprocessError, WebSocketException) as error:
            sys.exit(f"{arguments.game}: {error}")


if __name__ == "__main__":
    main()
