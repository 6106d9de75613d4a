"""A game and its players. Saving, undo, review and statistics all work from this."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal

from game.ai.cast import CAST
from game.engine.cards import Card
from game.engine.moves import Move

if TYPE_CHECKING:  # the menu does not wait for it
    from game.engine.game import Game


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    level: str | None = None  # None for a person
    character: str | None = None  # a bot's id in the cast; None for a plain bot
    portrait: str | None = None  # the one that a person picked

    @classmethod
    def of_character(cls, character: str) -> "Player":
        return cls(CAST[character].name, CAST[character].level, character)

    @property
    def bot(self) -> str | None:
        """What `cast.choose` takes for this player's move; None for a person."""
        return self.character if self.level and self.character in CAST else self.level

    @property
    def is_person(self) -> bool:
        return self.level is None


def person_seats(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.is_person]


@dataclass(frozen=True, slots=True)
class Mark:
    """A hint or an undo, so many moves into a hand; both count from 0."""

    kind: Literal["hint", "undo"]
    seat: int
    hand: int
    move: int
    # The move that the tutor stopped, or the game's first move if that was undone.
    tried: Move | None = None


OccasionKind = Literal["daily", "challenge", "night", "practice"]


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a game was played for, if it is not an ordinary game."""

    kind: OccasionKind
    key: str = ""  # which day, challenge or night

    @property
    def day(self) -> date | None:
        """Of the daily deals. None for another kind, or a key from elsewhere that is no date."""
        try:
            return date.fromisoformat(self.key) if self.kind == "daily" else None
        except ValueError:
            return None


PRACTICE = Occasion("practice")  # begun from a review or a deal code


# Every hand face up, or none; or only those of two partners who play together against bots.
FaceUp = bool | Literal["partners"]


@dataclass(frozen=True, slots=True)
class Record:
    game: "Game"
    players: tuple[Player, ...]
    marks: tuple[Mark, ...] = ()
    # A file from elsewhere may not say where every card lay. The engine needs whole deals, so
    # those cards are put wherever they fit, and listed here for each hand. Never show one.
    guessed: tuple[frozenset[Card], ...] = ()
    open_hands: FaceUp = False  # if any are, the game counts for no rating
    occasion: Occasion | None = None

    @property
    def first_person(self) -> int:
        """The seat from which a game is looked back on; seat 0 if only bots played."""
        return min(person_seats(self.players), default=0)

    def guessed_in(self, hand: int) -> frozenset[Card]:
        return self.guessed[hand] if self.guessed else frozenset()
