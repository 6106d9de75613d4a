"""The convention that a bid follows. The odds that it quotes are the book's own estimates."""

from game.ai import stakes
from game.ai.advice import Convention
from game.ai.hand_value import Call, Weights, deals, seat_name
from game.ai.passing import best_other_call
from game.engine.cards import SAME_COLOUR, SUIT_NAMES
from game.engine.view import View

TEMPTING_LONER = 0.3  # the chance of a lone march at which a player thinks of it
WORTH_WAITING_FOR = 0.5  # points to expect from a round-two call

BLOCK = Convention(
    "Block the loner",
    "A loner could win them the game and you have no sure trick, but a euchre leaves them short.",
)


def odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "nearly always" if tenths else "hardly ever"
    return f"about {tenths} {'times' if tenths > 1 else 'time'} in 10"


def _makes(call: Call) -> str:
    return f"makes it {odds(call.outlook.makes)}"


def for_call(view: View, call: Call, calls: list[Call]) -> Convention:
    suit, makes = SUIT_NAMES[call.move.suit], _makes(call)
    if call.move.alone:
        five = odds(call.outlook.march)
        why = f"Alone in {suit} this hand {makes}, and takes all five {five}."
        return Convention("Go alone", why)
    tempted = any(other.move.alone and other.outlook.march > TEMPTING_LONER for other in calls)
    if tempted and not stakes.loner_can_gain(view):
        why = f"Call {suit} and keep your partner: at this score going alone gains nothing."
        return Convention("No loner needed", why)
    if view.is_stuck:
        why = f"You must call, and {suit} are your best chance: the hand {makes}."
        return Convention("Stuck dealer", why)
    if not call.outlook.is_likely:
        why = f"They need one point, so a euchre costs no more than their call would: try {suit}."
        return Convention("Nothing to lose", why)
    return _round_two_call(view, call) if view.turned_down else _round_one_call(view, call)


def _round_one_call(view: View, call: Call) -> Convention:
    assert view.seat is not None
    upcard, makes = view.upcard.label, _makes(call)
    taker = view.taker_after(view.seat, alone=False)
    if taker == view.seat:
        return Convention("Pick it up", f"With the {upcard} to pick up, this hand {makes}.")
    if taker == view.rules.partner(view.seat):
        return Convention("Assist", f"With the {upcard} going to partner, this hand {makes}.")
    why = f"Even with the {upcard} going to the dealer, this hand {makes}."
    return Convention("Order it up", why)


def _round_two_call(view: View, call: Call) -> Convention:
    suit, makes, turned = SUIT_NAMES[call.move.suit], _makes(call), view.upcard.suit
    if call.move.suit == SAME_COLOUR[turned] and not deals(view):
        why = f"The dealer turned this colour down, so may well lack its bowers; in {suit} you"
        return Convention("Next", f"{why} make it {odds(call.outlook.makes)}.")
    if call.move.suit not in (turned, SAME_COLOUR[turned]) and seat_name(view) == "second hand":
        why = f"Partner turned the other colour down, so may well help in {suit}"
        return Convention("Reverse next", f"{why}; this hand {makes}.")
    return Convention("Name your best suit", f"With {suit} as trump this hand {makes}.")


def for_pass(view: View, best: Call, weights: Weights) -> Convention:
    """Why to pass, when `best` is the best call."""
    suit, seat, makes = SUIT_NAMES[best.move.suit], seat_name(view), _makes(best)
    if not view.turned_down and seat == "first hand":
        points, other = best_other_call(view, weights)
        if points > max(WORTH_WAITING_FOR, stakes.call_points(view, best.outlook, best.move.alone)):
            is_next = other == SAME_COLOUR[best.move.suit]
            why = f"You are better in {SUIT_NAMES[other]}, and speak first if the card goes down."
            return Convention("Wait for next" if is_next else "Wait for round two", why)
    if not best.outlook.is_likely:
        where = f"Even in {suit}" if view.turned_down else f"In {suit}"
        return Convention("Too weak to call", f"{where} this hand {makes}: not worth the risk.")
    if not view.turned_down and seat == "third hand" and view.rules.has_partners:
        why = f"Partner has passed {suit}, so a call from this seat takes a stronger hand."
        return Convention("Third-seat caution", why)
    if view.turned_down and view.rules.stick_the_dealer and not deals(view):
        why = "This hand is worth more in defence, and the dealer must call if nobody else does."
        return Convention("Stick the dealer", why)
    why = f"In {suit} this hand {makes}, but from this seat and score a pass is worth more."
    return Convention("Not quite enough", why)
