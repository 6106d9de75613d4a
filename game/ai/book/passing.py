"""What a pass is worth: partner may call, they may be euchred, or your turn may come again."""

from itertools import pairwise

from game.ai.book.hand_value import (
    BiddingSeat,
    Features,
    call_outlook,
    logistic,
    turn_name,
)
from game.ai.book.results import (
    USUAL_RESULTS,
    call_points,
    result_value,
    thrown_in_value,
    usual_results,
)
from game.ai.book.weights import Rows
from game.engine.cards import JOKER, NO_TRUMP, SUITS, Suit
from game.engine.view import View

# The keys of the weights for reaching each of `USUAL_RESULTS` above the worst.
STEPS = tuple(f"{result:+} or better" for result in USUAL_RESULTS[1:])
TURNS = tuple(f"{seat}, round {number}" for number in ("one", "two") for seat in BiddingSeat)
NO_CALL = -2.0  # with no suit to call, a hand counts as one that is sure to be euchred


def best_other_call(view: View, weights: Rows) -> tuple[float, Suit]:
    """The points to expect from this hand's best round-two call in a new suit, and that suit."""
    rules, calls = view.rules, []
    # A dealer who may be stuck needs no natural trump.
    waived = not rules.natural_trump or (view.seat == view.dealer and rules.stick_the_dealer)
    suits = [suit for suit in SUITS if waived or any(card.suit == suit for card in view.cards)]
    for suit in suits + [NO_TRUMP] * rules.no_trump:
        if suit != view.upcard.suit:
            for alone in (False, True) if rules.may_go_alone else (False,):
                chances = call_outlook(view, suit, alone, round_two=True, weights=weights)
                calls.append((call_points(view, chances, alone), suit))
    return max(calls, default=(NO_CALL, Suit.NONE))


def pass_features(view: View, call_weights: Rows) -> Features:
    turned = view.upcard.suit
    trumps = [card for card in view.cards if card.is_trump(turned)]
    others = [card for card in view.cards if card not in trumps]
    elsewhere, _ = best_other_call(view, call_weights)
    joker = {"the joker": 1.0} if JOKER in view.cards else {}
    return joker | {
        "cards of the turned suit": len(trumps),
        "three of the turned suit": len(trumps) >= 3,
        "right of the turned suit": any(card.is_right_bower(turned) for card in trumps),
        "left of the turned suit": any(card.is_left_bower(turned) for card in trumps),
        "other jacks": sum(card.rank == "J" for card in others),
        "other aces": sum(card.rank == "A" for card in others),
        "jack turned": view.upcard.rank == "J",
        "points in another suit": elsewhere,
        "points to gain in another suit": max(elsewhere, 0),
    }


def pass_value(view: View, call_weights: Rows, weights: Rows) -> float:
    """The value of a pass. A row of `weights` has a column for each of `TURNS`."""
    if view.turned_down and view.seat == view.dealer:
        return thrown_in_value(view)
    column = TURNS.index(turn_name(view, view.turned_down))
    features = pass_features(view, call_weights)
    hand = sum(weights[name][column] * n for name, n in features.items() if name in weights)
    usual = usual_results(view.rules)
    at_least = [1, *(logistic(hand + weights[step][column]) for step in STEPS), 0]
    return sum(
        (this - better) * result_value(view, result)
        for result, (this, better) in zip(usual, pairwise(at_least), strict=True)
    )
