"""The rules again, for thousands of hands at a step. A test ties this to the engine.

Each function changes a batch in place, and expects every row to be in its phase. A farmer's swap,
a redeal and the naming of a joker come before the first bid here; `positions` folds them in.
"""

from functools import cache

import numpy as np

from game.ai.expert.batch import DEFEND, DISCARD, GIVE, NOBODY, OVER, PLAY, Batch
from game.ai.expert.bits import (
    EACH_LANE,
    FIRST_LANE,
    NO_TRUMP_LANE,
    Array,
    lanes,
    pick,
    whole_lane,
    with_trump,
)
from game.engine.cards import HAND_SIZE
from game.engine.scoring import tricks_to_make

# A bid is 0 to pass, or 1 + 2 × the suit's lane, and one more to go alone.
BIDS = 11
# An outcome is (3 × the maker + 0, 1 alone or 2 against a lone defender) × 4 + its ending.
ENDING_TRICKS = (0, 1, 3, 5)
THROWN_IN = 48
_ENDING = np.array([0, 1, 1, 2, 2, 3], np.uint8)
_ONE = np.uint64(1)
IS_NEXT, IS_TURNED = 1 << 12, 1 << 13  # marks that belong to a suit, not a seat


@cache
def _next_seat(players: int) -> Array:
    """By the seats that sit out, and a seat: the next one that plays."""
    table = np.zeros((16, 4), np.uint8)
    for out in range(16):
        for seat in range(players):
            ring = [(seat + step) % players for step in range(1, players + 1)]
            table[out, seat] = next((s for s in ring if not out >> s & 1), seat)
    return table


def legal_bids(b: Batch) -> Array:
    rules, legal = b.rules, np.zeros((len(b), BIDS), bool)
    stuck = b.round_two & (b.turn == b.dealer) & rules.stick_the_dealer
    suits = np.zeros((len(b), 5), bool)
    suits[:, 0] = ~b.round_two | (rules.round_two_suits == "any")
    suits[:, 1:4] = b.round_two[:, None]
    suits[:, NO_TRUMP_LANE] = b.round_two & rules.no_trump
    if rules.natural_trump:
        suits[:, :4] &= (lanes(b.held) & 0xFF != 0) | (stuck | b.named)[:, None]
    legal[:, 0] = ~(stuck | b.named)
    legal[:, 1::2], legal[:, 2::2] = suits, suits & rules.may_go_alone
    if rules.canadian_loner:
        legal[:, 1] &= b.round_two | (b.turn != 1)
    return legal


def bid(b: Batch, bids: Array) -> None:
    rows = np.flatnonzero(bids)
    callers = b.take(rows)
    was_last = b.turn == b.dealer
    b.phase[was_last & b.round_two] = OVER
    b.round_two |= was_last
    b.turn = (b.turn + 1) % b.rules.players
    if len(rows):
        _call(callers, bids[rows] - 1)
        b.put(rows, callers)


def _call(b: Batch, calls: Array) -> None:
    b.trump[:], b.alone, b.maker = calls >> 1, calls & 1 == 1, b.turn.copy()
    b.hands = with_trump(b.hands, b.trump[:, None])
    b.up, b.live = with_trump(b.up, b.trump), with_trump(b.live, b.trump)
    turned_lane = (b.trump % 4 * 16).astype(np.uint64)
    b.marks = np.uint64(IS_NEXT << 16) | b.round_two * np.uint64(IS_TURNED) << turned_lane
    b.out = b.alone * (1 << (b.maker ^ 2))
    b.owed = b.alone & b.rules.partners_best
    asking = b.alone & b.rules.defend_alone
    b.phase[:], b.turn = DEFEND, (b.turn + 1) % b.rules.players
    _pick_up(b, ~asking)


def defend(b: Batch, accepts: Array) -> None:
    b.defender = np.where(accepts, b.turn, b.defender)
    b.out |= accepts * (1 << (b.turn ^ 2))
    done = accepts | ((b.turn + 1) % 4 == b.maker)
    b.turn ^= 2
    _pick_up(b, done)


def _pick_up(b: Batch, now: Array) -> None:
    taker = b.maker if b.rules.picker == "caller" else np.full_like(b.maker, b.dealer)
    takes = now & ~b.round_two & (b.out >> taker & 1 == 0)
    b.phase[takes] = DISCARD
    b.turn, b.taker = np.where(takes, taker, b.turn), np.where(takes, taker, b.taker)
    b.hands.ravel()[b.mover] |= b.up * takes
    b.live &= ~(b.up * (now & ~takes))
    exchange_or_lead(b, now & ~takes)


def exchange_or_lead(b: Batch, now: Array) -> None:
    after_loner = b.alone & (b.rules.loner_lead == "left_of_loner")
    leader = _next_seat(b.rules.players)[b.out, np.where(after_loner, b.maker, b.dealer)]
    if b.rules.first_lead == "maker":
        leader = b.maker
    b.turn = np.where(now, np.where(b.owed, b.maker ^ 2, leader), b.turn)
    b.phase[now] = np.where(b.owed, GIVE, PLAY)[now]


def put_down(b: Batch, cards: Array) -> None:
    """A discard, or a card for the loner."""
    gives, mover = b.phase == GIVE, b.mover
    b.hands.ravel()[mover] ^= cards
    b.buried.ravel()[mover] |= cards * ~gives
    exchange_or_lead(b, ~gives)
    b.turn, b.owed = np.where(gives, b.maker, b.turn), b.owed & ~gives
    b.phase[gives] = DISCARD
    b.hands.ravel()[b.mover] |= cards * gives


def legal_cards(b: Batch, held: Array) -> Array:
    following = held & b.led
    return np.where(following, following, held)


def play(b: Batch, cards: Array) -> None:
    players, suit, leads = b.rules.players, whole_lane(cards), b.played == 0
    b.hands.ravel()[b.mover] ^= cards
    b.table |= cards
    b.led |= suit * leads
    seat, is_off = EACH_LANE << b.turn, suit != b.led
    b.marks |= (seat & b.led | seat << 8 & suit) * is_off | (seat << 4 & suit) * leads

    trumped = (suit == FIRST_LANE).view(np.uint8) << b.turn
    b.trumps |= trumped | (b.trumps & trumped) << 4
    wins = leads | (cards & b.beating != 0)
    trumps = FIRST_LANE * ((b.trump != NO_TRUMP_LANE) & (suit != FIRST_LANE))
    b.beating = np.where(wins, (cards - _ONE) & suit | trumps, b.beating)
    b.best, b.winner = np.where(wins, cards, b.best), np.where(wins, b.turn, b.winner)
    b.played += 1
    b.turn = pick(_next_seat(players), b.out, b.turn)

    full = b.played == players - np.bitwise_count(b.out)
    if full.any():
        made = (b.winner ^ b.maker) & 1 == 0 if b.rules.has_partners else b.winner == b.maker
        b.won += full & made
        b.lost += full & ~made
        b.turn, b.winner = np.where(full, b.winner, b.turn), np.where(full, NOBODY, b.winner)
        b.live &= ~(b.table * full)
        for field in (b.table, b.led, b.best, b.beating, b.played):
            field *= ~full
        b.phase[b.won + b.lost == HAND_SIZE] = OVER


def is_decided(b: Batch) -> Array:
    """Whether the tricks that are left cannot change the points."""
    low, high = _ENDING.take(b.won), _ENDING.take(HAND_SIZE - b.lost)
    decided: Array = low == high
    if not b.rules.super_euchre:
        decided |= high < _ENDING[tricks_to_make(b.rules, alone=False)]
        decided |= b.alone & (high < _ENDING[tricks_to_make(b.rules, alone=True)])
    return decided


def outcomes(b: Batch) -> Array:
    mode = b.alone.astype(np.uint8) + (b.defender != NOBODY)
    return np.where(b.maker == NOBODY, THROWN_IN, (3 * b.maker + mode) * 4 + _ENDING[b.won])
