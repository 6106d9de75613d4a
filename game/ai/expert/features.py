"""What the seat to act knows, as the network's input. Nothing here reads another seat's cards."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import DISCARD, GIVE, NOBODY, Batch
from game.ai.expert.bits import (
    CARDS_OF_RANK,
    JACK_BIT,
    JOKER_BIT,
    NO_TRUMP_LANE,
    RANKS_OF_CARDS,
    WEAKEST,
    Array,
    lanes,
    pick,
)
from game.ai.expert.chances import Stakes
from game.engine.rules import Rules

BID_INPUTS, CARD_INPUTS = 12 * 8 + 24, 33 * 8 + 3
CARD_CHOICES = 32  # four suits of eight ranks
_STEPS = np.array([(1 << n) - 1 for n in range(9)], np.uint8)  # n as its lowest n bits
_MULTIPLIERS = np.random.default_rng(0).integers(2**64, size=32, dtype=np.uint64)
_LOWEST = WEAKEST[:256].astype(np.uint8)
# By the ranks held and one of them: the best rank that touches it.
_TOP_OF_RUN = np.array(
    [[(~held & (1 << rank) - 1).bit_length() for rank in range(8)] for held in range(256)], np.uint8
)
_SWAPPED_BIDS = np.array([0, 1, 2, 3, 4, 7, 8, 5, 6, 9, 10])


class Inputs(NamedTuple):
    packed: Array  # yes-or-no facts, eight to a byte
    amounts: Array
    allowed: Array  # which outputs are moves

    def take(self, rows: Array) -> "Inputs":
        return Inputs(*(part.take(rows, axis=0) for part in self))

    def hashes(self) -> Array:
        """A number for each row. Rows of one batch that have the same number are the same."""
        # An odd byte at the end holds the rules, which a batch shares.
        facts = self.packed[:, : self.packed.shape[1] // 4 * 4].view(np.uint32)
        words = np.vstack([facts.T, self.amounts.view(np.uint32).T], dtype=np.uint64)
        hashes: Array = np.einsum("w,wr->r", _MULTIPLIERS[: len(words)], words)
        return hashes

    def matrix(self) -> Array:
        bits = np.unpackbits(self.packed, axis=1)
        matrix = np.empty((len(bits), bits.shape[1] + self.amounts.shape[1]), np.float32)
        matrix[:, : bits.shape[1]], matrix[:, bits.shape[1] :] = bits, self.amounts
        return matrix


def is_dealers_side(inputs: Inputs) -> Array:
    """With four players, whether the seat to act deals or is the dealer's partner."""
    is_bid = inputs.allowed.shape[1] != CARD_CHOICES
    found: Array = (inputs.packed[:, 8] & 0xAA if is_bid else inputs.packed[:, 24] & 0x50) != 0
    return found


def _byte(*flags: Array | bool) -> Array:
    bits = (np.asarray(flag).view(np.uint8) << n for n, flag in enumerate(flags))
    return sum(bits, np.zeros((), np.uint8))


@lru_cache(32)
def _rule_byte(rules: Rules) -> Array:
    return _byte(
        rules.players == 2,
        rules.players == 3,
        rules.deck_size > 24,
        rules.deck_size > 28,
        rules.joker,
        rules.picker == "caller",
        rules.partners_best,
        rules.loner_lead == "left_of_loner",
    )


@cache
def _relative(players: int) -> tuple[Array, Array]:
    """For a seat: each other as a bit (me, left, partner, right), and any marks turned likewise."""
    seat_bits = np.zeros((4, NOBODY + 1), np.uint8)
    marks = np.arange(1 << 14, dtype=np.uint16)
    turned = np.tile(marks & 0x3000, (4, 1))
    for me in range(players):
        for step, place in enumerate({2: (0, 1), 3: (0, 1, 3), 4: (0, 1, 2, 3)}[players]):
            seat = (me + step) % players
            seat_bits[me, seat] = 1 << place
            turned[me] |= (marks >> seat & 0x111) << place
    return seat_bits, turned


class BidChoice:
    """The two suits of the other colour are put in order, since nothing else tells them apart."""

    def __init__(self, b: Batch, stakes: Stakes) -> None:
        rules, held = b.rules, b.held
        suits = lanes(held).astype(np.uint8)
        self._swapped = suits[:, 2] < suits[:, 3]
        suits[self._swapped] = suits[self._swapped][:, [0, 1, 3, 2]]
        joker, jacks = held & JOKER_BIT != 0, suits & JACK_BIT != 0
        counts = np.bitwise_count(suits)
        trumps = _STEPS[counts + jacks[:, [1, 0, 3, 2]] + joker[:, None]] >> 1

        packed = np.empty((len(b), 12), np.uint8)
        packed[:, :4] = suits
        packed[:, 4:6] = trumps[:, :2] | trumps[:, 2:] << 4
        packed[:, 6] = b.up_rank
        packed[:, 7] = _byte(*(counts == jacks).T, *(counts - jacks == 1).T)
        packed[:, 8] = 1 << 4 * b.round_two.view(np.uint8) + np.where(b.turn == b.dealer, 3, b.turn)
        packed[:, 9] = _STEPS[(suits & 1).sum(axis=1)] | _byte(joker, b.named) << 4
        packed[:, 10] = _rule_byte(b.rules)
        packed[:, 11] = _byte(
            rules.round_two_suits == "any",
            not rules.stick_the_dealer,
            rules.canadian_loner,
            rules.defend_alone,
            rules.natural_trump,
            rules.no_trump,
            rules.first_lead == "maker",
            rules.may_go_alone,
        )
        self.bidders: Array = b.bidders.take(b.mover)
        legal = simulator.legal_bids(b)
        legal[self._swapped] = legal[self._swapped][:, _SWAPPED_BIDS]
        self.is_open: Array = np.count_nonzero(legal, axis=1) > 1
        self.inputs = Inputs(packed, pick(stakes.for_bids, b.stake, b.turn), legal)

    def moves(self, outputs: Array, rows: Array | slice = slice(None)) -> Array:
        return np.where(self._swapped[rows], _SWAPPED_BIDS[outputs], outputs)

    def outputs(self, moves: Array) -> Array:
        return self.moves(moves)


class CardChoice:
    """Trump comes first, then the suit led, then the others from long to short.

    Cards are ranked among those still in play, so a king whose ace has gone looks like an ace.
    Cards that touch in rank are one output: the highest of them is led, and otherwise the lowest
    is played. Only the lowest of a suit is offered to throw away, to lose the trick, or to win it
    as the last card.
    """

    def __init__(self, b: Batch, stakes: Stakes) -> None:
        seat_bits, turned_marks = _relative(b.rules.players)
        held, alive = b.held, b.live & ~b.buried.take(b.mover)
        unseen, legal = alive & ~(held | b.table), simulator.legal_cards(b, held)
        self._held, self._alive = lanes(held), lanes(alive)
        self._row = self._alive.astype(np.intp) << 10

        mine, is_led = self._ranks(held), (lanes(b.led) != 0).view(np.uint8)
        length = np.bitwise_count(mine)
        marks = turned_marks.take((b.turn.astype(np.intp) << 14)[:, None] | lanes(b.marks))
        suits = np.empty((len(b), 4, 8), np.uint8)
        suits[:, :, 0] = np.arange(4)
        suits[:, :, 1] = marks & 0xFE | (length == 1)
        suits[:, :, 2] = (
            marks >> 8 & 0x3E | (length > 2) | is_led << 6 | (length == 0).view(np.uint8) << 7
        )
        suits[:, :, 3] = self._ranks(b.best)
        suits[:, :, 4] = self._ranks(legal & b.beating)
        suits[:, :, 5] = self._ranks(unseen)
        suits[:, :, 6] = mine
        suits[:, :, 7] = is_led << 7 | length
        _sort_side_suits(suits.view(np.uint64)[:, :, 0])
        self._lanes = suits[:, :, 0]

        packed, seat = np.empty((len(b), 33), np.uint8), b.turn.astype(np.intp)
        packed[:, :24].view("V6")[:] = suits[:, :, 1:7].view("V6")[:, :, 0]  # six bytes at a time
        maker, has_defender = pick(seat_bits, seat, b.maker), b.defender != NOBODY
        packed[:, 24] = maker | pick(seat_bits, seat, b.dealer) << 4
        packed[:, 25] = pick(seat_bits, seat, b.taker) | pick(seat_bits, seat, b.winner) << 4
        packed[:, 26] = RANKS_OF_CARDS.take(self._row[:, 0] | lanes(b.up & alive)[:, 0])
        packed[:, 27] = _STEPS.take(b.won) | _STEPS.take(b.lost) << 4
        to_come = b.rules.players - 1 - np.bitwise_count(b.out) - b.played
        packed[:, 28] = (
            pick(turned_marks, seat, b.out) | _STEPS.take(to_come) << 4 | _byte(maker & 5 != 0) << 7
        )
        packed[:, 29] = _byte(
            b.phase == DISCARD,
            b.phase == GIVE,
            b.played == 0,
            b.round_two,
            b.trump == NO_TRUMP_LANE,
            unseen & b.beating & b.led != 0,
            legal & b.beating != 0,
            b.alone,
        )
        packed[:, 30], packed[:, 31] = b.up_rank, pick(turned_marks, seat, b.trumps)
        packed[:, 32] = _rule_byte(b.rules)

        mine, is_led = suits[:, :, 6], suits[:, :, 7] > 127
        self._distinct = (mine & ~(mine >> 1)) * (is_led | (held & b.led == 0)[:, None])
        winners, is_last = suits[:, :, 4], (to_come == 0)[:, None]
        cheapest = _LOWEST.take(mine & ~winners) | np.where(is_last, _LOWEST.take(winners), winners)
        self._mine, self._leads = mine, (b.played == 0) & (b.phase != DISCARD)
        self._offered = self._distinct & np.where(self._leads[:, None], mine, cheapest)
        allowed = np.unpackbits(self._offered, axis=1, bitorder="little").view(bool)
        loners = b.alone.view(np.uint8) + has_defender
        amounts = pick(stakes.for_cards, b.stake, seat, b.maker, loners)
        self.is_open: Array = np.bitwise_count(self._offered.view(np.uint32)[:, 0]) > 1
        self.inputs = Inputs(packed, amounts, allowed)

    def _ranks(self, cards: Array) -> Array:
        ranks: Array = RANKS_OF_CARDS.take(self._row | lanes(cards))
        return ranks

    def moves(self, outputs: Array, rows: Array | slice = slice(None)) -> Array:
        rows = np.arange(len(self._held))[rows]
        rank, place = outputs & 7, 4 * rows + (outputs >> 3)
        top = pick(_TOP_OF_RUN, self._mine.take(place), rank)
        lane = self._lanes.take(place)
        place = 4 * rows + lane
        rank = np.where(self._leads.take(rows), top, rank)
        cards = pick(CARDS_OF_RANK, self._alive.take(place), rank) & self._held.take(place)
        words: Array = WEAKEST.take(cards) << 16 * lane
        return words

    def outputs(self, moves: Array) -> Array:
        """The output for each card: that of the lowest that it touches. It may not be offered."""
        ranks = np.take_along_axis(self._ranks(moves), self._lanes.astype(np.intp), axis=1)
        from_there = np.unpackbits(self._distinct & -ranks, axis=1, bitorder="little")
        outputs: Array = from_there.argmax(axis=1)
        return outputs


def _sort_side_suits(words: Array) -> None:
    for high, low in ((1, 2), (2, 3), (1, 2)):
        a, b = words[:, high], words[:, low]
        words[:, high], words[:, low] = np.maximum(a, b), np.minimum(a, b)


Choice = BidChoice | CardChoice
