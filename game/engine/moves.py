"""Moves and their notation."""

from dataclasses import dataclass

from game.engine.cards import SUITS, Card, Cards
from game.engine.errors import NotationError

# Other seats learn only that these moves were made.
PRIVATE_VERBS = ("discard",)


@dataclass(frozen=True, slots=True)
class Move:
    """One thing a player does. `str(move)` is its notation."""

    verb: str
    cards: Cards = ()
    suit: str = ""
    alone: bool = False

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `pass`, `call H`, `call H alone`, `discard 9C` or `play JH`, in any case."""
        match str(text).upper().split():
            case ["PASS"]:
                return cls("pass")
            case ["CALL", suit] if suit in SUITS:
                return cls("call", suit=suit)
            case ["CALL", suit, "ALONE"] if suit in SUITS:
                return cls("call", suit=suit, alone=True)
            case [verb, "??"] if verb.lower() in PRIVATE_VERBS:
                return cls(verb.lower())
            case ["DISCARD" | "PLAY" as verb, card]:
                return cls(verb.lower(), (Card.parse(card),))
        raise NotationError(
            f"{text!r} is not a move: write pass, call H, call H alone, discard 9C or play JH"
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


PASS = Move("pass")
