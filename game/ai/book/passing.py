"""What a pass is worth: partner may call, they may be euchred, or your turn may come again."""

from itertools import pairwise

from game.ai.book import stakes
from game.ai.book.hand_value import Features, Weights, call_features, logistic, outlook, turn_name
from game.engine.cards import JOKER, NO_TRUMP, SUITS, Suit
from game.engine.view import View

# The weights that part each of `stakes.SWINGS` from the next.
STEPS = tuple(f"{swing:+} or better" for swing in stakes.SWINGS[1:])
TURNS = tuple(
    f"{seat}, round {number}"
    for number in ("one", "two")
    for seat in ("first hand", "second hand", "third hand", "dealer")
)
NO_CALL = -2.0  # with no suit to call, a hand counts as one that is sure to be euchred


def best_other_call(view: View, weights: Weights) -> tuple[float, Suit]:
    """The points to expect from this hand's best round-two call in a new suit, and that suit."""
    rules, calls = view.rules, []
    # A dealer who may be stuck needs no natural trump.
    waived = not rules.natural_trump or (view.seat == view.dealer and rules.stick_the_dealer)
    suits = [suit for suit in SUITS if waived or any(card.suit == suit for card in view.cards)]
    for suit in suits + [NO_TRUMP] * rules.no_trump:
        if suit != view.upcard.suit:
            for alone in (False, True) if rules.has_partners else (False,):
                chances = outlook(call_features(view, suit, alone, round_two=True), alone, weights)
                calls.append((stakes.call_points(view, chances, alone), suit))
    return max(calls, default=(NO_CALL, Suit.NONE))


def pass_features(view: View, call_weights: Weights) -> Features:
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


def pass_worth(view: View, call_weights: Weights, weights: Weights) -> float:
    """The chance of the game after a pass. A row of `weights` has a column for each of `TURNS`."""
    if view.turned_down and view.seat == view.dealer:
        return stakes.game_chance(view, 0)  # the hand is thrown in
    column = TURNS.index(turn_name(view, view.turned_down))
    features = pass_features(view, call_weights)
    hand = sum(weights[name][column] * n for name, n in features.items() if name in weights)
    swings = stakes.usual_swings(view.rules)
    at_least = [1, *(logistic(hand + weights[step][column]) for step in STEPS), 0]
    return sum(
        (this - better) * stakes.game_chance(view, swing)
        for swing, (this, better) in zip(swings, pairwise(at_least), strict=True)
    )
