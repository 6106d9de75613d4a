"""The order of the cards in a player's hand, as the settings say."""

from game.engine.cards import Cards
from game.engine.view import View
from game.text.hand_order import Order, in_order
from game.ui.toolkit import appearance


@appearance.cached(1)
def chosen_order() -> Order:
    return Order(appearance.current.trump_side, appearance.current.rank_order)


def sorted_hand(view: View, order: Order | None = None, sees_upcard: bool = True) -> Cards:
    return in_order(view, order or chosen_order(), sees_upcard)
