"""Moves and their notation."""

from dataclasses import dataclass

from game.engine.cards import SUIT_NAMES, SUITS, Card, Cards, parse_cards
from game.engine.errors import NotationError

# Other seats learn only that these moves were made; a loner sees what the partner gives.
PRIVATE_VERBS = ("discard", "give")


@dataclass(frozen=True, slots=True)
class Move:
    """One thing a player does. `str(move)` is its notation."""

    verb: str
    cards: Cards = ()
    suit: str = ""
    alone: bool = False

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move such as `pass`, `call H alone` or `play JH`, in any letter case."""
        match str(text).upper().split():
            case ["PASS" | "REDEAL" as verb]:
                return cls(verb.lower())
            case ["DEFEND", "ALONE"]:
                return cls("defend", alone=True)
            case ["NAME", suit] if suit in SUITS:
                return cls("name", suit=suit)
            case ["FARM", *cards] if len(cards) == 3:
                return cls("farm", tuple(sorted(parse_cards(cards))))
            case ["CALL", suit] if suit in SUIT_NAMES:
                return cls("call", suit=suit)
            case ["CALL", suit, "ALONE"] if suit in SUIT_NAMES:
                return cls("call", suit=suit, alone=True)
            case [verb, "??"] if verb.lower() in PRIVATE_VERBS:
                return cls(verb.lower())
            case ["DISCARD" | "GIVE" | "PLAY" as verb, card]:
                return cls(verb.lower(), (Card.parse(card),))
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


PASS = Move("pass")
REDEAL = Move("redeal")
DEFEND_ALONE = Move("defend", alone=True)
