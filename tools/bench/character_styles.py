"""Measures each character's style, and what it costs, beside the plain bot of the same level.

Every deal is played by four plain bots, and again with the character in each seat in turn.
"""

import argparse
import statistics
from collections.abc import Iterator, Sequence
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
RATES = ("calls", "alone", "next", "euchred")


class Counts(NamedTuple):
    """What one player did over the four seats of a deal. A rate is a count and its chances."""

    calls: tuple[int, int]
    alone: tuple[int, int]  # of the calls
    next: tuple[int, int]  # of the first turns in round two
    euchred: tuple[int, int]  # of the calls
    points: float  # the side's net points a hand


class Deal:
    """Remembers the level's moves, since a character's hands are mostly the plain bot's."""

    def __init__(self, level: str, start: Hand) -> None:
        self._level, self._start = level, start
        self._known: dict[tuple[Move, ...], tuple[Move, Hand]] = {}

    def played(self, style: str | None, seat: int) -> Hand:
        hand, moves = self._start, tuple[Move, ...]()
        while (turn := hand.turn) is not None:
            if moves not in self._known:
                usual = levels.choose(self._level, hand.view(turn))
                self._known[moves] = usual, hand.after(usual)
            move, after = self._known[moves]
            if style and turn == seat and hand.maker is None:
                move = styles.restyled(style, hand.view(seat), move)
                after = hand.after(move)
            hand, moves = after, (*moves, move)
        return hand

    def counts(self, style: str | None) -> Counts:
        hands = [self.played(style, seat) for seat in RULES.seats]
        called = [(seat, hand) for seat, hand in enumerate(hands) if hand.maker == seat]
        first = RULES.left_of(self._start.dealer)
        early = hands[first]
        is_next = early.maker == first and early.trump == SAME_COLOUR[early.upcard.suit]
        return Counts(
            calls=(len(called), len(hands)),
            alone=(sum(hand.alone for _, hand in called), len(called)),
            next=(int(is_next), int(bool(early.turned_down))),
            euchred=(sum(not hand.points[RULES.side(s)] for s, hand in called), len(called)),
            points=statistics.fmean(
                net_points(hand.points, RULES.side(seat)) for seat, hand in enumerate(hands)
            ),
        )


def measure(level: str, deals: int, seed: int) -> dict[str, list[Counts]]:
    """Each deal's counts, for the plain level and for each of its characters."""
    cast = {level: None} | {c.id: c.style for c in CAST.values() if c.level == level}
    found: dict[str, list[Counts]] = {who: [] for who in cast}
    for number in range(deals):
        one = Deal(level, deal(RULES, seed, number, number % RULES.players))
        for who, style in cast.items():
            found[who].append(one.counts(style))
    return found


def rate(deals: Sequence[Counts], name: str) -> tuple[float, float]:
    """A rate and half its 95% interval. The deal is the unit, as its seats are not independent."""
    pairs = [getattr(counts, name) for counts in deals]
    chances = max(1, sum(of for _, of in pairs))
    share = sum(count for count, _ in pairs) / chances
    return share, 1.96 * sum((count - share * of) ** 2 for count, of in pairs) ** 0.5 / chances


def _rows(found: dict[str, list[Counts]]) -> Iterator[str]:
    for who, deals in found.items():
        rates = (rate(deals, name) for name in RATES)
        cells = [f"{100 * share:.1f} ± {100 * error:.1f}" for share, error in rates]
        if who in CAST:
            points = [counts.points for counts in deals]
            error = 1.96 * statistics.stdev(points) / len(points) ** 0.5
            name = f"{CAST[who].name}, {CAST[who].style}"
            cells.append(f"{statistics.fmean(points):+.3f} ± {error:.3f}")
        else:
            name, cells = f"**{who.capitalize()}**", [*cells, "0"]
        yield f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=levels.LEVELS, action="append", help="default: all")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Player | Calls % | Alone % | Next % | Euchred % | Points a hand |")
    print("|---|---|---|---|---|---|")
    for level in args.level or levels.LEVELS:
        print(*_rows(measure(level, args.deals, args.seed)), sep="\n", flush=True)


if __name__ == "__main__":
    main()
