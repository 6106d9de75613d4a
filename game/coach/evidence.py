"""Where the best card gains over another, by what the other seats hold in the search's layouts."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card, Suit


class Has(Enum):
    CARD = auto()
    SUIT = auto()
    NONE_OF = auto()
    TRUMP_FOR = auto()  # none of the suit, and a trump
    TWO_OF = auto()  # or more
    HIGHER_THAN = auto()  # in the suit of one of this seat's own cards


class Holding(NamedTuple):
    """Something that may be true of a hidden hand: of at least one of these seats."""

    seats: tuple[int, ...]
    has: Has
    what: Card | Suit


class Evidence(NamedTuple):
    gain: float  # of the best card over this one, in points
    is_for_the_march: bool  # most of the gain is in marches, not euchres
    # For each holding: its chance, and the part of `gain` that comes from layouts with it.
    parts: Mapping[Holding, tuple[float, float]]
    differs: float = 0  # the chance that the two cards end with results of different worth

    def chance(self, holding: Holding) -> float:
        return self.parts.get(holding, (0, 0))[0]

    def explains(self, holding: Holding) -> float:
        """The share of the gain that comes with the holding, less what it would get by chance."""
        chance, part = self.parts.get(holding, (0, 0))
        return part / self.gain - chance if self.gain > 0 else 0
