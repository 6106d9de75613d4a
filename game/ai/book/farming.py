"""Getting rid of a poor hand: the farmer's swap, and the redeal."""

from game.ai.book import stakes
from game.ai.book.advice import Advice, Convention
from game.engine.moves import REDEAL, Move, Verb
from game.engine.view import View

FRESH_DEAL = Convention(
    "Nothing to play with", "With so many nines and tens, a fresh deal promises more than this one."
)


def trade_in(view: View, bid: Move, worth: float) -> Advice | None:
    """A redeal or a swap, if one is better than `bid`, which has this chance of the game."""
    moves = view.legal_moves()
    if REDEAL in moves and stakes.redeal_chance(view) > worth:
        return Advice(REDEAL, FRESH_DEAL)

    def trumps(swap: Move) -> int:
        return sum(card.is_trump(view.turned_suit) for card in swap.cards)

    swap = min((move for move in moves if move.verb == Verb.FARM), key=trumps, default=None)
    # A hand that is good enough to call needs even its smallest trump.
    if swap is None or (bid.verb == Verb.CALL and trumps(swap)):
        return None
    rank = "nines" if swap.card.rank == "9" else "tens"
    why = f"Three {rank} seldom take a trick, and three unseen cards are likely to be better."
    return Advice(swap, Convention("Farmer's hand", why))
