"""Moves and their notation."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.cards import SIGNS_AS_LETTERS, SUIT_NAMES, SUITS, Card, Cards, Suit, parse_cards
from game.engine.errors import NotationError


class Verb(StrEnum):
    """The kinds of move. Each equals its word in the notation."""

    PASS = "pass"
    CALL = "call"
    NAME = "name"  # the dealer's blind choice when the joker is turned up
    FARM = "farm"  # the farmer's swap
    REDEAL = "redeal"
    DEFEND = "defend"
    DISCARD = "discard"
    GIVE = "give"
    PLAY = "play"


# Other seats learn only that these moves were made; a loner sees what the partner gives.
PRIVATE_VERBS = (Verb.DISCARD, Verb.GIVE)


@dataclass(frozen=True, slots=True)
class Move:
    """One thing a player does. `str(move)` is its notation."""

    verb: Verb
    cards: Cards = ()
    suit: Suit = Suit.NONE
    alone: bool = False

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move such as `pass`, `call H alone` or `play JH`, in any letter case."""
        match str(text).translate(SIGNS_AS_LETTERS).upper().split():
            case ["PASS" | "REDEAL" as verb]:
                return cls(Verb(verb.lower()))
            case ["DEFEND", "ALONE"]:
                return cls(Verb.DEFEND, alone=True)
            case ["NAME", suit] if suit in SUITS:
                return cls(Verb.NAME, suit=Suit(suit))
            case ["FARM", *cards] if len(cards) == 3:
                return cls(Verb.FARM, tuple(sorted(parse_cards(cards))))
            case ["CALL", suit] if suit in SUIT_NAMES:
                return cls(Verb.CALL, suit=Suit(suit))
            case ["CALL", suit, "ALONE"] if suit in SUIT_NAMES:
                return cls(Verb.CALL, suit=Suit(suit), alone=True)
            case [verb, "??"] if verb.lower() in PRIVATE_VERBS:
                return cls(Verb(verb.lower()))
            case ["DISCARD" | "GIVE" | "PLAY" as verb, card]:
                return cls(Verb(verb.lower()), (Card.parse(card),))
        raise NotationError(
            f"{text!r} is not a move: write one like pass, call H alone, discard 9C or play JH"
        )

    def __str__(self) -> str:
        if self.is_hidden:
            return f"{self.verb} ??"
        words = (self.verb, self.suit, *map(str, self.cards), "alone" if self.alone else "")
        return " ".join(word for word in words if word)

    @property
    def card(self) -> Card:
        """The card of a move that has just one."""
        return self.cards[0]

    @property
    def is_hidden(self) -> bool:
        return self.verb in PRIVATE_VERBS and not self.cards

    def hidden(self) -> "Move":
        """This move as the other seats see it."""
        return Move(self.verb) if self.verb in PRIVATE_VERBS else self


PASS = Move(Verb.PASS)
REDEAL = Move(Verb.REDEAL)
DEFEND_ALONE = Move(Verb.DEFEND, alone=True)
