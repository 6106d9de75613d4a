"""The book player: it follows the first convention that fits."""

from game.ai.book.advice import Advice, CardRule, Convention, first_that_fits
from game.ai.book.bidding import bid, defend
from game.ai.book.discarding import DISCARDS, GIFTS, NO_TRUMP_DISCARDS
from game.ai.book.following import FOLLOWS, let_the_caller_make_it
from game.ai.book.hand_value import weights_for
from game.ai.book.leading import LEADS, NO_TRUMP_LEADS
from game.ai.book.play_facts import PlayFacts
from game.engine.cards import NO_TRUMP
from game.engine.errors import IllegalMove
from game.engine.public_state import Phase
from game.engine.view import View

__all__ = ["BLIND", "Advice", "Convention", "advise", "card_rules"]

BLIND = Convention(
    "A blind choice", "You name trump before you see your cards, so one suit is as good as another."
)


def advise(view: View) -> Advice:
    """The book's move for the seat whose view this is, and why. It must be that seat's turn."""
    moves = view.legal_moves()
    if not moves:
        raise IllegalMove("The hand is over" if view.is_over else "It is not this seat's turn")
    if view.phase is Phase.NAME:
        return Advice(moves[view.dealer], BLIND)  # so that each seat has its favourite
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        return bid(view, weights_for(view.rules))
    if view.phase is Phase.DEFEND:
        return defend(view)
    if len(moves) == 1:
        why = f"The {moves[0].card.label} is forced: it is the only card that you may play."
        return Advice(moves[0], Convention("Forced", why))
    return first_that_fits(card_rules(view), PlayFacts(view), moves[0].verb)


def card_rules(view: View) -> tuple[CardRule, ...]:
    """The conventions for choosing a card in this position, in order."""
    no_trump = view.trump == NO_TRUMP
    if view.phase is Phase.GIVE:
        return GIFTS
    if view.phase is Phase.DISCARD:
        return NO_TRUMP_DISCARDS if no_trump else DISCARDS
    leads = NO_TRUMP_LEADS if no_trump else LEADS
    return (let_the_caller_make_it, *(FOLLOWS if view.trick else leads))
