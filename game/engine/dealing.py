"""Shuffling and dealing. A deal depends on the game's seed and its own number alone."""

import random

from game.engine.cards import HAND_SIZE, Card
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import Score


def first_dealer(rules: Rules, seed: int) -> int:
    return random.Random(f"{seed}/dealer").randrange(rules.players)


def packets(rules: Rules, dealer: int) -> list[tuple[int, int]]:
    """Each packet's seat and size, in order: 3-2-3-2 and then 2-3-2-3."""
    first = [(rules.left_of(dealer, step + 1), 3 - step % 2) for step in rules.seats]
    return first + [(seat, HAND_SIZE - size) for seat, size in first]


def deal(rules: Rules, seed: int, number: int, dealer: int, score: Score | None = None) -> Hand:
    deck = list(rules.deck)
    random.Random(f"{seed}/{number}").shuffle(deck)
    hands: list[list[Card]] = [[] for _ in rules.seats]
    for seat, size in packets(rules, dealer):
        hands[seat] += deck[:size]
        del deck[:size]
    return Hand.from_cards(rules, dealer, hands, deck[0], deck[1:], score)
