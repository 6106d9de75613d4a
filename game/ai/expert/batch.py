"""Many hands at once, under one set of rules. The dealer always has the last seat."""

from collections.abc import Sequence

import numpy as np

from game.ai.expert.bits import JOKER_BIT, Array, printed
from game.engine.rules import Rules

BID, DEFEND, DISCARD, GIVE, PLAY, OVER = range(6)
NOBODY = 4
# Nobody knows how the others bid, so each seat is taken for one of these levels, this often.
BIDDERS = {"expert": 0.5, "steady": 0.25, "casual": 0.25}

_SCRAMBLE = np.uint64(0x9E37_79B9_7F4A_7C15)  # a multiple of this looks like no hand of cards
_WORDS = ("up", "live", "table", "led", "best", "beating", "marks")
_NUMBERS = ("phase", "turn", "trump", "maker", "defender", "taker", "out", "winner", "up_rank")
_COUNTS = ("played", "won", "lost", "trumps")
_FLAGS = ("alone", "round_two", "named", "owed")
FIELDS = ("hands", "buried", "bidders", "stake", *_WORDS, *_NUMBERS, *_COUNTS, *_FLAGS)


class Batch:
    """Each field has a row for each hand."""

    rules: Rules
    hands: Array  # a word for each of four seats
    buried: Array  # what each seat has discarded, which only it knows
    bidders: Array  # how each seat bids, as a place in `BIDDERS`
    stake: Array  # which score the hand is played at; see `Stakes`
    up: Array
    up_rank: Array  # the up-card's bit as it was printed
    live: Array  # all but the cards that everyone knows to be out of play
    table: Array  # the trick so far
    led: Array  # the whole lane of the suit led
    best: Array  # the card that is winning
    beating: Array  # the cards that would beat it
    marks: Array  # in each suit's lane, a bit a seat for: void, has led it, has thrown it
    phase: Array
    turn: Array
    trump: Array  # a lane of the bidding
    maker: Array
    defender: Array
    taker: Array
    out: Array  # a bit for each seat that sits out
    winner: Array
    played: Array  # cards in this trick
    won: Array  # the makers' tricks
    lost: Array
    trumps: Array  # a bit a seat for having played one trump, and another for two
    alone: Array
    round_two: Array
    named: Array  # the joker was turned up
    owed: Array  # the loner has yet to be given a card

    @classmethod
    def dealt(cls, rules: Rules, hands: Array, up: Array) -> "Batch":
        """Hands at their first bid. A turned joker has already been named for lane 0."""
        batch, size = cls(), len(hands)
        batch.rules = rules
        for names, kind in ((_WORDS, np.uint64), (_NUMBERS + _COUNTS, np.uint8), (_FLAGS, bool)):
            for name in names:
                setattr(batch, name, np.zeros(size, kind))
        batch.hands, batch.buried = hands.copy(), np.zeros_like(hands)
        batch.bidders = np.zeros((size, 4), np.uint8)
        batch.up_rank = up.astype(np.uint8)
        batch.stake = np.zeros(size, np.intp)
        batch.up, batch.named = up.copy(), up == JOKER_BIT
        batch.live[:] = printed(rules.deck)
        batch.turn[batch.named] = batch.dealer
        for seats in (batch.maker, batch.defender, batch.taker, batch.winner):
            seats[:] = NOBODY
        return batch

    @classmethod
    def joined(cls, parts: Sequence["Batch"]) -> "Batch":
        batch = cls()
        batch.rules = parts[0].rules
        for name in FIELDS:
            setattr(batch, name, np.concatenate([getattr(part, name) for part in parts]))
        return batch

    def __len__(self) -> int:
        return len(self.phase)

    def take(self, rows: Array) -> "Batch":
        """A copy of some rows, by number."""
        batch = Batch()
        batch.rules = self.rules
        for name in FIELDS:
            setattr(batch, name, getattr(self, name).take(rows, axis=0))
        return batch

    def put(self, rows: Array, part: "Batch") -> None:
        for name in FIELDS:
            getattr(self, name)[rows] = getattr(part, name)

    @property
    def dealer(self) -> int:
        return self.rules.players - 1

    @property
    def mover(self) -> Array:
        """Where the seat to act is in `hands.ravel()`."""
        places: Array = np.arange(0, 4 * len(self), 4) + self.turn
        return places

    @property
    def held(self) -> Array:
        """The cards of the seat to act."""
        cards: Array = self.hands.take(self.mover)
        return cards

    def private_keys(self) -> Array:
        """A number for what only the seat to act knows: its cards, its discard and how it bids."""
        mover = self.mover
        level = (self.bidders.take(mover) * (self.phase == BID)).astype(np.uint64)
        keys: Array = self.held ^ self.buried.take(mover) * _SCRAMBLE ^ level << 62
        return keys
