"""The book player: it bids by fitted weights, and plays by the first convention that fits."""

from game.ai.book.bidding import bid, defend
from game.ai.book.following import FOLLOWS, let_the_caller_make_it
from game.ai.book.hand_value import spare_card
from game.ai.book.leading import LEADS, NO_TRUMP_LEADS
from game.ai.book.play_facts import Convention, PlayFacts
from game.ai.book.weights import weights_for
from game.engine.cards import NO_TRUMP
from game.engine.errors import IllegalMove
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View


def choose(view: View) -> Move:
    """The book's move for the seat whose view this is. It must be that seat's turn."""
    moves = view.legal_moves()
    if not moves:
        raise IllegalMove("The hand is over" if view.is_over else "It is not this seat's turn")
    match view.phase:
        case Phase.NAME:
            return moves[view.dealer]  # a blind choice, so each dealer has a favourite suit
        case Phase.ROUND_ONE | Phase.ROUND_TWO:
            return bid(view, weights_for(view.rules))
        case Phase.DEFEND:
            return defend(view)
        case Phase.GIVE:
            return Move(Verb.GIVE, PlayFacts(view).cards[-1:])  # the best trump, or highest card
        case Phase.DISCARD:
            return Move(Verb.DISCARD, (spare_card(view.cards, view.trump),))
    return moves[0] if len(moves) == 1 else play(PlayFacts(view), conventions(view))


def conventions(view: View) -> tuple[Convention, ...]:
    """The conventions for playing a card in this position, in order. The last one always fits."""
    leads = NO_TRUMP_LEADS if view.trump == NO_TRUMP else LEADS
    return (let_the_caller_make_it, *(FOLLOWS if view.trick else leads))


def play(facts: PlayFacts, in_order: tuple[Convention, ...]) -> Move:
    """Play the card of the first convention that fits."""
    card = next(filter(None, (convention(facts) for convention in in_order)))
    return Move(Verb.PLAY, (card,))
