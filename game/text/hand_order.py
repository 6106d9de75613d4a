"""The order of the cards in a player's hand."""

from itertools import pairwise, permutations
from typing import NamedTuple

from game.engine.cards import SAME_COLOUR, Cards, Suit
from game.engine.public_state import Phase
from game.engine.view import View


class Order(NamedTuple):
    trump_side: str = "left"
    rank_order: str = "falling"  # from left to right


USUAL_ORDER = Order()


def in_order(view: View, order: Order, sees_upcard: bool = True) -> Cards:
    """Trump at one end and colours alternating.

    A suit that is on offer counts as trump, so that its bowers stand together.
    """
    is_offered = sees_upcard and view.phase is Phase.ROUND_ONE
    trump = view.turned_suit if is_offered else view.trump
    trump_side, rank_order = order
    # Played cards still count, so that the suits don't swap places in mid-hand.
    played = (play.card for play in view.plays if play.seat == view.seat)
    held = sorted({card.effective_suit(trump) for card in (*view.cards, *played)})

    def untidiness(suits: tuple[Suit, ...]) -> tuple[bool, int]:
        clashes = sum(SAME_COLOUR.get(left) == right for left, right in pairwise(suits))
        return trump in suits[1:], clashes

    suits = min(permutations(held), key=untidiness)[:: 1 if trump_side == "left" else -1]
    by_rank = sorted(view.cards, key=lambda c: c.height(trump), reverse=rank_order == "falling")
    return tuple(sorted(by_rank, key=lambda card: suits.index(card.effective_suit(trump))))
