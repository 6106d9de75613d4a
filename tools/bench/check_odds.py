"""Whether a hint's odds come true among other levels: `python -m tools.bench.check_odds LEVEL`.

One seat calls when the Expert's policy would, at a table of that level. The hand is then played
twice: with that seat following the policy, and with it playing as the table does.
"""

import argparse
import statistics
from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from tqdm import tqdm

from game.ai import levels
from game.ai.expert import player
from game.coach.appraisal import appraise
from game.engine.dealing import deal
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.engine.rules import Rules

POLICY = partial(player.choose, effort=player.Effort(layouts=0))
LAYOUTS = 30  # the noise of so few averages out over the calls


def is_made(hand: Hand, own: levels.Bot, others: levels.Bot) -> bool:
    while hand.turn is not None:
        hand = hand.after((own if hand.turn == 0 else others)(hand.view(hand.turn)))
    return hand.points[0] > 0


def calls(table: levels.Bot, seed: int) -> Iterator[tuple[float, bool, bool]]:
    """The odds given, and whether the call was made in each way of playing it."""
    for number in count():
        hand = deal(Rules(), seed, number, number % 4)
        while hand.maker is None:
            view = hand.view(hand.turn)
            hand = hand.after(move := (POLICY if hand.turn == 0 else table)(view))
            if view.seat == 0 and move.verb == Verb.CALL:
                odds = appraise(view, LAYOUTS).of(move).made or 0
                yield odds, is_made(hand, POLICY, table), is_made(hand, table, table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=levels.LEVELS)
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    found = islice(calls(levels.bot(args.level), args.seed), args.calls)
    odds, *results = zip(*tqdm(found, total=args.calls), strict=True)
    print(f"Said: {statistics.fmean(odds):.1%} over {len(odds)} calls")
    for way, made in zip(
        ("following the policy", f"playing as {args.level}"), results, strict=True
    ):
        error = 1.96 * statistics.stdev(map(float, made)) / len(made) ** 0.5
        print(f"Made, {way}: {statistics.fmean(made):.1%} ± {error:.1%}")


if __name__ == "__main__":
    main()
