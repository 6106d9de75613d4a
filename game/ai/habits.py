"""The weaker levels: the book player, with the habits that cost people points.

A habit is given the move so far, and returns the one that it makes instead, or None.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from game.ai import book
from game.ai.book.hand_value import Outlook, call_features, call_outlook, needs_all_five
from game.ai.book.play_facts import PlayFacts
from game.ai.book.weights import weights_for
from game.engine.cards import NO_TRUMP, Cards, Suit
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View

Habit = Callable[[View, Move], Move | None]

SAFE_CALL = 0.75  # the chance of making it that a timid bidder wants
OBVIOUS_LONER = 0.4  # the chance of all five at which nobody could miss a loner


def play_with(habits: Sequence[Habit], view: View) -> Move:
    """The book's move, as each habit in turn changes it."""
    move = book.choose(view)
    for habit in habits:
        if (other := habit(view, move)) and not view.refusal(other):
            move = other
    return move


# Bidding


def _outlook(view: View, call: Move) -> Outlook:
    weights = weights_for(view.rules).calls
    return call_outlook(view, call.suit, call.alone, view.turned_down, weights)


def _with_partner(view: View, call: Move) -> Move:
    helped = replace(call, alone=False)
    return PASS if view.refusal(helped) else helped  # some seats may call only alone


def _is_loner(move: Move) -> bool:
    return move.verb == Verb.CALL and move.alone


def missed_loner(view: View, move: Move) -> Move | None:
    """Takes partner along unless the march is plain to see."""
    if _is_loner(move) and _outlook(view, move).march < OBVIOUS_LONER:
        return _with_partner(view, move)
    return None


def afraid_to_go_alone(view: View, move: Move) -> Move | None:
    """Goes alone only with the top three trumps and no losing suit."""
    if _is_loner(move):
        features = call_features(view, move.suit, True, view.turned_down)
        if not {"top three trumps", "no losing suit"} <= features.keys():
            return _with_partner(view, move)
    return None


def timid_bid(view: View, move: Move) -> Move | None:
    """Passes a call that is not safe, whatever the score or a pass may cost."""
    if move.verb != Verb.CALL or _outlook(view, move).makes >= SAFE_CALL:
        return None
    return _with_partner(view, move) if needs_all_five(view.rules, move.alone) else PASS


def waits_for_three_trumps(view: View, move: Move) -> Move | None:
    """Passes with fewer than three trumps, unless they are the top two."""
    if move.verb != Verb.CALL or move.suit == NO_TRUMP:
        return None
    features = call_features(view, move.suit, move.alone, view.turned_down)
    enough = {"3 trumps", "4 trumps", "5 trumps", "top two trumps"} & features.keys()
    return None if enough else PASS


def any_three_trumps(view: View, move: Move) -> Move | None:
    """Calls on three trumps, however small, and whoever gets the up-card."""
    if move != PASS:
        return None
    calls = (call for call in view.legal_moves() if call.verb == Verb.CALL and not call.alone)
    return next((c for c in calls if sum(card.is_trump(c.suit) for card in view.cards) >= 3), None)


# Card play


class Forgetful(PlayFacts):
    """Remembers the jacks and the joker, but no other card of an earlier trick, and no void."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._voids = dict.fromkeys(self._voids, frozenset())

    @cached_property
    def out(self) -> Cards:
        theirs = (play for trick in self.view.tricks for play in trick if play.seat != self.me)
        forgotten = (play.card for play in theirs if play.card.rank in "789TQKA")
        return (*super().out, *forgotten)

    def partner_threw(self, suit: Suit) -> bool:
        return False


def lost_count(view: View, move: Move) -> Move | None:
    """Follows the book's conventions, but fears trumps and aces that have gone."""
    if move.verb != Verb.PLAY:
        return None
    return book.play(Forgetful(view), book.conventions(view))


def _on_lead(view: View, move: Move) -> PlayFacts | None:
    return PlayFacts(view) if move.verb == Verb.PLAY and not view.trick else None


def aces_before_trump(view: View, move: Move) -> Move | None:
    """As a maker with a partner, cashes a side ace before drawing the trumps that may take it."""
    facts = _on_lead(view, move)
    if facts and facts.making and not facts.alone and move.card in facts.trumps:
        return next((Move(Verb.PLAY, (c,)) for c in facts.side_cards if c.rank == "A"), None)
    return None


def trump_into_the_makers(view: View, move: Move) -> Move | None:
    """In defence, leads a bower because it is the best card held, and draws partner's trump."""
    facts = _on_lead(view, move)
    if facts and not facts.making and facts.trumps and facts.trumps[-1].rank == "J":
        return Move(Verb.PLAY, facts.trumps[-1:])
    return None


def hoards_trump(view: View, move: Move) -> Move | None:
    """As a maker with a partner, leads no trump that might lose."""
    facts = _on_lead(view, move)
    if not (facts and facts.making and facts.side_cards) or facts.alone:
        return None
    may_lose = move.card in facts.trumps and move.card not in facts.boss_trumps
    return Move(Verb.PLAY, facts.side_cards[-1:]) if may_lose else None


def saves_the_ace(view: View, move: Move) -> Move | None:
    """In defence, leads a loser and keeps an ace back until it can be trumped."""
    facts = _on_lead(view, move)
    if facts and not facts.making and facts.losers and move.card.rank == "A":
        return Move(Verb.PLAY, facts.losers[:1])
    return None


def trumps_too_high(view: View, move: Move) -> Move | None:
    """For fear of being overtrumped, trumps in with the best trump held."""
    if move.verb != Verb.PLAY or not view.trick:
        return None
    facts = PlayFacts(view)
    trumping_in = not facts.can_follow and move.card in facts.winning_cards
    return (
        Move(Verb.PLAY, facts.winning_cards[-1:])
        if trumping_in and facts.opponents_behind
        else None
    )


def discards_the_lowest(view: View, move: Move) -> Move | None:
    """Puts the lowest card away, when another would leave a void."""
    return Move(Verb.DISCARD, PlayFacts(view).cards[:1]) if move.verb == Verb.DISCARD else None


# `lost_count` chooses a card afresh, so it comes before the other habits of play.
CARELESS_PLAY = (discards_the_lowest, lost_count, aces_before_trump, trumps_too_high)
CASUAL: tuple[Habit, ...] = (missed_loner, timid_bid, *CARELESS_PLAY)
BEGINNER: tuple[Habit, ...] = (
    afraid_to_go_alone,
    waits_for_three_trumps,
    any_three_trumps,
    *CARELESS_PLAY,
    hoards_trump,
    saves_the_ace,
    trump_into_the_makers,
)
