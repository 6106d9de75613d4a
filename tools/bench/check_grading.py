"""Do grades rank the levels, and does luck average zero? Run `python -m tools.bench.check_grading`.

Each deal is played twice at a random score, with the sides swapped, and every decision is graded.
"""

import argparse
import random
import statistics
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tqdm import tqdm

from game.ai import levels
from game.coach import luck
from game.coach.grading import decisions, judge
from game.engine import Rules
from game.engine.dealing import deal

TABLES = (("expert", "beginner"), ("steady", "casual"))


class Sample(NamedTuple):
    """The first level's figures for a hand, in chance of the game, averaged over both sides."""

    cost: float
    others_cost: float
    result: float
    luck: float


class Mean(NamedTuple):
    value: float
    margin: float  # of a 95% interval

    @classmethod
    def of(cls, values: Sequence[float]) -> "Mean":
        return cls(statistics.fmean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5)

    def __str__(self) -> str:
        return f"{100 * self.value:+.2f} ± {100 * self.margin:.2f}"


def sample(table: tuple[str, str], seed: int, number: int, layouts: int) -> Sample:
    rules, chooser = Rules(), random.Random(f"{seed}/score/{number}")
    score = [chooser.randrange(rules.target) for _ in range(rules.sides)]
    judged, halves = cache(judge), []  # the two halves often begin alike
    for side in range(rules.sides):
        hand = deal(rules, seed, number, number % rules.players, tuple(score))
        while hand.turn is not None:
            level = table[rules.side(hand.turn) != side]
            hand = hand.after(levels.choose(level, hand.view(hand.turn)))
        verdicts = [judged(view, move, layouts) for _, view, move in decisions(hand)]
        split = luck.split([hand], verdicts, side)
        halves.append((-split.own_play, split.others_play, split.end - split.start, split.luck))
    return Sample(*map(statistics.fmean, zip(*halves, strict=True)))


def means(samples: Sequence[Sample]) -> list[Mean]:
    """In the order of a sample's fields."""
    return [Mean.of(column) for column in zip(*samples, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="for each table")
    parser.add_argument("--layouts", type=int, default=50, help="fewer add noise to each cost")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    costs, is_fair = {}, True
    print("In hundredths of the chance of the game, a hand, with 95% intervals")
    for table in TABLES:
        numbers = tqdm(range(args.deals), unit="deal", leave=False, mininterval=2)
        samples = [sample(table, args.seed, number, args.layouts) for number in numbers]
        costs[table[0]], costs[table[1]], result, chance = means(samples)
        is_fair &= abs(chance.value) <= chance.margin
        print(f"{table[0]} against {table[1]}: result {result}, luck {chance}", flush=True)
    for level in levels.LEVELS:
        print(f"{level} gives up {costs[level]}")
    is_ranked = tuple(sorted(costs, key=costs.__getitem__, reverse=True)) == levels.LEVELS
    print(f"Levels in order: {is_ranked}. Luck within its interval of zero: {is_fair}.")
    return 0 if is_ranked and is_fair else 1


if __name__ == "__main__":
    raise SystemExit(main())
