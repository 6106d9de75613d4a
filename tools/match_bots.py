"""Play two bots against each other on duplicate deals: each deal twice, with the sides swapped.

python -m tools.match_bots steady novice --deals 3000 --rules thirty-two
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.ai.levels import LEVELS, choose
from game.engine.dealing import deal
from game.engine.hand import Hand
from game.engine.moves import PASS, Move
from game.engine.rules import PRESETS, Rules
from game.engine.table import winning_play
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
        best = max(calls, key=trumps.__getitem__)
        return best if trumps[best] >= 3 or view.is_stuck else PASS
    low = sorted(moves, key=lambda move: (move.card.is_trump(trump), move.card.height(trump)))
    if not view.trick:
        return low[-1] if low[0].verb == "play" else low[0]
    top = winning_play(view.trick, trump)
    winners = [move for move in low if move.card.beats(top.card, trump)]
    return winners[0] if winners and view.rules.partner(top.seat) != view.seat else low[0]


BOTS: dict[str, Callable[[View], Move]] = {
    **{level: partial(choose, level) for level in LEVELS},
    "novice": novice,
    "random": at_random,
}


@dataclass
class Team:
    bot: str
    counts: Counter[str] = field(default_factory=Counter)
    seconds: float = 0

    def move(self, view: View) -> Move:
        start = time.process_time()
        move = BOTS[self.bot](view)
        self.seconds += time.process_time() - start
        self.counts["moves"] += 1
        return move

    def rate(self, part: str, whole: str) -> float:
        return self.counts[part] / max(self.counts[whole], 1)

    def __str__(self) -> str:
        return (
            f"{self.bot}: calls {self.rate('calls', 'hands'):.0%} of hands, "
            f"alone {self.rate('alone', 'calls'):.0%}, "
            f"euchred {self.rate('euchred', 'calls'):.0%}; "
            f"{1000 * self.seconds / self.counts['moves']:.2f} ms a choice"
        )


def play(hand: Hand, teams: Sequence[Team]) -> int:
    """Play the hand out, and return the first side's net points."""
    while hand.turn is not None:
        team, moves = teams[hand.rules.side(hand.turn)], hand.legal_moves()
        hand = hand.after(team.move(hand.view(hand.turn)) if len(moves) > 1 else moves[0])
    for side, team in enumerate(teams):
        team.counts["hands"] += 1
        if hand.maker is not None and hand.rules.side(hand.maker) == side:
            team.counts.update(calls=1, alone=hand.alone, euchred=not hand.points[side])
    return hand.points[0] - hand.points[1]


def match(first: Team, second: Team, rules: Rules, deals: int, seed: int) -> tuple[float, float]:
    """The first team's net points a hand, and half the width of its 95% interval."""
    hands = (deal(rules, seed, number, number % rules.players) for number in range(deals))
    margins = [(play(hand, (first, second)) - play(hand, (second, first))) / 2 for hand in hands]
    return statistics.mean(margins), 1.96 * statistics.stdev(margins) / deals**0.5


def main() -> None:
    parser = argparse.ArgumentParser(description="A duplicate match between two bots, at 0-0.")
    parser.add_argument("bots", nargs=2, choices=BOTS)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rules", choices=PRESETS, default="standard")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("--deals must be at least 2 to give an interval")
    first, second = map(Team, args.bots)
    margin, error = match(first, second, PRESETS[args.rules], args.deals, args.seed)
    print(first, second, sep="\n")
    print(f"{margin:+.3f} ± {error:.3f} points a hand for {first.bot}, {args.deals} deals")


if __name__ == "__main__":
    main()
