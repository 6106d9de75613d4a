"""Dealing the unseen cards in ways that fit a view."""

import numpy as np

from game.ai.expert.bits import Array
from game.ai.expert.positions import Position
from game.engine.cards import HAND_SIZE, Cards, without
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
    view: View, position: Position, count: int, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Up to `count` sets of hands, and weights that make every fitting deal count alike."""
    for _ in range(3):
        hands, weights = _dealt(view, position, count, rng, heed_voids=True)
        if len(hands):
            return hands, weights
        count *= 4
    # Only a request that no real deal could have led to gets here.
    return _dealt(view, position, count // 64, rng, heed_voids=False)


def draw(cards: Array, free: Array, number: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """For each row, so many of its free cards at random, and how many ways there were to draw."""
    order = rng.permuted(np.tile(cards, (len(free), 1)), axis=1)
    is_free = order & free[:, None] != 0
    counted = is_free.cumsum(axis=1, dtype=np.int8)
    ways = np.maximum(counted[:, -1:] - np.arange(number), 0).prod(axis=1)
    return (order * (is_free & (counted <= number))).sum(axis=1), ways


def _dealt(
    view: View, position: Position, count: int, rng: np.random.Generator, heed_voids: bool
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

    cards = np.array([position.word([card]) for card in view.unseen])
    taken, weights = np.zeros(count, np.uint64), np.ones(count)
    for fits, seat, missing in sorted(draws, key=lambda each: np.bitwise_count(each[0])):
        if missing:
            drawn, ways = draw(cards, fits & ~taken, missing, rng)
            hands[:, seat] |= drawn
            taken |= drawn
            weights *= ways
    return hands[weights > 0], weights[weights > 0]
