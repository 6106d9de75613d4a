"""A display of the benchmark's own, and programs watched on it from outside."""

import mmap
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

WIDTH, HEIGHT = 2048, 1200  # room for a window of 1920×1080 and its frame
PATIENCE = 60


class Screen:
    def __init__(self, pixels: mmap.mmap, environment: dict[str, str]) -> None:
        self._pixels, self.environment = pixels, environment

    @property
    def shows_felt(self) -> bool:
        """Whether any of a grid of pixels is green, as all three programs' tables are."""
        start = len(self._pixels) - 4 * WIDTH * HEIGHT
        for y in range(100, HEIGHT, 200):
            for x in range(100, WIDTH, 200):
                at = start + 4 * (y * WIDTH + x)
                blue, green, red = self._pixels[at : at + 3]
                if green > max(red, blue) + 15:
                    return True
        return False

    def _wait(self, for_felt: bool) -> None:
        deadline = time.monotonic() + PATIENCE
        while self.shows_felt != for_felt:
            if time.monotonic() > deadline:
                raise TimeoutError("the screen did not change")
            time.sleep(0.002)

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[tuple[psutil.Process, float]]:
        """The program, and the seconds until its table showed."""
        start, quiet = time.perf_counter(), subprocess.DEVNULL
        with subprocess.Popen(command, env=self.environment, stdout=quiet, stderr=quiet) as program:
            try:
                self._wait(for_felt=True)
                yield psutil.Process(program.pid), time.perf_counter() - start
            finally:
                program.kill()
        self._wait(for_felt=False)

    def minimise(self) -> None:
        command = ["xdotool", "getactivewindow", "windowminimize"]
        subprocess.run(command, env=self.environment, check=True)
        self._wait(for_felt=False)


@contextmanager
def screen(folder: Path) -> Iterator[Screen]:
    """Xvfb keeps its pixels in a file, where they can be watched at no cost to the program."""
    size, quiet = f"{WIDTH}x{HEIGHT}x24", subprocess.DEVNULL
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
        assert server.stdout
        # An installed program has its bytecode. The dummy driver mixes sound that nobody hears.
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"} | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "HOME": str(folder),
            "EUCHRE_HOME": str(folder),
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
        }
        with subprocess.Popen(["openbox"], env=environment, stdout=quiet, stderr=quiet) as manager:
            try:
                time.sleep(1)
                with (folder / "Xvfb_screen0").open("rb") as file:
                    yield Screen(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), environment)
            finally:
                manager.terminate()
                manager.wait()
                server.terminate()


def _family(program: psutil.Process) -> list[psutil.Process]:
    return [program, *program.children(recursive=True)]


def megabytes(program: psutil.Process) -> tuple[float, float]:
    """Resident in all its processes: with a library that they share counted once, and in each."""
    own, summed, libraries = 0, 0, dict[str, int]()
    for process in _family(program):
        with suppress(psutil.NoSuchProcess):
            for part in process.memory_maps():
                summed += part.rss
                own += part.anonymous
                libraries[part.path] = max(libraries.get(part.path, 0), part.rss - part.anonymous)
    return (own + sum(libraries.values())) / 1e6, summed / 1e6


def share_of_a_core(program: psutil.Process, seconds: float) -> float:
    def used() -> float:
        # With the time of its children that have ended, or the sum would fall when one does.
        return sum(sum(process.cpu_times()[:4]) for process in _family(program))

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds
