"""Bidding: make the bid that gives the best chance of the game, and name its convention."""

from functools import cache

from game.ai import bid_reasons, stakes, weights
from game.ai.advice import Advice, Convention
from game.ai.hand_value import Call, Weights, call_features, outlook, seat_name
from game.ai.passing import pass_worth
from game.engine.cards import SUITS
from game.engine.moves import PASS
from game.engine.view import View

# The points that a loner with any risk must gain: nobody likes to sit out for next to nothing.
LONER_MARGIN = 0.1


@cache
def weights_for(deck_size: int) -> tuple[Weights, Weights]:
    """The weights for calls and for passes. A deck between the two fitted ones blends them."""
    small, big = sorted(weights.CALLS)
    share = min(max((deck_size - small) / (big - small), 0), 1)

    def blend(tables: dict[int, weights.Rows]) -> Weights:
        return {
            name: [a + share * (b - a) for a, b in zip(row, tables[big][name], strict=True)]
            for name, row in tables[small].items()
        }

    return blend(weights.CALLS), blend(weights.PASSES)


def weigh_calls(view: View) -> list[Call]:
    """Every legal call, the best first."""
    table, _ = weights_for(view.rules.deck_size)
    calls = []
    for move in view.legal_moves():
        if move.verb == "call" and move.suit in SUITS:
            features = call_features(view, move.suit, move.alone, view.turned_down)
            chances = outlook(features, move.alone, table)
            calls.append(Call(move, chances, stakes.call_worth(view, chances, move.alone)))
    return sorted(calls, key=lambda call: -call.worth)


def best_call(view: View, calls: list[Call]) -> Call:
    """The first of `calls`, unless it sends partner away for too little."""
    helped = next((call for call in calls if not call.move.alone), calls[0])
    point = (stakes.game_chance(view, 1) - stakes.game_chance(view, -1)) / 2
    margin = LONER_MARGIN * point if calls[0].outlook.euchred else 0
    gains = stakes.loner_can_gain(view) and calls[0].worth > helped.worth + margin
    return calls[0] if gains else helped


def bid(view: View) -> Advice:
    for_calls, for_passes = weights_for(view.rules.deck_size)
    calls = weigh_calls(view)
    if not calls:
        return Advice(PASS, Convention("No natural trump", "You hold no card of the suit."))
    best = best_call(view, calls)
    # Partner must be able to trust a call, so it expects to make unless a euchre costs no more.
    sound = best.outlook.is_likely or stakes.they_need_one(view)
    forced = PASS not in view.legal_moves()
    calling = forced or (sound and best.worth > pass_worth(view, for_calls, for_passes))
    if not calling and should_block(view):
        return Advice(best.move, bid_reasons.BLOCK)
    if calling:
        return Advice(best.move, bid_reasons.for_call(view, best, calls))
    return Advice(PASS, bid_reasons.for_pass(view, best, for_calls))


def should_block(view: View) -> bool:
    """First hand's donation at 9-6 or 9-7: give up two points at worst, and deal for the game."""
    if view.turned_down or seat_name(view) != "first hand" or not view.rules.has_partners:
        return False
    we_need, they_need = stakes.needs(view)
    worst, *_ = stakes.call_swings(view, alone=False)
    *_, lone_march = stakes.call_swings(view, alone=True)
    return we_need == 1 and -worst < they_need <= lone_march and not _has_sure_trick(view)


def _has_sure_trick(view: View) -> bool:
    """The right, a guarded left or a twice-guarded ace of the turned suit."""
    trump = view.upcard.suit
    trumps = [card for card in view.cards if card.is_trump(trump)]
    others = [card for card in view.rules.deck if card not in trumps]
    return any(sum(other.beats(card, trump) for other in others) < len(trumps) for card in trumps)
