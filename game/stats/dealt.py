"""The bowers, aces and trump that each seat was dealt, packed small enough to add up at once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import NamedTuple

from game.engine.cards import Card, Suit, without
from game.engine.hand import Hand
from game.records.record import Record
from game.stats.results import own_hands

KIND = "dealt"
SORTS = ("bowers", "aces", "trump")
HEAD = 3 + len(SORTS)  # the digits of a line that come before the seats
SOUND_HEAD = re.compile("[234](2[3-9]|3[0-2])[0-9]{3}")

Tally = dict[str, str]  # a line for each hand, under a name for its shuffle


class Count(NamedTuple):
    """One sort of card at one seat, over hands that all gave it the same chance."""

    players: int
    place: int  # how many seats to the left of the first person
    sort: str
    unseen: int  # the deck without the up-card
    among: int  # how many of those are of this sort
    hands: int
    dealt: int


def line(hand: Hand, seat: int) -> str:
    """Digits: the players, the unseen cards, each sort among them, and each seat's share."""
    rules = hand.rules
    unseen = without(rules.deck, [hand.upcard])
    seats = (hand.dealt[rules.left_of(seat, place)] for place in rules.seats)
    sorts = "".join(_sorts(cards, hand.turned_suit) for cards in (unseen, *seats))
    return f"{rules.players}{len(unseen):02}{sorts}"


def _sorts(cards: tuple[Card, ...], suit: Suit) -> str:
    """By the turned suit: a suit that is called later was chosen for its length."""
    bowers = sum(card.is_right_bower(suit) or card.is_left_bower(suit) for card in cards)
    aces = sum(card.rank == "A" for card in cards)
    return f"{bowers}{aces}{sum(card.is_trump(suit) for card in cards)}"


def tally(record: Record) -> Tally:
    """Games that share a seed give the same names, so merging tallies counts a shuffle once."""
    people = [seat for seat, player in enumerate(record.players) if player.is_person]
    game, own = record.game, own_hands(record) if people else []
    return {
        blake2b(f"{game.seed}/{number}".encode(), digest_size=8).hexdigest(): line(hand, people[0])
        for number, hand in enumerate(game.hands)
        if hand in own
    }


def counts(lines: Iterable[str]) -> Iterator[Count]:
    """A line that has been spoiled on the disk is left out."""
    alike = defaultdict(list)
    for each in lines:
        alike[each[:HEAD]].append(each)
    for head in filter(SOUND_HEAD.fullmatch, alike):
        players, unseen = int(head[0]), int(head[1:3])
        width = HEAD + players * len(SORTS)
        group = [each for each in alike[head] if len(each) == width and each.isdecimal()]
        digits = "".join(group).encode()
        for column in range(HEAD, width):
            place, sort = divmod(column - HEAD, len(SORTS))
            dealt = sum(digits[column::width]) - ord("0") * len(group)
            yield Count(players, place, SORTS[sort], unseen, int(head[3 + sort]), len(group), dealt)
