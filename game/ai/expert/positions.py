"""From the engine's seats, cards and moves to the simulator's."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from game.ai.expert.batch import Batch
from game.ai.expert.bits import Array, lane_of, printed, with_trump
from game.ai.expert.chances import Stakes
from game.engine.cards import Card, Cards, Suit, make_deck
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, PublicState, Turn
from game.engine.rules import Rules
from game.engine.scoring import Score

BIDDING = (Phase.ROUND_ONE, Phase.ROUND_TWO)
BY_CONVENTION = (Verb.FARM, Verb.REDEAL, Verb.NAME)  # the simulator starts after these


@lru_cache(16)
def _stakes(rules: Rules, score: Score) -> Stakes:
    return Stakes(rules, [score])


@cache
def _words(turned: Suit, trump: Suit) -> dict[Card, int]:
    deck = make_deck(32, joker=True)
    words = np.array([printed([card], turned) for card in deck], np.uint64)
    words = with_trump(words, lane_of(trump, turned)) if trump else words
    return dict(zip(deck, words.tolist(), strict=True))


class Position:
    def __init__(self, table: PublicState) -> None:
        self.table, rules = table, table.rules
        sides = (rules.side(rules.left_of(table.dealer, 1 + n)) for n in range(rules.sides))
        # Until a turned joker is named, any suit will do.
        self._turned = table.turned_suit if table.phase is not Phase.NAME else Suit.CLUBS
        self.stakes = _stakes(rules, tuple(table.score[side] for side in sides))

    def seat(self, seat: int) -> int:
        return (seat - self.table.dealer - 1) % self.table.rules.players

    def word(self, cards: Iterable[Card]) -> np.uint64:
        """Cards as they are while bidding."""
        return np.uint64(sum(map(_words(self._turned, Suit.NONE).__getitem__, cards)))

    def trumped(self, cards: Iterable[Card]) -> np.uint64:
        """Cards as they are once trump is made."""
        return np.uint64(sum(map(_words(self._turned, self.table.trump).__getitem__, cards)))

    def cards(self, word: int, trump: Suit = Suit.NONE) -> Cards:
        """The way back from `word`, or with a trump from `trumped`."""
        return tuple(card for card, bit in _words(self._turned, trump).items() if word & bit)

    def start(self, hands: Array) -> Batch:
        """The first bid, with these hands. A farmer's hand is the one after the swap."""
        table = self.table
        batch = Batch.dealt(table.rules, hands, np.full(len(hands), self.word([table.upcard])))
        if farm := table.made(Verb.FARM):
            batch.live &= ~self.word(farm.move.cards)
        return batch

    @property
    def turns(self) -> list[Turn]:
        return [turn for turn in self.table.log if turn.move.verb not in BY_CONVENTION]

    def code(self, phase: Phase, move: Move) -> np.generic:
        if phase is Phase.DEFEND:
            return np.bool(move.alone)
        if phase not in BIDDING:
            return self.trumped(move.cards)
        if move.verb == Verb.PASS:
            return np.intp(0)
        return np.intp(1 + 2 * lane_of(move.suit, self._turned) + move.alone)
