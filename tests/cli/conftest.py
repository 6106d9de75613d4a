import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def euchre(capsys, monkeypatch):
    """Runs a command in this process, and gives its status, output and errors."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(list(arguments)), *capsys.readouterr()

    return run


@pytest.fixture
def spawn(home):
    """Starts a real command, as on a machine with no display."""
    started = []

    def start(*arguments, stdout=subprocess.PIPE, **variables):
        dropped = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
        env = {name: value for name, value in os.environ.items() if name not in dropped}
        env |= {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONUNBUFFERED": ""}
        pipes = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
        command = [sys.executable, "-m", "game", *arguments]
        started.append(
            subprocess.Popen(command, env=env | variables, start_new_session=True, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
