"""The deal is uniform. Each check is also shown to catch a shuffle that is only a little off."""

import math
import random
from collections import Counter
from itertools import combinations, pairwise
from statistics import NormalDist
from types import SimpleNamespace

import numpy as np
import pytest

from game.engine import dealing
from game.engine.dealing import deal, first_dealer
from tests.support.games import STANDARD, having

DEALS = 6000
LIMIT = NormalDist().inv_cdf(1 - 1e-4)  # a fair deal fails a check once in 10,000


def places(rules, keys):
    """For each seed and deal number, where each card went: 0 to 4 is seat 0, and so on."""
    hands = (deal(rules, seed, number, 0) for seed, number in keys)
    index = {card: number for number, card in enumerate(rules.deck)}
    orders = [[index[c] for c in (*sum(h.dealt, ()), h.upcard, *h.kitty)] for h in hands]
    return np.argsort(orders, axis=1)


def through_a_game(rules=STANDARD, deals=DEALS):
    return places(rules, ((7, number) for number in range(deals)))


def through_seeds():
    return places(STANDARD, ((seed, 0) for seed in range(DEALS)))


def surprise(chi_square, freedom):
    """In standard deviations, by the Wilson-Hilferty transform."""
    spread = 2 / (9 * freedom)
    return ((chi_square / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(spread)


def table_surprise(first, second):
    """How unevenly pairs fall, when each row of both is a permutation."""
    deals, size = first.shape
    seen = np.bincount((first * size + second).ravel(), minlength=size * size)
    chi_square = ((seen - deals / size) ** 2 / (deals / size)).sum()
    # A permutation puts exactly one in each row and column of the table.
    return surprise(chi_square * (size - 1) / size, (size - 1) ** 2)


def card_by_place(where):
    return table_surprise(np.broadcast_to(np.arange(where.shape[1]), where.shape), where)


def place_by_next_place(where):
    return table_surprise(where[:-1], where[1:])


def pairs_together(where):
    """How far out the furthest pair of cards is, with the limit allowing for 276 tries."""
    seats, pairs = np.minimum(where // 5, 4), list(combinations(range(24), 2))
    chance = 4 * math.comb(5, 2) / math.comb(24, 2)
    together = [((seats[:, a] == seats[:, b]) & (seats[:, a] < 4)).sum() for a, b in pairs]
    furthest = max(abs(count - len(where) * chance) for count in together)
    tail = NormalDist().cdf(-furthest / math.sqrt(len(where) * chance * (1 - chance)))
    return -NormalDist().inv_cdf(min(0.5, max(1e-300, 2 * len(pairs) * tail)))


def dealers(players):
    """Over pairs of neighbouring seeds, so it checks both evenness and independence."""
    drawn = [first_dealer(having(players=players), seed) for seed in range(DEALS)]
    seen, each = Counter(list(pairwise(drawn))[::2]), DEALS / 2 / players**2
    cells = [seen[a, b] for a in range(players) for b in range(players)]
    return surprise(sum((count - each) ** 2 / each for count in cells), players**2 - 1)


@pytest.mark.parametrize("deals", [through_a_game, through_seeds])
def test_cards_pairs_and_neighbouring_deals_fall_evenly(deals):
    where = deals()
    for check in (card_by_place, place_by_next_place):
        assert abs(check(where)) < LIMIT, check.__name__  # too even would be as suspect
    assert pairs_together(where) < LIMIT


@pytest.mark.parametrize(("players", "size"), [(2, 28), (3, 32)])
def test_other_tables_are_dealt_evenly(players, size):
    rules = having(players=players, deck_size=size, joker=True)
    assert abs(card_by_place(through_a_game(rules, 2000))) < LIMIT


@pytest.mark.parametrize("players", [2, 3, 4])
def test_anyone_may_deal_first(players):
    assert dealers(players) < LIMIT


def test_a_seed_keeps_its_deals():
    """Saved games and the codes of whole games depend on it."""
    hand = deal(STANDARD, 1, 2, first_dealer(STANDARD, 1))
    cards = " ".join(map(str, (*sum(hand.dealt, ()), hand.upcard, *hand.kitty)))
    assert hand.dealer == 0
    assert cards == "QD QC TS KH TH KS TD AD 9D JH KD TC JS 9C AS QH 9S AC KC QS JD AH 9H JC"


class SwapsWithAny(random.Random):
    """The classic slip: each card is swapped with any card, not only with a later one."""

    def shuffle(self, deck):
        for here in range(len(deck)):
            there = self.randrange(len(deck))
            deck[here], deck[there] = deck[there], deck[here]


class Sticky(random.Random):
    """Once in twenty deals the red jacks go to one seat together."""

    def shuffle(self, deck):
        super().shuffle(deck)
        if self.random() < 1 / 20:
            jacks = [card for card in deck if str(card) in ("JH", "JD")]
            rest = [card for card in deck if card not in jacks]
            at = self.choice([0, 3, 5, 8])
            deck[:] = rest[:at] + jacks + rest[at:]


class Repeats(random.Random):
    """One deal in fifty is the one before it again."""

    def __init__(self, key):
        seed, number = map(int, key.split("/"))
        super().__init__(f"{seed}/{number - (number % 50 == 1)}")


class FavoursSeatZero(random.Random):
    def randrange(self, seats):
        return 0 if self.random() < 0.08 else super().randrange(seats)


@pytest.mark.parametrize(
    ("shuffler", "check"),
    [(SwapsWithAny, card_by_place), (Sticky, pairs_together), (Repeats, place_by_next_place)],
)
def test_a_slightly_biased_shuffle_is_caught(monkeypatch, shuffler, check):
    monkeypatch.setattr(dealing, "random", SimpleNamespace(Random=shuffler))
    assert check(through_a_game()) > LIMIT


def test_a_favoured_first_dealer_is_caught(monkeypatch):
    monkeypatch.setattr(dealing, "random", SimpleNamespace(Random=FavoursSeatZero))
    assert dealers(4) > LIMIT
