"""The moves that would tempt a player. A position with none but the right one is no puzzle."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai import habits
from game.ai.book.bidding import weigh_calls
from game.ai.book.play_facts import PlayFacts
from game.ai.book.weights import weights_for
from game.engine.cards import NO_TRUMP, Card, Cards
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

# Chances of making a call, by the book: below the first nobody calls, above the second all do.
TEMPTING_CALL, OBVIOUS_CALL = 0.4, 0.8
# The same for going alone, as chances of taking all five.
TEMPTING_LONER, OBVIOUS_LONER = 0.08, 0.5


def tempting_moves(view: View, right: Move) -> list[Move]:
    """The legal moves besides `right` that a learner might make, the likeliest first."""
    moves = [habits.play_with(own, view) for own in (habits.CASUAL, habits.BEGINNER)]
    if view.phase is Phase.PLAY:
        facts = PlayFacts(view)
        cards = _follows(facts) if view.trick else _leads(facts)
        moves += [Move(Verb.PLAY, (card,)) for card in cards]
    elif view.phase is Phase.DISCARD:
        moves += [Move(Verb.DISCARD, (card,)) for card in _discards(PlayFacts(view))]
    else:
        moves += _bids(view, right)
    return [move for move in dict.fromkeys(moves) if move != right and not view.refusal(move)]


def _bids(view: View, right: Move) -> Iterator[Move]:
    for move, outlook, _ in weigh_calls(view, weights_for(view.rules)):
        if move == right and move.alone:
            if outlook.march < OBVIOUS_LONER:
                yield replace(move, alone=False)
        elif move == right:
            if outlook.makes < OBVIOUS_CALL:
                yield PASS
        elif move.alone:
            if move.suit == right.suit and outlook.march >= TEMPTING_LONER:
                yield move
        elif move.suit != right.suit and outlook.makes >= TEMPTING_CALL:
            trumps = sum(card.is_trump(move.suit) for card in view.cards)
            if trumps >= 2 or move.suit == NO_TRUMP:
                yield move


def _discards(facts: PlayFacts) -> list[Card]:
    """A card that empties a suit. An ace tempts only when no other card would."""
    single = [card for card in facts.side_cards if facts.length(card) == 1]
    return [card for card in single if card.rank != "A"] or single


def _leads(facts: PlayFacts) -> Cards:
    """A bower or an ace, because it looks like a trick."""
    bowers = tuple(card for card in facts.trumps[-1:] if card.rank == "J")
    return bowers + tuple(card for card in facts.side_cards if card.rank == "A")


def _follows(facts: PlayFacts) -> Iterator[Card]:
    """Winning as cheaply as possible, and otherwise playing the lowest card."""
    if facts.winning_cards and (facts.opponents_behind or not facts.partner_winning):
        yield facts.winning_cards[0]
    is_left_to_partner = facts.partner_winning or (facts.partner_behind and not facts.can_follow)
    if is_left_to_partner or not facts.winning_cards:
        yield min(facts.legal, key=facts.strength)
