"""Measures each character's style, and what it costs, beside the plain bot of the same level.

Every deal is played by four plain bots, and again with the character in each seat in turn.
"""

import argparse
import statistics
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.ai import levels, styles
from game.ai.cast import CAST
from game.engine.cards import SAME_COLOUR
from game.engine.dealing import deal
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import net_points

RULES = Rules()
RATES = ("calls", "alone", "next")


class Counts(NamedTuple):
    """What one player did over the four seats of a deal. A rate is a count and its chances."""

    calls: tuple[int, int]
    alone: tuple[int, int]  # of the calls
    next: tuple[int, int]  # of the first turns in round two


class Deal:
    """Remembers the level's moves, since a character's hands are mostly the plain bot's."""

    def __init__(self, level: str, seed: int, number: int) -> None:
        self._level, self._start = level, deal(RULES, seed, number, number % RULES.players)
        self._known: dict[tuple[Move, ...], tuple[Move, Hand]] = {}

    def counts(self, who: str) -> Counts:
        hands = [self._bid(who, seat) for seat in RULES.seats]
        called = [hand for seat, hand in enumerate(hands) if hand.maker == seat]
        first = RULES.left_of(self._start.dealer)
        early = hands[first]
        is_next = early.maker == first and early.trump == SAME_COLOUR[early.upcard.suit]
        return Counts(
            calls=(len(called), len(hands)),
            alone=(sum(hand.alone for hand in called), len(called)),
            next=(int(is_next), int(bool(early.turned_down))),
        )

    def gain(self, who: str) -> float:
        """Net points a hand, over the plain bot's. Only a hand that is bid differently counts."""
        plain, total = self._bid(self._level, 0), 0.0
        for seat in RULES.seats:
            if (own := self._bid(who, seat)).moves != plain.moves:
                total += self._points(own, seat) - self._points(plain, seat)
        return total / RULES.players

    def _bid(self, who: str, seat: int) -> Hand:
        hand = self._start
        while hand.maker is None and not hand.is_over:
            usual, after = self._plain_move(hand)
            if who in CAST and hand.turn == seat:
                after = hand.after(styles.restyled(CAST[who].style, hand.view(seat), usual))
            hand = after
        return hand

    def _points(self, hand: Hand, seat: int) -> float:
        while not hand.is_over:
            _, hand = self._plain_move(hand)
        return net_points(hand.points, RULES.side(seat))

    def _plain_move(self, hand: Hand) -> tuple[Move, Hand]:
        if (moves := tuple(hand.moves)) not in self._known:
            move = levels.choose(self._level, hand.view(hand.turn))
            self._known[moves] = move, hand.after(move)
        return self._known[moves]


def players_of(level: str) -> list[str]:
    return [level, *(who for who in CAST if CAST[who].level == level)]


def _measure(level: str, seed: int, number: int) -> list[tuple[Counts, float]]:
    one = Deal(level, seed, number)
    return [(one.counts(who), one.gain(who)) for who in players_of(level)]


def rate(deals: Sequence[Counts], name: str) -> tuple[float, float]:
    """A rate and half its 95% interval. The deal is the unit, as its seats are not independent."""
    pairs = [getattr(counts, name) for counts in deals]
    chances = max(1, sum(of for _, of in pairs))
    share = sum(count for count, _ in pairs) / chances
    return share, 1.96 * sum((count - share * of) ** 2 for count, of in pairs) ** 0.5 / chances


def _row(who: str, deals: Sequence[Counts], gains: Sequence[float]) -> str:
    rates = (rate(deals, name) for name in RATES)
    cells = " | ".join(f"{100 * share:.0f} ± {100 * error:.0f}" for share, error in rates)
    if who not in CAST:
        return f"| **{who.capitalize()}** | {cells} | |"
    error = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    name = f"{CAST[who].name}, `{CAST[who].style}`"
    return f"| {name} | {cells} | {statistics.fmean(gains):+.3f} ± {error:.3f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=levels.LEVELS, action="append", help="default: all")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, help="default: one for each core")
    args = parser.parse_args()
    print("| Player | Calls % | Alone % | Next % | Margin |")
    print("|---|---|---|---|---|")
    with ProcessPoolExecutor(args.workers) as pool:
        for level in args.level or levels.LEVELS:
            deals = pool.map(partial(_measure, level, args.seed), range(args.deals), chunksize=8)
            for who, found in zip(players_of(level), zip(*deals, strict=True), strict=True):
                print(_row(who, *zip(*found, strict=True)), flush=True)


if __name__ == "__main__":
    main()
