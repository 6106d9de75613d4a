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
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"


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


def setup_step(*command: "str | Path") -> int:
    """Run a command that leaves standard input and output to the game."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def make_environment(afresh: bool) -> None:
    for module in ("venv", "ensurepip"):
        if find_spec(module) is None:
            raise SetupError(
                f"This Python has no {module} module. "
                "On Debian or Ubuntu, add it with: sudo apt install python3-venv"
            )
    if setup_step(sys.executable, "-m", "venv", *(["--clear"] if afresh else []), VENV):
        raise SetupError(f"Could not make an environment in {VENV}: the reason is above.")


def pip_install(*arguments: str) -> int:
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
    # The checkout has no hash to check, so it goes in by itself, with nothing more fetched.
    status = pip_install("--require-hashes", "--requirement", f"locks/{part}.txt") or pip_install(
        "--no-deps", "--no-build-isolation", "--editable", "."
    )
    if status in (0, 1):  # Anything else means that pip was killed, and could not tidy up.
        note("installing").unlink()
    if status:
        raise SetupError(
            "The install failed: pip's reason is above. Check the network, then try again."
        )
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
        "pytest": ["-n", "auto", *arguments],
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
