"""The same position in other suits. Suits of one colour stay together, because of the bowers."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations

from game.engine.cards import SAME_COLOUR, SUITS, Card, Suit
from game.engine.moves import Move
from game.engine.view import View

Renaming = Mapping[Suit, Suit]

RENAMINGS: tuple[Renaming, ...] = tuple(
    renaming
    for renaming in (dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS))
    if all(renaming[SAME_COLOUR[suit]] == SAME_COLOUR[renaming[suit]] for suit in SUITS)
)


def renamed_card(card: Card, renaming: Renaming) -> Card:
    return Card(card.rank, renaming.get(card.suit, card.suit))


def renamed_move(move: Move, renaming: Renaming) -> Move:
    cards = tuple(sorted(renamed_card(card, renaming) for card in move.cards))
    return replace(move, cards=cards, suit=renaming.get(move.suit, move.suit))


def renamed_view(view: View, renaming: Renaming, steps: int = 0) -> View:
    """With every player moved so many seats to the left, and the hand in sorted order."""
    assert view.seat is not None
    rules = view.rules
    return View.from_moves(
        rules,
        seat=rules.left_of(view.seat, steps),
        dealer=rules.left_of(view.dealer, steps),
        hand=sorted(renamed_card(card, renaming) for card in view.dealt),
        upcard=renamed_card(view.upcard, renaming),
        score=[view.score[rules.side(side - steps)] for side in range(rules.sides)],
        moves=[renamed_move(move, renaming) for move in view.moves],
        received=[renamed_card(card, renaming) for card in view.received],
    )
