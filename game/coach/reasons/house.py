"""Why to make the moves that only house rules allow."""

from game.ai import book
from game.ai.book import stakes
from game.coach.reasons.words import NUMBERS, Reason, holding, listed
from game.engine.legality import LOW_RANKS
from game.engine.moves import Move
from game.engine.view import View

BLIND = Reason(*book.BLIND)


def for_swap(move: Move) -> Reason:
    why = f"Your {listed(move.cards)} seldom win a trick, and three unseen cards may be better."
    return Reason("Farmer's hand", why)


def for_redeal(view: View) -> Reason:
    low = NUMBERS[sum(card.rank in LOW_RANKS for card in view.cards)]
    why = f"You hold {low} cards below a jack, and a fresh deal is likely to bring higher ones."
    return Reason("Nothing to play with", why)


def for_defence(view: View, move: Move) -> Reason | None:
    alone, helped = (stakes.defence_swings(view, alone)[2] for alone in (True, False))
    have = f"You have {holding(view.cards, view.trump)}"
    if stakes.needs(view)[0] <= helped:
        why = "A euchre with your partner's help wins the game, so defending alone gains nothing."
        return None if move.alone else Reason("Keep your partner", why)
    if move.alone:
        why = f"{have}, and a euchre by yourself scores {alone} points, not {helped}."
        return Reason("Double the euchre", why)
    return Reason("Two against one", f"{have}, and your partner may win a trick that you cannot.")
