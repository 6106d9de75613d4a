"""Bidding: make the bid of the highest value, and name its convention."""

from game.ai.book.advice import Advice, Convention
from game.ai.book.bid_reasons import BLOCK, NO_NATURAL, for_call, for_pass, odds
from game.ai.book.hand_value import (
    BiddingSeat,
    BidWeights,
    Call,
    bidding_seat,
    call_outlook,
    defence_features,
    needs_all_five,
    outlook,
)
from game.ai.book.house_weights import DEFENCE
from game.ai.book.passing import pass_value
from game.ai.book.results import (
    call_results,
    defence_results,
    expected_value,
    loner_can_gain,
    points_for_euchring_a_loner,
    points_needed,
    redeal_value,
    result_value,
    they_need_one,
)
from game.engine.cards import NO_TRUMP, SUITS
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.view import View

# A risky loner must gain this many points, or partner sits out for next to nothing.
LONER_MARGIN = 0.1


def weigh_calls(view: View, weights: BidWeights) -> list[Call]:
    """Every legal call, the best first."""
    calls = []
    for move in view.legal_moves():
        if move.verb == Verb.CALL:
            chances = call_outlook(view, move.suit, move.alone, view.turned_down, weights.calls)
            value = expected_value(view, chances, call_results(view, move.alone))
            calls.append(Call(move, chances, value))
    return sorted(calls, key=lambda call: -call.value)


def best_call(view: View, calls: list[Call]) -> Call:
    """The first of `calls`, unless it sends partner away for too little."""
    helped = next((call for call in calls if not call.move.alone), calls[0])
    point = (result_value(view, 1) - result_value(view, -1)) / 2
    margin = LONER_MARGIN * point if calls[0].outlook.euchred else 0
    gains = loner_can_gain(view) and calls[0].value > helped.value + margin
    return calls[0] if gains else helped


def bid(view: View, weights: BidWeights) -> Advice:
    advice, value = call_or_pass(view, weigh_calls(view, weights), weights)
    return trade_in(view, advice.move, value) or advice


def call_or_pass(view: View, calls: list[Call], weights: BidWeights) -> tuple[Advice, float]:
    """The best of these calls or a pass, and its value."""
    forced = view.is_stuck or view.named
    passing = 0 if forced else pass_value(view, weights.calls, weights.passes)
    if not calls:
        return Advice(PASS, NO_NATURAL), passing
    best = best_call(view, calls)
    # Partner must be able to trust a call, so it expects to make unless a euchre costs no more.
    sound = best.outlook.is_likely or they_need_one(view)
    if forced or (sound and best.value > passing):
        return Advice(best.move, for_call(view, best, calls)), best.value
    if should_block(view):
        return Advice(best.move, BLOCK), best.value
    return Advice(PASS, for_pass(view, best, weights.calls)), passing


def should_block(view: View) -> bool:
    """Whether first hand should call, as at 9-6, just to prevent a game-winning loner."""
    if (
        view.turned_down
        or bidding_seat(view) is not BiddingSeat.FIRST
        or not view.rules.may_go_alone
    ):
        return False
    if view.rules.win_by_two:
        return False  # two points given away would cost the lead that the game needs
    we_need, they_need = points_needed(view)
    worst, *_ = call_results(view, alone=False)
    *_, lone_march = call_results(view, alone=True)
    return we_need == 1 and -worst < they_need <= lone_march and not _has_sure_trick(view)


def _has_sure_trick(view: View) -> bool:
    """The right, a guarded left or a twice-guarded ace of the turned suit."""
    trump = view.upcard.suit
    trumps = [card for card in view.cards if card.is_trump(trump)]
    others = [card for card in view.rules.deck if card not in trumps]
    return any(sum(other.beats(card, trump) for other in others) < len(trumps) for card in trumps)


# Getting rid of a poor hand

FRESH_DEAL = Convention(
    "Nothing to play with", "With so many nines and tens, a fresh deal promises more than this one."
)


def trade_in(view: View, bid: Move, value: float) -> Advice | None:
    """A redeal or a swap, if one is better than `bid`, which has this value."""
    moves = view.legal_moves()
    if REDEAL in moves and redeal_value(view) > value:
        return Advice(REDEAL, FRESH_DEAL)

    def cost(swap: Move) -> tuple[int, int]:
        """The trumps that it gives up, and then the tens."""
        trumps = sum(card.is_trump(view.turned_suit) for card in swap.cards)
        return trumps, sum(card.rank == "T" for card in swap.cards)

    swaps = [move for move in moves if move.verb == Verb.FARM and not _breaks_a_suit(view, move)]
    swap = min(swaps, key=cost, default=None)
    # A hand that is good enough to call needs even its smallest trump.
    if swap is None or (bid.verb == Verb.CALL and cost(swap)[0]):
        return None
    ranks = {card.rank for card in swap.cards}
    cards = "low cards" if len(ranks) > 1 else "nines" if "9" in ranks else "tens"
    why = f"Three {cards} seldom take a trick, and three unseen cards are likely to be better."
    return Advice(swap, Convention("Farmer's hand", why))


def _breaks_a_suit(view: View, swap: Move) -> bool:
    """Whether it gives up two cards of a suit that is long enough to call in round two."""
    return any(
        sum(card.suit == suit for card in swap.cards) >= 2
        and sum(card.is_trump(suit) for card in view.cards) >= 4
        for suit in SUITS
    )


# Defending alone


def defend(view: View) -> Advice:
    if view.trump == NO_TRUMP:
        why = "With no trump you cannot trump in, and partner may stop a suit that you cannot."
        return Advice(PASS, Convention("Two against one", why))
    lone, helped = (
        outlook(defence_features(view, alone), alone, DEFENCE) for alone in (True, False)
    )
    lone_points, points = (points_for_euchring_a_loner(view, alone) for alone in (True, False))
    if points_needed(view)[0] <= points:
        why = "A euchre with partner's help would win the game, so defending alone gains nothing."
        return Advice(PASS, Convention("Two points will do", why))
    chance = 1 - lone.no_trick if needs_all_five(view.rules, alone=True) else lone.makes
    euchres = f"On your own you euchre the loner {odds(chance)}"
    lone_value = expected_value(view, lone, defence_results(view, alone=True))
    if lone_value > expected_value(view, helped, defence_results(view, alone=False)):
        why = f"{euchres}, and that scores {lone_points} instead of {points}."
        return Advice(DEFEND_ALONE, Convention("Double the euchre", why))
    why = f"{euchres}, and partner may hold a trick that you need."
    return Advice(PASS, Convention("Two against one", why))
