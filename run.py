"""Play, test or build Euchre Table, installing what that needs into .venv first.

python3 run.py [euchre's arguments]       open the game
python3 run.py test [pytest's arguments]  run lint, types, import rules and tests
python3 run.py build                      make the executable and its archive in dist/

This file uses the standard library only, and no syntax newer than Python 3.6, so that an old
Python gets as far as being told that it is too old.
"""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)  # the locks have wheels for these
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"

# How pip and the system put it.
DISK_FULL = r"No space left|Errno 28|quota exceeded|WinError 112|not enough space"
NO_NETWORK = (
    r"Retrying \(|Connection ?(Error|broken|reset)|ProxyError|timed out|IncompleteRead"
    r"|incomplete-download|connection-(failed|timeout)"
)
NO_WHEEL = r"No matching distribution found for ([\w.=-]+)"
LEAST_FREE_BYTES = 30_000_000  # with less, making the environment fails and gives no reason


class SetupError(Exception):
    """The environment could not be made. The message says what to do."""


def say(text: str) -> None:
    # Standard output is the game's: some of its commands print JSON there.
    print(text, file=sys.stderr, flush=True)


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name


def note(name: str) -> Path:
    """A file in which this script remembers something about the environment."""
    return VENV / f"euchre-{name}"


def noted(name: str) -> bytes:
    return note(name).read_bytes() if note(name).exists() else b""


def setup_step(*command: "str | Path") -> "tuple[int, str]":
    """Run a command that leaves standard input and output to the game. Returns what it said."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    said = done.stdout.decode(errors="replace").strip()
    if said:
        say(said)
    return done.returncode, said


def is_disk_full(said: str) -> bool:
    return bool(re.search(DISK_FULL, said)) or shutil.disk_usage(ROOT).free < LEAST_FREE_BYTES


def cause_of(said: str) -> str:
    """Why a step failed, and what to do. With no network, pip too says that it found no match."""
    missing, saw_versions = re.search(NO_WHEEL, said), re.search(r"from versions: \d", said)
    if is_disk_full(said):
        return "there is no disk space left. Free 300 MB, then try again."
    if "CERTIFICATE_VERIFY_FAILED" in said:
        return "the download's certificate was not trusted. Check the clock, and any proxy."
    if "DO NOT MATCH THE HASHES" in said:
        return "a download was damaged or altered. Try again."
    if re.search(NO_NETWORK, said) and not saw_versions:
        return "the packages could not be downloaded. Check the network, then try again."
    if missing:
        return (
            "pip found no wheel (a ready-made package) of {} for Python {}.{} on {}. "
            "Use Python {}.{} to {}.{}, in 64 bits, on a system that "
            "docs/developers/building.md lists."
        ).format(
            missing.group(1),
            *sys.version_info[:2],
            sysconfig.get_platform(),
            *OLDEST_PYTHON,
            *NEWEST_PYTHON,
        )
    if re.search(r"Permission denied|Read-only file system|WinError 5\]", said):
        return f"{VENV} cannot be written. Move the game to a folder of your own."
    return "the reason is above." if said else "it was stopped. Try again."


def make_environment(afresh: bool) -> None:
    for module in ("venv", "ensurepip"):
        if find_spec(module) is None:
            raise SetupError(
                f"This Python has no {module} module. "
                "On Debian or Ubuntu, add it with: sudo apt install python3-venv"
            )
    status, said = setup_step(sys.executable, "-m", "venv", *(["--clear"] if afresh else []), VENV)
    if status:
        raise SetupError(f"Could not make an environment: {cause_of(said)}")


def pip_install(*arguments: str) -> "tuple[int, str]":
    quietly = ["--quiet", "--disable-pip-version-check"]
    return setup_step(program("python"), "-m", "pip", "install", *quietly, *arguments)


def install(part: str) -> None:
    """Make sure that .venv holds `part`: "game", or the game with one of pyproject's extras."""
    # An environment stops working when its folder moves or its Python changes.
    home = os.fsencode(f"{ROOT} {sys.version_info[:2]}")
    recipe = [ROOT / "pyproject.toml", *sorted(ROOT.glob("locks/*.txt"))]
    wanted = hashlib.sha256(home + b"".join(path.read_bytes() for path in recipe)).digest()
    if noted(part) == wanted and program("python").exists() and program("euchre").exists():
        return

    say(f"Installing into {VENV}. This needs the network, and takes a minute or so.")
    # pip takes a half-written package for a whole one, so an interrupted install starts over.
    unusable = (
        note("installing").exists()
        or noted("home") not in (home, b"")
        or not program("python").exists()
    )
    if unusable or not program("pip").exists():
        make_environment(afresh=unusable)
    note("home").write_bytes(home)

    note("installing").touch()
    # Only wheels: building from source takes a compiler, and fails with a page of its errors.
    locked = ["--only-binary=:all:", "--require-hashes", "--requirement", f"locks/{part}.txt"]
    status, said = pip_install(*locked)
    if not status:
        # The checkout has no hash to check, so it goes in by itself, with nothing more fetched.
        status, said = pip_install("--no-deps", "--no-build-isolation", "--editable", ".")
    # Otherwise pip was killed or was cut short, and could not tidy up.
    if status == 0 or (status == 1 and not is_disk_full(said)):
        note("installing").unlink()
    if status:
        raise SetupError(f"The install failed: {cause_of(said)}")
    note("game").write_bytes(wanted)
    note(part).write_bytes(wanted)


def play(arguments: "list[str]") -> NoReturn:
    install("game")
    command = [str(program("euchre")), *arguments]
    if WINDOWS:  # Its exec neither waits for the program nor passes on the exit status.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def run_tool(name: str, *arguments: str) -> int:
    say(" ".join(["==", name, *arguments]))
    path = os.pathsep.join([str(program(name).parent), *os.get_exec_path()])
    return subprocess.call([program(name), *arguments], cwd=ROOT, env={**os.environ, "PATH": path})


def test(arguments: "list[str]") -> int:
    """Run every check, also after one fails, so that one run shows all that is wrong."""
    install("test")
    checks = {
        "ruff check": [],
        "ruff format --check": [],
        "mypy": [],
        "lint-imports": [],
        "pytest": ["-n", "auto", "--dist", "worksteal", *arguments],
    }
    failed = [check for check, more in checks.items() if run_tool(*check.split(), *more)]
    say("Failed: " + ", ".join(failed) if failed else "All checks passed.")
    return 1 if failed else 0


def build(arguments: "list[str]") -> int:
    install("build")
    return run_tool("pyinstaller", "--noconfirm", *arguments, "build.spec")


def main(arguments: "list[str]") -> int:
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise SetupError(
                "Euchre Table needs Python {}.{} or later, and this is {}.".format(
                    *OLDEST_PYTHON, platform.python_version()
                )
            )
        if arguments[:1] == ["test"]:
            return test(arguments[1:])
        if arguments[:1] == ["build"]:
            return build(arguments[1:])
        play(arguments)
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"Could not start: {error}")
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
