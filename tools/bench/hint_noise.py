"""How steady and how quick the hints are: `python -m tools.bench.hint_noise [--beside COMMAND]`.

Each position, from games between book players, is asked about with two seeds. The shift is how far
the gap between its best two moves differs in the two answers. `--beside` asks another program's
`advise --explain` the same positions, turn about with this one. Its second answer is to the
position with the suits renamed, which gives the first release another sample.
"""

import argparse
import json
import math
import shlex
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from itertools import count, islice
from typing import Any

import psutil
from tqdm import tqdm

from game.ai import levels
from game.engine.game import Game
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.renaming import RENAMINGS, renamed_move, renamed_view
from game.engine.rules import Rules
from game.engine.view import View

OURS = [sys.executable, "-m", "game", "advise"]
SWAP = RENAMINGS[-1]  # it changes every suit, and is its own way back


def positions(seed: int) -> Iterator[View]:
    """Every turn at which one seat has a choice."""
    for number in count():
        game = Game.start(Rules(), 1000 * seed + number)
        while not game.is_over:
            if game.hand.is_over:
                game = game.next_hand()
            view = game.hand.view(game.hand.turn)
            if view.seat == 0 and len(view.legal_moves()) > 1:
                yield view
            game = game.after(levels.choose("steady", view))


class Adviser:
    def __init__(self, command: list[str], stack: ExitStack) -> None:
        pipe = subprocess.PIPE
        self.process = stack.enter_context(psutil.Popen(command, stdin=pipe, stdout=pipe))
        self.seconds: list[float] = []

    def ask(self, view: View) -> dict[str, Any]:
        before = sum(self.process.cpu_times()[:2])
        self.process.stdin.write(json.dumps(asdict(Position.of(view))).encode() + b"\n")
        self.process.stdin.flush()
        answer: dict[str, Any] = json.loads(self.process.stdout.readline())
        self.seconds.append(sum(self.process.cpu_times()[:2]) - before)
        return answer

    def cost(self) -> str:
        times = sorted(1000 * seconds for seconds in self.seconds[1:])  # the first starts it up
        mean, median, slow = (
            statistics.fmean(times),
            times[len(times) // 2],
            times[-len(times) // 20],
        )
        size = self.process.memory_info().rss / 2**20
        return f"mean {mean:.0f} ms, median {median:.0f}, 95% within {slow:.0f}; {size:.0f} MB"


def shift(first: dict[str, float], second: dict[str, float]) -> float:
    """Moves that share a value in both answers count as one."""
    moves = sorted(first, key=first.__getitem__, reverse=True)
    best = moves[0]
    rival = next((m for m in moves if (first[m], second[m]) != (first[best], second[best])), best)
    return (first[best] - first[rival]) - (second[best] - second[rival])


def root_mean_square(numbers: list[float]) -> float:
    return math.hypot(*numbers) / math.sqrt(len(numbers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--beside", type=shlex.split, help="such as 'old/bin/euchre advise'")
    args = parser.parse_args()
    shifts, other_shifts, changed, apart = [], [], 0, 0
    with ExitStack() as stack:
        hint, again = (Adviser([*OURS, "--explain", f"--seed={n}"], stack) for n in (0, 1))
        bot = Adviser([*OURS, "--level=expert"], stack)
        other = Adviser([*args.beside, "--explain"], stack) if args.beside else None
        for view in tqdm(islice(positions(args.seed), args.positions), total=args.positions):
            first, second = hint.ask(view), again.ask(view)
            shifts.append(shift(first["values"], second["values"]))
            changed += first["move"] != second["move"]
            apart += bot.ask(view)["move"] not in (first["move"], *first["tied"])
            if other:
                renamed = other.ask(renamed_view(view, SWAP))["values"]
                back = {str(renamed_move(Move.parse(m), SWAP)): v for m, v in renamed.items()}
                other_shifts.append(shift(other.ask(view)["values"], back))
        print(f"Shift: {root_mean_square(shifts):.4f} (root mean square)")
        print(f"The advice changed in {changed} of {len(shifts)} positions.")
        print(f"The bot's move was neither the hint nor tied with it in {apart}.")
        print(f"A hint: {hint.cost()}\nA bot's move: {bot.cost()}")
        if other:
            print(f"The other program's shift: {root_mean_square(other_shifts):.4f}")
            print(f"The other program's hint: {other.cost()}")


if __name__ == "__main__":
    main()
