"""Sets of cards as 64-bit words: a 16-bit lane for each suit, with the best card in the lowest bit.

While bidding, lane 0 is the turned suit and lane 1 the other suit of its colour. Once trump is
made, the same goes for trump, and the left bower and the joker move into lane 0. Renaming the
suits so means that the network learns each thing once, not four times.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import JOKER, NO_TRUMP, RANKS, Card, Suit, make_deck

Array = NDArray[Any]

LANE_SUITS = "CSDH"  # suits of one colour differ in the last bit of their place
NO_TRUMP_LANE = 4
FIRST_LANE = np.uint64(0xFFFF)
EACH_LANE = np.uint64(0x0001_0001_0001_0001)
JOKER_BIT, JACK_BIT = 1 << 8, 1 << RANKS[::-1].index("J")


def lanes(words: Array) -> Array:
    return words.view(np.uint16).reshape(*words.shape, 4)


def pick(table: Array, first: Array, *others: Array | int) -> Array:
    """The same as `table[first, *others]`, but faster."""
    flat = first.astype(np.intp, copy=False)
    for size, place in zip(table.shape[1:], others, strict=False):
        flat = flat * size + place
    picked: Array = table.reshape(-1, *table.shape[1 + len(others) :]).take(flat, axis=0)
    return picked


def whole_lane(cards: Array) -> Array:
    """The suits of these cards, with every bit set."""
    filled: Array = (lanes(cards) != 0) * np.uint16(0xFFFF)
    return filled.view(np.uint64)[:, 0]


def lane_of(suit: Suit, turned: Suit) -> int:
    return NO_TRUMP_LANE if suit == NO_TRUMP else LANE_SUITS.index(suit) ^ LANE_SUITS.index(turned)


def printed(cards: Iterable[Card], turned: Suit = Suit.CLUBS) -> int:
    """These cards as a word, before trump is made."""
    return sum(
        JOKER_BIT
        if card == JOKER
        else 1 << 16 * lane_of(card.suit, turned) + RANKS[::-1].index(card.rank)
        for card in cards
    )


def _trump_table() -> Array:
    """For each trump, lane and set of printed cards in it, the word once trump is made."""
    deck, table = make_deck(32, joker=True), np.zeros((5, 4, 512), np.uint64)
    for number, trump in enumerate((*LANE_SUITS, NO_TRUMP)):
        trumps = sorted((c for c in deck if c.is_trump(trump)), key=lambda c: -c.height(trump))
        for card in deck:
            lane, bit = divmod(printed([card]).bit_length() - 1, 16)
            place = trumps.index(card) if card in trumps else 16 * (lane ^ number % 4) + bit
            table[number, lane, np.arange(512) >> bit & 1 == 1] |= np.uint64(1 << place)
    return table


_WITH_TRUMP = _trump_table()


def with_trump(words: Array, trump: Array | int) -> Array:
    parts = lanes(words)
    result: Array = np.bitwise_or.reduce([_WITH_TRUMP[trump, n, parts[..., n]] for n in range(4)])
    return result


def _rank_tables() -> tuple[Array, Array]:
    """Ranks that count only the cards still in play: 0 is the best left, and 7 all the rest."""
    alive = np.arange(1024)
    by_rank, ranks = np.zeros((1024, 8), np.uint16), np.zeros((1024, 1024), np.uint8)
    for bit in range(10):
        rank = np.minimum(np.bitwise_count(alive & (1 << bit) - 1), 7)
        by_rank[alive, rank] |= (alive & 1 << bit).astype(np.uint16)
        here = ((alive >> bit & 1) << rank).astype(np.uint8)
        ranks[:, 1 << bit : 2 << bit] = ranks[:, : 1 << bit] | here[:, None]
    return by_rank, ranks.ravel()


CARDS_OF_RANK, RANKS_OF_CARDS = _rank_tables()
WEAKEST = np.array([1 << n.bit_length() >> 1 for n in range(1024)], np.uint64)
