"""How the bids would compare if one fact about the position were different."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import Move


class Change(Enum):
    NOTHING = auto()
    NO_SCORE = auto()  # 0-0
    LOW_UPCARD = auto()
    OTHER_COLOUR_TURNED_DOWN = auto()
    FIRST_SEAT = auto()
    DEALER_MAY_PASS = auto()
    NO_SECOND_SUIT = auto()  # nothing worth calling in round two
    ROUND_TWO = auto()  # the up-card is turned down, and the bidding comes round again


class BidEvidence(NamedTuple):
    # The policy's value of each bid, in points. A card stands for swapping it for a low one.
    values: Mapping[Change | Card, Mapping[Move, float]]

    def lead(self, change: Change | Card, move: Move, rival: Move) -> float:
        """Of the move over its rival, after the change; 0 if it was not tried."""
        then = self.values.get(change, {})
        return then[move] - then[rival] if move in then and rival in then else 0

    def shift(self, change: Change | Card, move: Move, rival: Move) -> float:
        """What the change adds to the move's lead over its rival; 0 if it was not tried."""
        now, then = self.values[Change.NOTHING], self.values.get(change, {})
        if move not in then or rival not in then:
            return 0
        return then[move] - then[rival] - (now[move] - now[rival])
