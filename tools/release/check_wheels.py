"""Check the locks for wheels on every Python and system: `python -m tools.release.check_wheels`.

It needs uv and the network, and installs nothing.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from run import NEWEST_PYTHON, OLDEST_PYTHON, ROOT

PYTHONS = [f"3.{minor}" for minor in range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1)]
# By uv's names, each at the oldest version that the game supports.
SYSTEMS = [
    "x86_64-manylinux_2_35",
    "aarch64-manylinux_2_35",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
]
OLDEST_MACOS = "14.0"
DRY_RUN = "uv pip install --dry-run --quiet --only-binary :all: --require-hashes"


def fault(lock: Path, python: str, system: str) -> str:
    """What uv says, if the lock cannot be installed there from wheels alone."""
    with tempfile.TemporaryDirectory() as empty:
        where = ["--python-version", python, "--python-platform", system, "--target", empty]
        done = subprocess.run(
            [*DRY_RUN.split(), *where, "--python", sys.executable, "--requirement", lock],
            env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
            capture_output=True,
            encoding="utf-8",
        )
    return (done.stderr.strip() or "uv was stopped") if done.returncode else ""


def faults(locks: list[Path]) -> Iterator[str]:
    for lock, python, system in product(locks, PYTHONS, SYSTEMS):
        if said := fault(lock, python, system):
            yield f"{lock.name}, Python {python}, {system}:\n{said}"


def main() -> None:
    locks = [Path(name) for name in sys.argv[1:]] or sorted(ROOT.glob("locks/*.txt"))
    try:
        found = list(faults(locks))
    except FileNotFoundError:
        sys.exit("uv was not found: add it with pip install uv")
    if found:
        sys.exit("\n\n".join(found))
    print(
        f"{len(locks)} locks have wheels for Python {', '.join(PYTHONS)} on {len(SYSTEMS)} systems."
    )


if __name__ == "__main__":
    main()
