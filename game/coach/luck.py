"""Splitting a result into the quality of play and the luck of the cards.

A side's standing is its chance of the game; with a set number of hands, its lead in points.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.coach.game_chance import game_chance
from game.coach.grading import Verdict
from game.engine.public_state import PublicState
from game.engine.scoring import net_points, winning_side

TURNING_POINTS = 3
# The least change of standing that makes a turning point: as a chance, and in points.
SMALLEST_TURN, SMALLEST_TURN_IN_POINTS = 0.1, 2


class Split(NamedTuple):
    """How one side's standing went from `start` to `end`."""

    start: float
    end: float
    own_play: float  # what its decisions cost, as a negative number
    others_play: float  # what the other sides' decisions gave it

    @property
    def luck(self) -> float:
        """All that no decision accounts for: the deals, and where the unseen cards lay."""
        return self.end - self.start - self.own_play - self.others_play


def before_and_after(hand: PublicState, side: int) -> tuple[float, float]:
    """A side's standing before a hand was dealt, and after it if it is over."""
    if hand.rules.hands:
        return net_points(hand.score, side), net_points(hand.score_after, side)
    rules = hand.rules
    before = game_chance(rules, hand.score, hand.dealer, side)
    if not hand.is_over:
        return before, before
    if (winner := winning_side(rules, hand.score_after)) is not None:
        return before, float(winner == side)
    return before, game_chance(rules, hand.score_after, hand.next_dealer, side)


def split(hands: Sequence[PublicState], verdicts: Iterable[Verdict], side: int) -> Split:
    """Over finished hands that follow each other, given a verdict on each decision in them."""
    rules = hands[0].rules
    costs = [0.0] * rules.sides
    for verdict in verdicts:
        costs[rules.side(verdict.seat)] += verdict.cost
    # With three players, what one gives up is shared evenly by the other two.
    gifts = (sum(costs) - costs[side]) / (rules.sides - 1)
    start, end = before_and_after(hands[0], side)[0], before_and_after(hands[-1], side)[1]
    return Split(start, end, -costs[side], gifts)


def turning_points(hands: Sequence[PublicState], side: int) -> dict[int, float]:
    """The hands that changed a side's standing most, in order, each with how far."""
    standings = (before_and_after(hand, side) for hand in hands)
    changes = {number: after - before for number, (before, after) in enumerate(standings)}
    largest = sorted(changes, key=lambda number: -abs(changes[number]))[:TURNING_POINTS]
    least = SMALLEST_TURN_IN_POINTS if hands[0].rules.hands else SMALLEST_TURN
    return {n: changes[n] for n in sorted(largest) if abs(changes[n]) >= least}
