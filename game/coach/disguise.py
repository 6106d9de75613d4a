"""A position with its suits changed, so that it is not answered from memory."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations

from game.engine.cards import SAME_COLOUR, SUITS, Card, Suit
from game.engine.moves import Move
from game.engine.view import View

# Every renaming of the suits that keeps the colours paired, and leaves no suit as it was.
SUIT_CHANGES = tuple(
    change
    for change in (dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS))
    if all(change[SAME_COLOUR[s]] == SAME_COLOUR[change[s]] and change[s] != s for s in SUITS)
)


def disguised(view: View, move: Move, number: int) -> tuple[View, Move]:
    """The same problem in other suits. Each number looks unlike the last.

    The table is turned to put the solver in seat 0, where names and colours are the usual ones.
    """
    assert view.seat is not None
    rules, suits = view.rules, SUIT_CHANGES[number % len(SUIT_CHANGES)]
    steps = -view.seat % rules.players
    changed = View.from_moves(
        rules,
        seat=rules.left_of(view.seat, steps),
        dealer=rules.left_of(view.dealer, steps),
        hand=[_card(card, suits) for card in view.dealt],
        upcard=_card(view.upcard, suits),
        score=[view.score[rules.side(side - steps)] for side in range(rules.sides)],
        moves=[_move(made, suits) for made in view.moves],
        received=[_card(card, suits) for card in view.received],
    )
    return changed, _move(move, suits)


def _card(card: Card, suits: Mapping[Suit, Suit]) -> Card:
    return card._replace(suit=suits.get(card.suit, card.suit))


def _move(move: Move, suits: Mapping[Suit, Suit]) -> Move:
    cards = tuple(sorted(_card(card, suits) for card in move.cards))
    return replace(move, cards=cards, suit=suits.get(move.suit, move.suit))
