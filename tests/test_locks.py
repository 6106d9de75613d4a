import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PARTS = ["game", "test", "build"]
MEND = "run python -m tools.release.lock"


def entries(part):
    text = (ROOT / "locks" / f"{part}.txt").read_text(encoding="utf-8").replace("\\\n", "")
    return [line for line in text.splitlines() if not line.startswith("#")]


def pins(part):
    """Each package's versions: there may be one for each kind of Python."""
    found = {}
    for entry in entries(part):
        pin = Requirement(entry.partition("--hash")[0].strip())
        (exactly,) = pin.specifier
        found.setdefault(canonicalize_name(pin.name), set()).add(exactly.version)
    return found


@pytest.mark.parametrize("part", PARTS)
def test_a_lock_meets_what_pyproject_asks_for(part):
    asked = [
        *PYPROJECT["build-system"]["requires"],
        *PYPROJECT["dependency-groups"]["setup"],
        *PYPROJECT["project"]["dependencies"],
        *PYPROJECT["project"]["optional-dependencies"].get(part, []),
    ]
    locked = pins(part)
    for need in map(Requirement, asked):
        versions = locked.get(canonicalize_name(need.name))
        assert versions and all(version in need.specifier for version in versions), (need, MEND)


@pytest.mark.parametrize("part", PARTS)
def test_a_lock_has_exact_versions_and_hashes_and_no_addresses(part):
    for entry in entries(part):
        assert re.fullmatch(r"[\w.-]+==[\w.]+( ; [^:/]+?)?( +--hash=sha256:\w{64})+", entry)


def test_the_locks_agree_with_each_other():
    game, test, build = map(pins, PARTS)
    assert game.items() <= test.items(), MEND
    assert game.items() <= build.items(), MEND
    assert all(test[name] == build[name] for name in test.keys() & build.keys()), MEND
