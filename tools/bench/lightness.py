"""How light the game is, beside a bare pygame window and Aisleriot: python -m tools.bench.lightness

It needs Linux with Debian's xvfb, openbox, xdotool and aisleriot, and nothing else running.
"""

import argparse
import ast
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from game.cli.terminal import print_table
from game.engine.game import Game
from game.engine.rules import Rules
from game.records.record import Record
from game.records.seating import seat_players
from game.storage.database import Database
from game.ui.scenes.menu.welcome import KEY as WAS_WELCOMED
from tools.bench.light.screen import Screen, megabytes, screen, share_of_a_core

OURS, BARE, AISLERIOT = "Euchre Table", "Bare window", "Aisleriot"
PROGRAMS = {
    OURS: [sys.executable, "-m", "game"],
    BARE: [sys.executable, str(Path(__file__).with_name("light") / "bare.py")],
    AISLERIOT: ["/usr/games/sol"],
}
PROBE = [sys.executable, "-m", "tools.bench.light"]
Figures = dict[str, dict[str, str]]


def _memory(counts: tuple[float, float]) -> str:
    return "{:.0f} MB ({:.0f})".format(*counts)


def starts(display: Screen, table: Figures, rounds: int) -> None:
    """In turns, after one round that fills the disk's cache."""
    times = defaultdict(list)
    for _ in range(1 + rounds):
        for name, command in PROGRAMS.items():
            with display.running(command) as (_, seconds):
                times[name].append(seconds)
                time.sleep(0.5)
    for name, (_, *later) in times.items():
        table["Start, median"][name] = f"{1000 * statistics.median(later):.0f} ms"


def waiting(display: Screen, table: Figures, seconds: int) -> None:
    for name, command in PROGRAMS.items():
        arguments = ["play", "--seed", "1", "--speed", "instant"] if name == OURS else []
        with display.running(command + arguments) as (program, _):
            time.sleep(5)
            table["Core used, waiting"][name] = f"{share_of_a_core(program, seconds):.2%}"
            table["Memory, waiting"][name] = _memory(megabytes(program))
            display.minimise()
            table["Core used, minimised"][name] = f"{share_of_a_core(program, seconds):.2%}"


def _answer(display: Screen, command: list[str]) -> Any:
    return ast.literal_eval(subprocess.check_output(command, env=display.environment, text=True))


def _spread(seconds: list[float]) -> str:
    slow = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    figures = (statistics.median(seconds), slow, max(seconds))
    return " / ".join(f"{1000 * each:.1f}" for each in figures) + f" ms of {len(seconds)}"


def frames(display: Screen, table: Figures, seconds: int) -> None:
    ours = _answer(display, [*PROBE, "play", str(seconds)])
    for name, found in ((OURS, ours), (BARE, _answer(display, [*PROGRAMS[BARE], "600"]))):
        table["Frame: median / 99% / worst"][name] = _spread(found["frames"])
        table["Frame while resizing"][name] = _spread(found["drag"])
    table["Clicks shown in the next frame"][OURS] = (
        f"{sum(ours['clicks'])} of {len(ours['clicks'])}"
    )
    table["Memory in play, most"][OURS] = _memory(max(ours["memory"]))


def games(display: Screen, table: Figures, count: int) -> None:
    memory = _answer(display, [*PROBE, "games", str(count)])
    table["Memory after any game, most"][OURS] = _memory(max(memory))
    for number in sorted({max(1, count // 10), max(1, count // 2), count}):
        table[f"Memory after game {number}"][OURS] = _memory(memory[number - 1])


def night(display: Screen, table: Figures, rounds: int) -> None:
    memory = _answer(display, [*PROBE, "night", str(rounds)])
    table["Memory in a Euchre night, most"][OURS] = _memory(max(memory))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=15, help="0 skips this, as for the others")
    parser.add_argument("--waiting", type=int, default=20, metavar="SECONDS")
    parser.add_argument("--frames", type=int, default=120, metavar="SECONDS")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--night", type=int, default=2, metavar="ROUNDS")
    amounts = vars(parser.parse_args())
    table: Figures = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder, screen(Path(folder)) as display:
        with Database(Path(folder)) as database:  # a player who has been here before
            database.put_setting(WAS_WELCOMED, False)
            database.add(Record(Game.start(Rules(), 1), seat_players(Rules(), None)))
        for part in (starts, waiting, frames, games, night):
            if amount := amounts[part.__name__]:
                part(display, table, amount)
    rows = ([name, *(row.get(program, "") for program in PROGRAMS)] for name, row in table.items())
    print_table([["", *PROGRAMS], *rows])


if __name__ == "__main__":
    main()
