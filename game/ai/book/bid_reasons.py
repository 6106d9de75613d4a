"""The convention that a bid follows. The odds that it quotes are the book's own estimates."""

from game.ai.book.advice import Convention
from game.ai.book.hand_value import (
    BiddingSeat,
    Call,
    Weights,
    bidding_seat,
    is_dealing_side,
    needs_all_five,
)
from game.ai.book.passing import best_other_call
from game.ai.book.results import (
    call_points,
    call_results,
    loner_can_gain,
    points_needed,
    result_value,
    they_need_one,
)
from game.engine.cards import NO_TRUMP, SAME_COLOUR, SUIT_NAMES
from game.engine.view import View

TEMPTING_LONER = 0.3  # the chance of a lone march at which a player thinks of it
WORTH_WAITING_FOR = 0.5  # points to expect from a round-two call

BLOCK = Convention(
    "Block the loner",
    "A loner could win them the game and you have no sure trick, but a euchre leaves them short.",
)
NO_NATURAL = Convention(
    "No natural trump", "To call a suit you must hold a card printed with it, so you cannot call."
)


def odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "nearly always" if tenths else "under 1 time in 10"
    return f"about {tenths} {'times' if tenths > 1 else 'time'} in 10"


def _makes(call: Call) -> str:
    return f"makes it {odds(call.outlook.makes)}"


def _alone_or_pass(view: View) -> bool:
    return (
        view.rules.canadian_loner
        and not view.turned_down
        and bidding_seat(view) is BiddingSeat.SECOND
    )


def for_call(view: View, call: Call, calls: list[Call]) -> Convention:
    suit, makes = SUIT_NAMES[call.move.suit], _makes(call)
    if _alone_or_pass(view):
        why = f"From this seat you may order only alone, and alone this hand {makes}."
        return Convention("Canadian loner", why)
    if call.move.alone:
        return _loner(view, call)
    tempted = any(other.move.alone and other.outlook.march > TEMPTING_LONER for other in calls)
    if tempted and not loner_can_gain(view):
        why = f"Call {suit} and keep your partner: at this score going alone gains nothing."
        return Convention("No loner needed", why)
    if view.named:
        why = f"You named {suit} and must call them; with the Joker this hand {makes}."
        return Convention("The Joker is yours", why)
    if view.is_stuck:
        why = f"You must call, and your best chance is in {suit}: the hand {makes}."
        return Convention("Stuck dealer", why)
    if not call.outlook.is_likely:
        why = f"They need one point, so a euchre costs no more than their call would: try {suit}."
        return Convention("Nothing to lose", why)
    return _round_two_call(view, call) if view.turned_down else _round_one_call(view, call)


def _loner(view: View, call: Call) -> Convention:
    """Why to go alone: for three tricks or for all five, whichever gains more."""
    suit, chances = SUIT_NAMES[call.move.suit], call.outlook
    if not chances.is_likely and they_need_one(view):
        why = "They need one point, so a euchre costs no more alone"
        return Convention("Nothing to lose", f"{why}: play for the bigger score in {suit}.")
    *_, three, five = call_results(view, alone=True)
    *_, helped_three, helped_five = call_results(view, alone=False)

    def gain(alone: int, helped: int) -> float:
        return result_value(view, alone) - result_value(view, helped)

    if chances.made * gain(three, helped_three) > chances.march * gain(five, helped_five):
        why = f"Alone, even three tricks score {three} instead of {helped_three}"
        return Convention("Double for three tricks", f"{why}; in {suit} this hand {_makes(call)}.")
    if view.rules.partners_best:
        why = f"With partner's best card you take all five in {suit} {odds(chances.march)}"
        return Convention("Count on partner's best", f"{why}, and alone that scores {five}.")
    why = f"Alone, all five tricks score {five}. In {suit} you take them {odds(chances.march)}"
    if needs_all_five(view.rules, alone=True):
        return Convention("Play for the march", f"{why}, and any fewer is a euchre.")
    return Convention("Play for the march", f"{why}, and make it {odds(chances.makes)}.")


def _round_one_call(view: View, call: Call) -> Convention:
    assert view.seat is not None
    upcard, makes = view.upcard.label, _makes(call)
    taker = view.taker_after(view.seat, alone=False)
    if taker == view.seat:
        why = f"With the {upcard} to pick up, this hand {makes}."
        return Convention("Count the up-card as yours", why)
    if taker == view.rules.partner(view.seat):
        why = f"With the {upcard} going to partner, this hand {makes}."
        return Convention("A trump for partner", why)
    why = f"Even with the {upcard} going to the dealer, this hand {makes}."
    return Convention("Stronger than the dealer", why)


def _round_two_call(view: View, call: Call) -> Convention:
    suit, makes, turned = SUIT_NAMES[call.move.suit], _makes(call), view.upcard.suit
    if call.move.suit == NO_TRUMP:
        why = f"In no trump nobody can trump your high cards, and this hand {makes}."
        return Convention("High cards, no suit", why)
    if call.move.suit == SAME_COLOUR[turned] and not is_dealing_side(view):
        why = f"The dealer turned this colour down, so may well lack its bowers; in {suit} you"
        return Convention("Next", f"{why} make it {odds(call.outlook.makes)}.")
    if (
        call.move.suit not in (turned, SAME_COLOUR[turned])
        and bidding_seat(view) is BiddingSeat.SECOND
    ):
        why = f"Partner turned the other colour down, so may well help in {suit}"
        return Convention("Reverse next", f"{why}; this hand {makes}.")
    return Convention("Your best suit", f"With {suit} as trump this hand {makes}.")


def for_pass(view: View, best: Call, weights: Weights) -> Convention:
    """Why to pass, when `best` is the best call."""
    suit, seat, makes = SUIT_NAMES[best.move.suit], bidding_seat(view), _makes(best)
    if _alone_or_pass(view):
        why = "From this seat you may order only alone; pass, and partner may still pick it up."
        return Convention("Alone or not at all", why)
    if not view.turned_down and seat is BiddingSeat.FIRST:
        points, other = best_other_call(view, weights)
        if points > max(WORTH_WAITING_FOR, call_points(view, best.outlook, best.move.alone)):
            is_next = other == SAME_COLOUR[best.move.suit]
            why = f"You are better in {SUIT_NAMES[other]}, and speak first if the card goes down."
            return Convention("Wait for next" if is_next else "Wait for round two", why)
    if not best.outlook.is_likely:
        where = f"Even in {suit}" if view.turned_down else f"In {suit}"
        return Convention("Too weak to call", f"{where} this hand {makes}: not worth the risk.")
    if not view.turned_down and seat is BiddingSeat.THIRD and view.rules.has_partners:
        why = f"Partner has passed {suit}, so a call from this seat takes a stronger hand."
        return Convention("Third-seat caution", why)
    if view.turned_down and view.rules.stick_the_dealer and not is_dealing_side(view):
        why = "This hand is worth more in defence, and the dealer must call if nobody else does."
        return Convention("Stick the dealer", why)
    return _close_pass(view, best)


def _close_pass(view: View, best: Call) -> Convention:
    """Why to pass a hand that would make it more often than not."""
    suit, upcard = SUIT_NAMES[best.move.suit], view.upcard.label
    _, euchre, made, march = call_results(view, best.move.alone)
    risk = f"In {suit} you are euchred {odds(1 - best.outlook.makes)}"
    if not view.turned_down and not is_dealing_side(view):
        if sum(card.is_trump(best.move.suit) for card in view.cards) >= 2:
            gift = f"Ordering gives the dealer the {upcard}. " * (view.rules.picker == "dealer")
            why = f"{gift}If they call {suit} themselves, your trumps may euchre them."
            return Convention("Lie in wait", why)
        if view.rules.picker == "dealer":
            why = f"{risk}, since ordering gives the dealer the {upcard}."
            return Convention("Don't feed the dealer", why)
    if bidding_seat(view) is BiddingSeat.SECOND:
        why = f"Partner still speaks, and may have a call or a loner worth more than your {suit}."
        return Convention("Leave it to partner", why)
    if points_needed(view)[1] <= -euchre:
        return Convention("Not with the game at stake", f"{risk}, and that would lose the game.")
    gain = f"three tricks score only {made}" if made > 0 else f"all five score {march}"
    why = f"{risk}, which costs {-euchre}, while {gain}."
    return Convention("More to lose than to win", why)
