"""Dealing the unseen cards in ways that fit a view."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from game.ai.expert.bits import Array
from game.ai.expert.positions import Position
from game.engine.cards import HAND_SIZE, Cards, Suit, without
from game.engine.moves import Verb
from game.engine.view import View


def known_cards(view: View, seat: int) -> Cards:
    """What the viewer knows that a seat held at the first bid."""
    farm, gift = view.made(Verb.FARM), view.made(Verb.GIVE)
    if seat == view.seat:
        if farm and farm.seat == seat:
            return without(view.dealt, farm.move.cards) + view.received[:3]
        return view.dealt
    if gift and gift.seat == seat:
        return gift.move.cards
    return without(tuple(play.card for play in view.plays if play.seat == seat), [view.upcard])


def first_hands(
    view: View, position: Position, count: int, rng: np.random.Generator, trump: Suit
) -> tuple[Array, Array]:
    """Up to `count` sets of hands, and weights that make every fitting deal count alike.

    The cards that would be highest with this `trump` are spread most evenly.
    """
    unseen = sorted(view.unseen, key=lambda card: (not card.is_trump(trump), -card.height(trump)))
    cards = np.array([position.word([card]) for card in unseen])
    for _ in range(3):
        hands, weights = _dealt(view, position, cards, count, rng, heed_voids=True)
        if len(hands):
            return hands, weights
        count *= 4
    # Only a request that no real deal could have led to gets here.
    return _dealt(view, position, cards, count // 64, rng, heed_voids=False)


def draw(
    cards: Array, free: Array, sizes: Sequence[int], rng: np.random.Generator
) -> tuple[list[Array], Array]:
    """For each row, packets of its free cards at random, and how many ways there were to draw.

    One number from 0 to 1 places all of a row's cards, as its digits would, and the rows' numbers
    are evenly spread. So the first few `cards` lie every way about equally often, which makes
    averages steadier than shuffling does.
    """
    spots = (np.arange(len(free)) + rng.random(len(free))) / max(1, len(free))
    left = np.bitwise_count(free).astype(np.float64)
    ways = np.maximum(left - np.arange(sum(sizes))[:, None], 0).prod(axis=0)
    # Of the places that are left, each packet has those below its end and above the last one's.
    ends = np.repeat(np.cumsum([0.0, *sizes])[:, None], len(free), axis=1)
    ends, below = np.vstack([ends, left]), np.zeros((len(sizes), len(free)), np.uint64)
    each = np.arange(len(free))
    for card in cards:
        if not (is_free := free & card != 0).any():
            continue
        place = spots * ends[-1]
        is_below = (place < ends[1:]) & is_free
        packet = (len(sizes) + 1 - is_below.sum(axis=0, dtype=np.int8)) % (len(sizes) + 1)
        start, end = ends.take(at := packet * np.intp(len(free)) + each), ends.take(at + len(free))
        within = (place - start) / np.maximum(end - start, 1)
        spots = np.where(is_free, within - np.floor(within), spots)
        ends[1:] -= is_below
        below |= is_below[:-1] * card
    return [below[0], *(below[1:] ^ below[:-1])], ways


def _dealt(
    view: View,
    position: Position,
    cards: Array,
    count: int,
    rng: np.random.Generator,
    heed_voids: bool,
) -> tuple[Array, Array]:
    hands, draws = np.zeros((count, 4), np.uint64), []
    unseen = position.word(view.unseen)
    for seat in view.rules.seats:
        known, voids = known_cards(view, seat), view.voids(seat) if heed_voids else frozenset()
        hands[:, position.seat(seat)] = position.word(known)
        fits = position.word(c for c in view.unseen if c.effective_suit(view.trump) not in voids)
        missing = HAND_SIZE - len(known)
        # A taker's discard may be of any suit, unless it can only have been the up-card.
        up_played = any(play.card == view.upcard for play in view.plays)
        if missing and seat == view.taker and (up_played or view.trump not in voids):
            draws.append((unseen, position.seat(seat), 1))
            missing -= 1
        draws.append((fits, position.seat(seat), missing))

    taken, weights = np.zeros(count, np.uint64), np.ones(count)
    draws.sort(key=lambda each: (np.bitwise_count(each[0]), each[0]))
    for fits, alike in groupby((each for each in draws if each[2]), key=lambda each: each[0]):
        _, seats, sizes = zip(*alike, strict=True)
        # Mixed up, so that this draw owes nothing to the last.
        order = rng.permutation(len(hands))
        hands, taken, weights = hands[order], taken[order], weights[order]
        packets, ways = draw(cards, fits & ~taken, sizes, rng)
        for seat, packet in zip(seats, packets, strict=True):
            hands[:, seat] |= packet
            taken |= packet
        weights *= ways
    return hands[weights > 0], weights[weights > 0]
