"""Cards, and how trump changes their suit and rank."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.errors import NotationError


class Suit(StrEnum):
    """Each equals its letter in the notation."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NO_TRUMP = "N"  # can be called, but no card has it
    JOKER = "X"  # the joker's, until trump is made
    NONE = ""  # nothing has been called; the only one that is false


RANKS = tuple("789TJQKA")
SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
RED_SUITS = (Suit.DIAMONDS, Suit.HEARTS)
NO_TRUMP = Suit.NO_TRUMP
SAME_COLOUR = dict(zip(SUITS, reversed(SUITS), strict=True))
SUIT_NAMES = {suit: suit.name.lower() for suit in SUITS} | {NO_TRUMP: "no trump"}
SINGULAR_SUIT_NAMES = {suit: name.removesuffix("s") for suit, name in SUIT_NAMES.items()}
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
HAND_SIZE = 5
# Filled and hollow signs as letters. A phone follows a sign with an unseen mark to colour it.
SIGNS_AS_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A playing card, as printed. `str(card)` is its notation, such as `JH`."""

    rank: str
    suit: Suit

    @classmethod
    def parse(cls, text: "str | Card") -> "Card":
        """Read `JH`, `jh`, `J♥`, `TH`, `10H` or `XX`."""
        word = str(text).translate(SIGNS_AS_LETTERS).strip().upper().replace("10", "T")
        if word == str(JOKER):
            return JOKER
        if len(word) != 2 or word[0] not in RANKS or word[1] not in SUITS:
            raise NotationError(f"{text!r} is not a card: write a rank and a suit, like JH or 10C")
        return cls(word[0], Suit(word[1]))

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def label(self) -> str:
        """The card as players write it: `10♥`."""
        if self == JOKER:
            return "Joker"
        return self.rank.replace("T", "10") + SUIT_SIGNS[self.suit]

    def is_right_bower(self, trump: Suit) -> bool:
        return self.rank == "J" and self.suit == trump

    def is_left_bower(self, trump: Suit) -> bool:
        return self.rank == "J" and self.suit == SAME_COLOUR.get(trump)

    def is_bower(self, trump: Suit) -> bool:
        return self.is_right_bower(trump) or self.is_left_bower(trump)

    def effective_suit(self, trump: Suit) -> Suit:
        """The suit this card belongs to once trump is made."""
        return trump if self.is_left_bower(trump) or self == JOKER else self.suit

    def is_trump(self, trump: Suit) -> bool:
        return self.effective_suit(trump) == trump

    def height(self, trump: Suit) -> int:
        """Its place within its effective suit: the higher wins."""
        if self == JOKER:
            return len(RANKS) + 2
        if self.is_right_bower(trump):
            return len(RANKS) + 1
        if self.is_left_bower(trump):
            return len(RANKS)
        return RANKS.index(self.rank)

    def beats(self, best: "Card", trump: Suit) -> bool:
        """Whether this card takes a trick that `best` is winning."""
        if self.effective_suit(trump) == best.effective_suit(trump):
            return self.height(trump) > best.height(trump)
        return self.is_trump(trump)


Cards = tuple[Card, ...]
JOKER = Card("X", Suit.JOKER)


@cache
def make_deck(size: int, joker: bool = False) -> Cards:
    ranks = RANKS[-size // len(SUITS) :]
    return tuple(Card(rank, suit) for suit in SUITS for rank in ranks) + (JOKER,) * joker


def parse_cards(texts: Iterable[str | Card]) -> Cards:
    return tuple(Card.parse(text) for text in texts)


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    gone = set(gone)
    return tuple(card for card in cards if card not in gone)


def playable(cards: Cards, led: Card, trump: Suit) -> Cards:
    """The cards that follow suit, or all of them if none does."""
    suit = led.effective_suit(trump)
    return tuple(card for card in cards if card.effective_suit(trump) == suit) or cards
