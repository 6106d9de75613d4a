"""What each seat was dealt, beside what chance predicts."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import NormalDist

from game.engine.cards import HAND_SIZE
from game.records.record import Record
from game.stats import dealt
from game.stats.dealt import GROUPS, Count

TAIL = 0.025  # the chance of a total beyond each end of the usual range
FAR_OUT = 3  # standard deviations
FEW_HANDS = 40  # up to here the bell curve is too rough, so the chances are added up exactly
# A seat as the first person sees it, by the number of players and the steps to the left.
ROLES = {
    4: ("you", "left", "partner", "right"),
    3: ("you", "left", "right"),
    2: ("you", "opposite"),
}


@dataclass(frozen=True, slots=True)
class GroupTotal:
    """How many cards of one group a seat got, and the range that chance gives 19 times in 20."""

    dealt: int
    mean: float
    variance: float
    low: int
    high: int

    @property
    def is_usual(self) -> bool:
        return self.low <= self.dealt <= self.high

    @property
    def is_far_out(self) -> bool:
        return abs(self.dealt - self.mean) > FAR_OUT * math.sqrt(self.variance)


@dataclass(frozen=True, slots=True)
class SeatTotals:
    role: str
    hands: int
    totals: tuple[GroupTotal, ...]  # one for each of GROUPS


def of_game(record: Record, seat: int) -> list[SeatTotals]:
    """For each seat, clockwise from this one. Only finished hands count."""
    return _seat_totals(
        dealt.encode(hand, seat)
        for number, hand in enumerate(record.game.hands)
        if hand.is_over and not record.guessed_in(number)
    )


def of_all_games(games: Mapping[int, dealt.Deals]) -> list[SeatTotals]:
    """Each shuffle counts once, as it was first dealt."""
    merged: dealt.Deals = {}
    for deals in reversed(list(games.values())):
        merged |= deals
    return _seat_totals(merged.values())


def _seat_totals(encoded_hands: Iterable[str]) -> list[SeatTotals]:
    counts = defaultdict(list)
    for count in dealt.counts(encoded_hands):
        counts[ROLES[count.players][count.place], count.group].append(count)
    return [
        SeatTotals(
            role,
            sum(count.hands for count in counts[role, GROUPS[0]]),
            tuple(group_total(counts[role, group]) for group in GROUPS),
        )
        for role in (*ROLES[4], "opposite")
        if (role, GROUPS[0]) in counts
    ]


def group_total(counts: Collection[Count]) -> GroupTotal:
    """Given the up-card, five cards are a hypergeometric draw; separate hands add up."""
    mean = variance = 0.0
    for count in counts:
        chance, spare = count.among / count.unseen, count.unseen - HAND_SIZE
        mean += count.hands * HAND_SIZE * chance
        variance += count.hands * HAND_SIZE * chance * (1 - chance) * spare / (count.unseen - 1)
    if sum(count.hands for count in counts) <= FEW_HANDS:
        low, high = _usual_range(chances(counts))
    else:
        reach = NormalDist().inv_cdf(1 - TAIL) * math.sqrt(variance)
        low, high = math.ceil(mean - reach), math.floor(mean + reach)
    return GroupTotal(sum(count.dealt for count in counts), mean, variance, low, high)


def chances(counts: Iterable[Count]) -> list[float]:
    """The chance of each total, from none upwards."""
    totals = [1.0]
    for count in counts:
        others, ways = count.unseen - count.among, math.comb(count.unseen, HAND_SIZE)
        one_hand = [
            math.comb(count.among, got) * math.comb(others, HAND_SIZE - got) / ways
            for got in range(min(HAND_SIZE, count.among) + 1)
        ]
        for _ in range(count.hands):
            before, totals = totals, [0.0] * (len(totals) + len(one_hand) - 1)
            for got, chance in enumerate(one_hand):
                for total, so_far in enumerate(before, got):
                    totals[total] += so_far * chance
    return totals


def _usual_range(totals: Sequence[float]) -> tuple[int, int]:
    """Totals are whole numbers, so each tail is cut where it comes nearest to TAIL."""
    inside = [
        total
        for total, up_to in enumerate(accumulate(totals))
        if TAIL <= up_to - totals[total] / 2 <= 1 - TAIL
    ]
    return inside[0], inside[-1]
