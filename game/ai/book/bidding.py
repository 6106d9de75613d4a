"""Bidding: make the bid of the highest value."""

from game.ai.book.hand_value import (
    BiddingSeat,
    Call,
    bidding_seat,
    call_outlook,
    defence_features,
    outlook,
)
from game.ai.book.passing import pass_value
from game.ai.book.results import (
    call_results,
    defence_results,
    expected_value,
    loner_can_gain,
    point_value,
    points_for_euchring_a_loner,
    points_needed,
    redeal_value,
    they_need_one,
)
from game.ai.book.weights import BidWeights, fitted_weights
from game.engine.cards import NO_TRUMP, SAME_COLOUR, SUITS
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.view import View

# A risky loner must gain this many points, or partner sits out for next to nothing.
LONER_MARGIN = 0.1
# A dealer who turns down a jack has little of its colour. The weights do not count that, so the
# partner's call in the other colour is likely to make even if they rate it only this high.
ACROSS_FROM_A_JACK = 0.4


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
    margin = LONER_MARGIN * point_value(view) if calls[0].outlook.euchred else 0
    gains = loner_can_gain(view) and calls[0].value > helped.value + margin
    return calls[0] if gains else helped


def bid(view: View, weights: BidWeights) -> Move:
    move, value = call_or_pass(view, weigh_calls(view, weights), weights)
    return redeal_or_swap(view, move, value) or move


def call_or_pass(view: View, calls: list[Call], weights: BidWeights) -> tuple[Move, float]:
    """The best of these calls or a pass, and its value."""
    forced = view.is_stuck or view.named
    passing = 0 if forced else pass_value(view, weights.calls, weights.passes)
    if not calls:
        return PASS, passing
    best = best_call(view, calls)
    # Partner must be able to trust a call, so it expects to make unless a euchre costs no more.
    sound = best.outlook.is_likely or they_need_one(view)
    if forced or (sound and best.value > passing) or should_block(view):
        return best.move, best.value
    return (best.move, best.value) if should_call_across(view, best) else (PASS, passing)


def should_call_across(view: View, call: Call) -> bool:
    """Reverse next: partner turned one colour down, so should have help in the other."""
    if not view.turned_down or bidding_seat(view) is not BiddingSeat.SECOND or call.move.alone:
        return False
    if call.move.suit in (NO_TRUMP, view.turned_suit, SAME_COLOUR[view.turned_suit]):
        return False
    worst, *_ = call_results(view, alone=False)
    enough = ACROSS_FROM_A_JACK if view.upcard.rank == "J" else 0.5
    return call.outlook.makes >= enough and points_needed(view)[1] > -worst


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


def redeal_or_swap(view: View, bid: Move, value: float) -> Move | None:
    """A redeal or a swap, if one is better than `bid`, which has this value."""
    moves = view.legal_moves()
    if REDEAL in moves and redeal_value(view) > value:
        return REDEAL

    def cost(swap: Move) -> tuple[int, int]:
        """The trumps that it gives up, and then the tens."""
        trumps = sum(card.is_trump(view.turned_suit) for card in swap.cards)
        return trumps, sum(card.rank == "T" for card in swap.cards)

    swaps = [move for move in moves if move.verb == Verb.FARM and not _breaks_a_suit(view, move)]
    swap = min(swaps, key=cost, default=None)
    # A hand that is good enough to call needs even its smallest trump.
    if swap is None or (bid.verb == Verb.CALL and cost(swap)[0]):
        return None
    return swap


def _breaks_a_suit(view: View, swap: Move) -> bool:
    """Whether it gives up two cards of a suit that is long enough to call in round two."""
    return any(
        sum(card.suit == suit for card in swap.cards) >= 2
        and sum(card.is_trump(suit) for card in view.cards) >= 4
        for suit in SUITS
    )


def defend(view: View) -> Move:
    """Whether to defend alone against a loner."""
    if view.trump == NO_TRUMP:
        return PASS  # nobody can trump in, and partner may stop a suit that you cannot
    if points_needed(view)[0] <= points_for_euchring_a_loner(view, alone=False):
        return PASS  # a euchre with partner's help wins the game

    def value(alone: bool) -> float:
        chances = outlook(defence_features(view, alone), alone, fitted_weights().defence)
        return expected_value(view, chances, defence_results(view, alone))

    return DEFEND_ALONE if value(alone=True) > value(alone=False) else PASS
