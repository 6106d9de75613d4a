"""Rewrite locks/ from pyproject.toml: `python -m tools.release.lock [uv's arguments]`. It needs uv.

Versions that still fit are kept; `--upgrade` takes the newest.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILE = "uv pip compile pyproject.toml --group setup --universal --generate-hashes --quiet"
# All three go into one .venv, so each keeps to the versions of those before it.
PARTS = {
    "game": "",
    "test": "--extra test --constraints locks/game.txt",
    "build": "--extra build --constraints locks/test.txt",
}


def lock(arguments: list[str]) -> None:
    for part, options in PARTS.items():
        command = f"{COMPILE} {options} --python-version 3.11 --no-annotate -o locks/{part}.txt"
        header = ["--custom-compile-command", "python -m tools.release.lock"]
        subprocess.run([*command.split(), *header, *arguments], cwd=ROOT, check=True)


if __name__ == "__main__":
    try:
        lock(sys.argv[1:])
    except FileNotFoundError:
        sys.exit("uv was not found: add it with pip install uv")
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
