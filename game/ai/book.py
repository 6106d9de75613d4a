"""The book player: it follows the first convention that fits."""

from game.ai.advice import Advice, Convention, first_that_fits
from game.ai.bidding import bid
from game.ai.discarding import DISCARDS
from game.ai.following import FOLLOWS
from game.ai.giving import GIFTS
from game.ai.leading import LEADS
from game.ai.reading import Reading
from game.engine.errors import IllegalMove
from game.engine.table import Phase
from game.engine.view import View

__all__ = ["Advice", "Convention", "advise"]


def advise(view: View) -> Advice:
    """The book's move for the seat whose view this is, and why. It must be that seat's turn."""
    moves = view.legal_moves()
    if not moves:
        raise IllegalMove("The hand is over" if view.is_over else "It is not this seat's turn")
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        return bid(view)
    if view.phase is Phase.NAME:
        why = "You must name trump before you see your cards, so one suit is as good as another."
        return Advice(moves[view.dealer], Convention("A blind choice", why))
    if view.phase is Phase.DEFEND:
        return Advice(moves[0], Convention("Two against one", "Partner may stop the loner."))
    if view.phase is Phase.GIVE:
        return first_that_fits(GIFTS, Reading(view), "give")
    if len(moves) == 1:
        why = f"The {moves[0].card.label} is forced: it is the only card that you may play."
        return Advice(moves[0], Convention("Forced", why))
    rules = DISCARDS if view.phase is Phase.DISCARD else FOLLOWS if view.trick else LEADS
    return first_that_fits(rules, Reading(view), moves[0].verb)
