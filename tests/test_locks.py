import hashlib
import re
import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.release import check_wheels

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


@pytest.mark.parametrize("part", PARTS)
def test_the_newest_python_has_a_numpy_of_its_own(part):
    """No one numpy has wheels for both. `check_wheels` tries every package, with the network."""
    numpys = [Requirement(e.partition("--hash")[0]) for e in entries(part) if e[:7] == "numpy=="]
    newest = {"python_full_version": f"{check_wheels.PYTHONS[-1]}.0"}
    (pin,) = (pin for pin in numpys if not pin.marker or pin.marker.evaluate(newest))
    assert not pin.specifier.contains("2.4.6")


@pytest.mark.may_skip
@pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")
def test_a_missing_wheel_is_reported_with_its_python_and_system(tmp_path, monkeypatch):
    wheel = tmp_path / "toy-1-cp311-cp311-win_amd64.whl"
    with zipfile.ZipFile(wheel, "w") as files:
        files.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
        files.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    lock, digest = tmp_path / "toy.txt", hashlib.sha256(wheel.read_bytes()).hexdigest()
    lock.write_text(f"--no-index\n--find-links {tmp_path}\ntoy==1 --hash=sha256:{digest}\n")
    monkeypatch.setattr(check_wheels, "PYTHONS", ["3.11", "3.15"])
    monkeypatch.setattr(check_wheels, "SYSTEMS", ["x86_64-pc-windows-msvc"])
    (found,) = check_wheels.faults([lock])
    assert found.startswith("toy.txt, Python 3.15, x86_64-pc-windows-msvc")


def test_linux_is_built_in_a_container_with_the_oldest_c_library():
    workflow = (ROOT / ".github" / "workflows" / "release.yml").read_text(encoding="utf-8")
    assert "container: ubuntu:22.04" in workflow
    assert not re.search(r"ubuntu-\d", workflow), "a runner named by its version will be retired"
