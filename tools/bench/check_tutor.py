"""How often the tutor stops a player: `python -m tools.bench.check_tutor`.

The Expert plays on a seed that the tutor does not use, so any objection to it is a false alarm.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from tqdm import tqdm

from game.ai import levels
from game.ai.expert import player
from game.coach.appraisal import appraise
from game.engine.dealing import deal
from game.engine.rules import PRESETS

OTHER_SEED = 7


def objections(level: str, seed: int) -> Iterator[bool]:
    """For each decision with a choice at a table of one level, whether the tutor would speak."""
    expert = partial(player.choose, effort=player.Effort(seed=OTHER_SEED))
    choose = expert if level == "expert" else levels.bot(level)
    for number in count():
        score = (number % 10, number * 3 // 2 % 10)
        hand = deal(PRESETS["standard"], seed, number, number % 4, score)
        while not hand.is_over:
            view = hand.view(hand.turn)
            move = choose(view)
            if len(view.legal_moves()) > 1:
                yield appraise(view).of(move).is_mistake
            hand = hand.after(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=levels.LEVELS, default="expert")
    parser.add_argument("--decisions", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    found = islice(objections(args.level, args.seed), args.decisions)
    stops = sum(tqdm(found, total=args.decisions))
    print(f"The tutor stops {stops} of {args.decisions} {args.level} decisions")


if __name__ == "__main__":
    main()
