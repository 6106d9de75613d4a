"""A duplicate match between any two sides of the bots in `BOTS`.

python -m tools.bench.match_bots steady novice --deals 3000 --rules thirty-two
python -m tools.bench.match_bots expert+casual steady+casual --games 200 --set target=7
"""

import argparse
import random
from functools import partial

from game.ai.expert import player
from game.ai.expert.player import Effort
from game.ai.levels import LEVELS, Bot, choose
from game.cli import arguments, game_options
from game.cli.arena import run_match
from game.engine.errors import EuchreError
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import winning_play
from game.engine.view import View


def at_random(view: View) -> Move:
    return random.Random(f"{view.cards}{len(view.log)}").choice(view.legal_moves())


def novice(view: View) -> Move:
    """Call on three trumps, never alone; lead high, win cheaply and otherwise play low."""
    moves, trump = view.legal_moves(), view.trump
    if not trump:
        assert view.seat is not None
        takes = not view.turned_down and view.taker_after(view.seat, alone=False) == view.seat
        cards = (*view.cards, view.upcard) if takes else view.cards
        calls = [move for move in moves if move.suit and not move.alone]
        trumps = {call: sum(card.is_trump(call.suit) for card in cards) for call in calls}
        best = max(calls, key=trumps.__getitem__, default=PASS)
        return best if trumps.get(best, 0) >= 3 or PASS not in moves else PASS
    if PASS in moves:  # asked to defend alone
        return PASS
    low = sorted(moves, key=lambda move: (move.card.is_trump(trump), move.card.height(trump)))
    if not view.trick:
        return low[-1] if low[0].verb == Verb.PLAY else low[0]
    top = winning_play(view.trick, trump)
    winners = [move for move in low if move.card.beats(top.card, trump)]
    return winners[0] if winners and view.rules.partner(top.seat) != view.seat else low[0]


# Each goes to other processes, so it must be a module's function, or a `partial` of one.
BOTS: dict[str, Bot] = {
    **{level: partial(choose, level) for level in LEVELS},
    # The Expert's parts, and the Expert with other amounts of work.
    "policy": partial(player.choose, effort=Effort(layouts=0)),
    "no-beliefs": partial(player.choose, effort=Effort(infer=False)),
    **{f"layouts-{n}": partial(player.choose, effort=Effort(n)) for n in (60, 1000)},
    "novice": novice,
    "random": at_random,
}


def side(text: str) -> list[Bot]:
    """`expert+steady` is a side of those two."""
    for name in text.split("+"):
        if name not in BOTS:
            raise EuchreError(f"there is no bot {name!r}: choose from {', '.join(BOTS)}")
    return [BOTS[name] for name in text.split("+")]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sides", nargs=2, help=f"one of {', '.join(BOTS)}, or two joined by +")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=arguments.deal_count, default=1000)
    length.add_argument("--games", type=arguments.deal_count, help="play whole games instead")
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal or game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, help="(default: one for each core)")
    arguments.add_rules(parser)
    args = parser.parse_args()
    try:
        run_match(
            [(name, side(name)) for name in args.sides],
            game_options.rules(args),
            args.games or args.deals,
            args.seed,
            first_deal=args.first,
            whole_games=bool(args.games),
            workers=args.workers,
        )
    except EuchreError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
