"""The Expert's strength for its time: `python -m tools.bench.expert_curve`.

A match would need tens of thousands of deals to tell these settings apart. So each is asked the
same decisions, and its moves are valued by one much longer search on other layouts.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from typing import NamedTuple

from tqdm import tqdm

from game.ai import book
from game.ai.expert import player
from game.ai.expert.player import Effort
from game.ai.expert.search import Search
from game.engine.dealing import deal
from game.engine.moves import Move
from game.engine.rules import PRESETS
from game.engine.view import View

POLICY = Effort(layouts=0)
EFFORTS = {
    "policy alone": POLICY,
    "no beliefs": Effort(infer=False),
    "60 layouts": Effort(60),
    "the default": player.USUAL,
    "800 layouts": Effort(800),
}
LONG_SEARCH, OTHER_SEED = 4000, 99


class Decision(NamedTuple):
    view: View
    gains: dict[Move, float]  # in points, over the book's move


def decisions(seed: int, number: int) -> Iterator[Decision]:
    """One side's, in a hand that the policy plays against the book."""
    hand = deal(PRESETS["standard"], seed, number, number % 4)
    while hand.turn is not None:
        view = hand.view(hand.turn)
        move, moves = book.choose(view), view.legal_moves()
        if hand.turn % 2 == 0 and len(moves) > 1 and not view.is_decided:
            search = Search(view, OTHER_SEED)
            search.try_out(moves, LONG_SEARCH)
            yield Decision(view, {each: search.gain(each, move).mean for each in moves})
            move = player.choose(view, POLICY)
        hand = hand.after(move)


def report(name: str, effort: Effort, hands: list[list[Decision]]) -> str:
    start = time.process_time()
    gains = [sum(d.gains[player.choose(d.view, effort)] for d in hand) for hand in hands]
    seconds = (time.process_time() - start) / sum(map(len, hands))
    error = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    return f"{name:14}{statistics.fmean(gains):+.3f} ± {error:.3f} a hand, {1000 * seconds:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    hands = [list(decisions(args.seed, number)) for number in tqdm(range(args.hands))]
    print(f"Gains over the book's moves, in {sum(map(len, hands))} decisions:")
    for name, effort in EFFORTS.items():
        print(report(name, effort, hands))


if __name__ == "__main__":
    main()
