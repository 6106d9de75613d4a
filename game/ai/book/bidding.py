"""Bidding: make the bid that gives the best chance of the game, and name its convention."""

from game.ai.book import bid_reasons, stakes
from game.ai.book.advice import Advice
from game.ai.book.farming import trade_in
from game.ai.book.hand_value import Call, call_features, outlook, seat_name
from game.ai.book.passing import pass_worth
from game.ai.book.tuning import Tuning
from game.engine.moves import PASS, Verb
from game.engine.view import View

# The points that a loner with any risk must gain: nobody likes to sit out for next to nothing.
LONER_MARGIN = 0.1


def weigh_calls(view: View, tuning: Tuning) -> list[Call]:
    """Every legal call, the best first."""
    calls = []
    for move in view.legal_moves():
        if move.verb == Verb.CALL:
            features = call_features(view, move.suit, move.alone, view.turned_down)
            chances = outlook(features, move.alone, tuning.calls)
            swings = stakes.call_swings(view, move.alone)
            calls.append(Call(move, chances, stakes.worth(view, chances, swings)))
    return sorted(calls, key=lambda call: -call.worth)


def best_call(view: View, calls: list[Call]) -> Call:
    """The first of `calls`, unless it sends partner away for too little."""
    helped = next((call for call in calls if not call.move.alone), calls[0])
    point = (stakes.game_chance(view, 1) - stakes.game_chance(view, -1)) / 2
    margin = LONER_MARGIN * point if calls[0].outlook.euchred else 0
    gains = stakes.loner_can_gain(view) and calls[0].worth > helped.worth + margin
    return calls[0] if gains else helped


def bid(view: View, tuning: Tuning) -> Advice:
    advice, worth = call_or_pass(view, weigh_calls(view, tuning), tuning)
    return trade_in(view, advice.move, worth) or advice


def call_or_pass(view: View, calls: list[Call], tuning: Tuning) -> tuple[Advice, float]:
    """The best of these calls or a pass, and the chance of the game after it."""
    forced = view.is_stuck or view.named
    passing = 0 if forced else pass_worth(view, tuning.calls, tuning.passes)
    if not calls:
        return Advice(PASS, bid_reasons.NO_NATURAL), passing
    best = best_call(view, calls)
    # Partner must be able to trust a call, so it expects to make unless a euchre costs no more.
    sound = best.outlook.is_likely or stakes.they_need_one(view)
    if forced or (sound and best.worth > passing):
        return Advice(best.move, bid_reasons.for_call(view, best, calls)), best.worth
    if should_block(view):
        return Advice(best.move, bid_reasons.BLOCK), best.worth
    return Advice(PASS, bid_reasons.for_pass(view, best, tuning.calls)), passing


def should_block(view: View) -> bool:
    """First hand's donation at 9-6 or 9-7: give up two points at worst, and deal for the game."""
    if view.turned_down or seat_name(view) != "first hand" or not view.rules.has_partners:
        return False
    if view.rules.win_by_two:
        return False  # two points given away would cost the lead that the game needs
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
