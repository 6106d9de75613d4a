"""The bowers, aces and trump that each seat was dealt, in a form that is quick to add up.

Each hand is stored as a string of digits. One digit gives the number of players, and two give
the size of the deck without the up-card. Then come three digits (bowers, aces, trump) for that
deck, and three for each seat, clockwise from the first person.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.cards import Card, Suit, without
from game.engine.hand import Hand
from game.records.record import Record, person_seats
from game.stats.results import own_hands

KIND = "dealt"
GROUPS = ("bowers", "aces", "trump")
HEADER = 3 + len(GROUPS)  # the digits before the seats
VALID_HEADER = re.compile("[234](2[3-9]|3[0-2])[0-9]{3}")

Deals = dict[str, str]  # each hand's digits, by a hash of its seed and number


class Count(NamedTuple):
    """One group of cards at one seat, over hands that all gave it the same chance."""

    players: int
    place: int  # how many seats to the left of the first person
    group: str
    unseen: int  # cards in the deck, without the up-card
    among: int  # how many of those are in this group
    hands: int
    dealt: int


def encode(hand: Hand, first_seat: int) -> str:
    rules = hand.rules
    unseen = without(rules.deck, [hand.upcard])
    seats = (hand.dealt[rules.left_of(first_seat, place)] for place in rules.seats)
    digits = "".join(_group_digits(cards, hand.turned_suit) for cards in (unseen, *seats))
    return f"{rules.players}{len(unseen):02}{digits}"


def _group_digits(cards: tuple[Card, ...], turned_suit: Suit) -> str:
    """Trump is the turned suit: counting the called suit would favour whoever called it."""
    bowers = sum(card.is_bower(turned_suit) for card in cards)
    aces = sum(card.rank == "A" for card in cards)
    return f"{bowers}{aces}{sum(card.is_trump(turned_suit) for card in cards)}"


def of_game(record: Record) -> Deals:
    """Games with the same seed give the same keys, so merging them counts each shuffle once."""
    from hashlib import blake2b  # it loads OpenSSL, which the menu need not wait for

    people = person_seats(record.players)
    game, own = record.game, own_hands(record) if people else []
    return {
        blake2b(f"{game.seed}/{n}".encode(), digest_size=8).hexdigest(): encode(hand, people[0])
        for n, hand in enumerate(game.hands)
        if hand in own
    }


def counts(encoded_hands: Iterable[str]) -> Iterator[Count]:
    """A hand whose digits were damaged on the disk is left out."""
    by_header = defaultdict(list)
    for hand in encoded_hands:
        by_header[hand[:HEADER]].append(hand)
    for header in filter(VALID_HEADER.fullmatch, by_header):
        players, unseen = int(header[0]), int(header[1:3])
        width = HEADER + players * len(GROUPS)
        hands = [hand for hand in by_header[header] if len(hand) == width and hand.isdecimal()]
        digits = "".join(hands).encode()
        for column in range(HEADER, width):
            place, group = divmod(column - HEADER, len(GROUPS))
            among = int(header[3 + group])
            dealt = sum(digits[column::width]) - ord("0") * len(hands)
            yield Count(players, place, GROUPS[group], unseen, among, len(hands), dealt)
