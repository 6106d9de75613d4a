"""The order of the cards in a player's hand."""

from itertools import pairwise, permutations

from game.engine.cards import SAME_COLOUR, Cards
from game.engine.view import View


def sorted_hand(view: View) -> Cards:
    """Trump on the left, colours alternating, each suit from high to low."""
    trump = view.trump
    # Played cards still count, so that the suits don't swap places in mid-hand.
    played = (play.card for play in view.plays if play.seat == view.seat)
    suits = sorted({card.effective_suit(trump) for card in (*view.cards, *played)})

    def untidiness(order: tuple[str, ...]) -> tuple[bool, int]:
        clashes = sum(SAME_COLOUR.get(left) == right for left, right in pairwise(order))
        return trump in order[1:], clashes

    order = min(permutations(suits), key=untidiness)
    return tuple(
        sorted(view.cards, key=lambda c: (order.index(c.effective_suit(trump)), -c.height(trump)))
    )
