"""Claiming the rest of the tricks."""

from game.engine.cards import Cards, Suit
from game.engine.public_state import Phase
from game.engine.view import View


def certain_leads(view: View) -> Cards:
    """An order of leads that takes every remaining trick however the unseen cards lie, or none."""
    if view.phase is not Phase.PLAY or not view.is_my_turn or view.trick:
        return ()
    trump = view.trump
    leads = sorted(view.cards, key=lambda card: (not card.is_trump(trump), -card.height(trump)))
    others = (seat for seat in view.active_seats if seat != view.seat)
    stopped = any(_could_stop(tuple(leads), view.could_hold(seat), trump) for seat in others)
    return () if stopped else tuple(leads)


def _could_stop(leads: Cards, possible: Cards, trump: Suit) -> bool:
    """Suppose the other player holds all that they can of a suit, and saves the best for last."""
    for suit in {trump, *(card.effective_suit(trump) for card in leads)}:
        theirs = [card.height(trump) for card in possible if card.effective_suit(trump) == suit]
        mine = [card.height(trump) for card in leads if card.effective_suit(trump) == suit]
        rounds = min(len(theirs), len(leads))
        if any(height < max(theirs) for height in mine[:rounds]):
            return True
        if suit == trump and rounds > len(mine):
            return True  # a trump would be left for a side card
    return False
