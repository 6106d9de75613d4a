import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run

SOURCE = Path(run.__file__)
INSTALL = ["pip", "pip"]  # the locked packages, then the checkout


class Machine:
    """Stands in for venv, pip and the tools, and keeps a list of what was run."""

    def __init__(self):
        self.commands = []
        self.outcomes = {}
        self.said = ""

    def call(self, command, **options):
        words = [Path(command[0]).stem, *map(str, command[1:])]
        if words[1:2] == ["-m"]:
            words = words[2:]
        self.commands.append(words)
        outcome = self.outcomes.get(words[0], 0)
        if outcome is KeyboardInterrupt:
            raise KeyboardInterrupt
        if "--clear" in words:
            shutil.rmtree(run.VENV, ignore_errors=True)
        if outcome == 0:
            for name in {"venv": ["python", "pip"], "pip": ["euchre"]}.get(words[0], []):
                run.program(name).parent.mkdir(parents=True, exist_ok=True)
                run.program(name).touch()
        return outcome

    def run(self, command, **options):
        status = self.call(command)
        return subprocess.CompletedProcess(command, status, self.said.encode() if status else b"")

    def start(self, *arguments, **outcomes):
        """Run the script; return its exit status and the names of the programs that it ran."""
        self.commands, self.outcomes = [], outcomes
        with pytest.raises(SystemExit) as stop:
            sys.exit(run.main(list(arguments)))
        return stop.value.code, [words[0] for words in self.commands]


@pytest.fixture(params=["posix", "windows"])
def machine(request, tmp_path, monkeypatch):
    machine = Machine()
    (tmp_path / "pyproject.toml").write_text("one")
    (tmp_path / "locks").mkdir()
    (tmp_path / "locks" / "game.txt").write_text("one")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "WINDOWS", request.param == "windows")
    monkeypatch.setattr(subprocess, "call", machine.call)
    monkeypatch.setattr(subprocess, "run", machine.run)
    monkeypatch.setattr(os, "execv", lambda _, command: sys.exit(machine.call(command)))
    return machine


def test_only_the_first_start_installs(machine):
    assert machine.start() == (0, ["venv", *INSTALL, "euchre"])
    assert machine.start("replay", "a b", euchre=2) == (2, ["euchre"])
    assert machine.commands == [["euchre", "replay", "a b"]]


def test_nothing_is_fetched_but_what_is_locked(machine):
    machine.start()
    _, packages, checkout, _ = machine.commands
    assert packages[-3:] == ["--require-hashes", "--requirement", "locks/game.txt"]
    assert "--only-binary=:all:" in packages
    assert {"--no-deps", "--no-build-isolation"} <= set(checkout)


@pytest.mark.parametrize("name", ["pyproject.toml", "locks/game.txt"])
def test_changed_requirements_install_again(machine, name):
    machine.start()
    (run.ROOT / name).write_text("two")
    assert machine.start() == (0, [*INSTALL, "euchre"])


@pytest.mark.parametrize(("outcome", "status"), [(KeyboardInterrupt, 130), (-9, 1)])
def test_an_interrupted_install_starts_over(machine, outcome, status):
    assert machine.start(pip=outcome) == (status, ["venv", "pip"])
    assert machine.start() == (0, ["venv", *INSTALL, "euchre"])
    assert "--clear" in machine.commands[0]


def test_an_environment_that_lost_its_python_is_made_again(machine):
    machine.start()
    run.program("python").unlink()
    assert machine.start() == (0, ["venv", *INSTALL, "euchre"])


def test_a_moved_checkout_gets_a_new_environment(machine, tmp_path_factory, monkeypatch):
    machine.start()
    moved = shutil.copytree(run.ROOT, tmp_path_factory.mktemp("moved") / "euchre")
    monkeypatch.setattr(run, "ROOT", moved)
    monkeypatch.setattr(run, "VENV", moved / ".venv")
    assert machine.start() == (0, ["venv", *INSTALL, "euchre"])


def test_an_environment_of_the_users_own_is_kept(machine):
    run.program("python").parent.mkdir(parents=True)
    run.program("python").touch()
    run.program("ipython").touch()
    assert machine.start() == (0, ["venv", *INSTALL, "euchre"])
    assert run.program("ipython").exists()


def test_a_failed_install_says_so_and_is_tried_again(machine, capsys):
    assert machine.start(pip=1) == (1, ["venv", "pip"])
    assert "The install failed" in capsys.readouterr().err
    assert machine.start() == (0, [*INSTALL, "euchre"])


RETRY = (
    "WARNING: Retrying (Retry(total=4)) after connection broken by "
    "'NewConnectionError('Failed to establish a new connection: [Errno 111] Connection refused')'\n"
)
NO_MATCH = (
    "ERROR: Could not find a version that satisfies the requirement numpy==2.4.6 "
    "(from versions: {})\nERROR: No matching distribution found for numpy==2.4.6"
)
FULL = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"
NO_WHEEL = "no wheel (a ready-made package) of numpy==2.4.6 for Python 3."


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NO_MATCH.format("2.5.5"), NO_WHEEL),
        (NO_MATCH.format("none"), NO_WHEEL),
        (RETRY + NO_MATCH.format("2.5.5"), NO_WHEEL),
        (RETRY + NO_MATCH.format("none"), "Check the network"),
        (RETRY + FULL, "no disk space"),
        (RETRY + "[SSL: CERTIFICATE_VERIFY_FAILED]", "certificate"),
        ("ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.", "damaged"),
        ("ERROR: [Errno 13] Permission denied: 'numpy'", "cannot be written"),
        ("ERROR: something new", "the reason is above"),
    ],
)
def test_a_failed_install_names_its_cause(machine, capsys, said, cause):
    machine.said = said
    machine.start(pip=1)
    *above, last = capsys.readouterr().err.splitlines()
    assert said in "\n".join(above) and cause in last
    assert ("network" in last) == ("network" in cause)


def test_an_install_that_filled_the_disk_starts_over(machine):
    machine.said = FULL
    machine.start(pip=1)
    assert machine.start() == (0, ["venv", *INSTALL, "euchre"])


def test_a_full_disk_is_named_when_venv_gives_no_reason(machine, monkeypatch, capsys):
    usage = shutil.disk_usage(run.ROOT)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    machine.said = "Error: Command 'ensurepip' returned non-zero exit status 1."
    assert machine.start(venv=1) == (1, ["venv"])
    assert "no disk space" in capsys.readouterr().err


def test_the_game_still_starts_when_the_checks_cannot_be_installed(machine):
    machine.start()
    for _ in range(2):
        assert machine.start("test", pip=1) == (1, ["pip"])
    assert machine.start(pip=1) == (0, ["euchre"])


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_missing_venv_module_is_named(machine, monkeypatch, capsys, module):
    monkeypatch.setattr(run, "find_spec", lambda name: None if name == module else name)
    assert machine.start() == (1, [])
    assert f"no {module} module" in capsys.readouterr().err


def test_an_old_python_gets_one_line(machine, monkeypatch, capsys):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (9, 1))
    assert machine.start() == (1, [])
    (line,) = capsys.readouterr().err.splitlines()
    assert "needs Python 9.1 or later" in line


def test_an_old_python_can_read_the_script():
    tree = ast.parse(SOURCE.read_text(encoding="utf-8"), feature_version=(3, 6))
    nodes = list(ast.walk(tree))
    imported = {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name.split(".")[0] for name in imported} <= sys.stdlib_module_names


@pytest.mark.parametrize("tool", ["ruff", "mypy", "lint-imports", "pytest"])
def test_any_check_fails_the_run_and_the_rest_still_run(machine, capsys, tool):
    tools = ["ruff", "ruff", "mypy", "lint-imports", "pytest"]
    assert machine.start("test") == (0, ["venv", *INSTALL, *tools])
    assert machine.commands[1][-1] == "locks/test.txt"
    assert machine.start("test", "-k", "bower", **{tool: 1}) == (1, tools)
    assert machine.commands[-1][-4:] == ["--dist", "worksteal", "-k", "bower"]
    assert f"Failed: {tool}" in capsys.readouterr().err


def test_build_installs_its_tool_and_passes_on_its_status(machine):
    machine.start()
    assert machine.start("build", pyinstaller=3) == (3, [*INSTALL, "pyinstaller"])
    assert [words[-1] for words in machine.commands] == ["locks/build.txt", ".", "build.spec"]
    assert machine.start() == (0, ["euchre"])


# A project that builds its own wheel, so that the real venv and pip need no network.
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = r"""
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(f"{folder}/toy-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toy.pth", os.getcwd())
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: toy\nVersion: 1\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\neuchre = toy:main\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"toy-1.dist-info/{name}", text)
    return "toy-1-py3-none-any.whl"
"""


def test_a_real_install_hands_the_game_its_input_output_and_folder(tmp_path):
    checkout = tmp_path / "my games"
    checkout.mkdir()
    shutil.copy(SOURCE, checkout)
    (checkout / "pyproject.toml").write_text(PYPROJECT)
    (checkout / "locks").mkdir()
    (checkout / "locks" / "game.txt").touch()
    (checkout / "backend.py").write_text(BACKEND)
    (tmp_path / "a file").write_text("here")

    def start(code):
        (checkout / "toy.py").write_text(f"import sys\ndef main(): {code}")
        return subprocess.run(
            [sys.executable, checkout / "run.py", "a file"],
            cwd=tmp_path,
            env={**os.environ, "PIP_NO_INDEX": "1"},
            input="hello\n",
            capture_output=True,
            text=True,
        )

    first = start("print(input(), open(sys.argv[1]).read()); return 2")
    assert (first.returncode, first.stdout) == (2, "hello here\n"), first.stderr
    second = start("print('edited')")
    assert (second.returncode, second.stdout, second.stderr) == (0, "edited\n", "")
