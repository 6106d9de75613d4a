"""Why to pass in the hope of a euchre. Each rule gives a reason or None."""

from game.coach.bid_evidence import Change
from game.coach.reasons.bid_facts import SOUND, BidFacts
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.wording import often

TRAP, STRONG_DEFENCE = 0.15, 0.25  # chances that a pass leads to a euchre
SAFE = 0.85  # the chance of making it at which a call's risk is no reason to pass


def all_the_jacks(bid: BidFacts) -> Reason | None:
    jacks = sum(card.rank == "J" for card in bid.view.cards)
    if jacks < 3 or not _may_euchre(bid, TRAP):
        return None
    why = f"Set a trap: your jacks give you a bower in any suit that they name, and {_prize(bid)}."
    return Reason(Idea.SET_TRAP, why)


def stick_the_dealer(bid: BidFacts) -> Reason | None:
    if bid.is_dealing_side or not bid.depends_on(Change.DEALER_MAY_PASS, bid.call):
        return None
    if not euchre_is_worth_more(bid):
        return None
    why = f"If everyone passes, the dealer must call, even on a poor hand. {passing_euchres(bid)}."
    return Reason(Idea.STICK_DEALER, why)


def set_a_trap(bid: BidFacts) -> Reason | None:
    if passing_is_safer_at_their_last_point(bid):
        return None
    if bid.helps_dealer and _may_euchre(bid, TRAP):
        why = f"{bid.have()}, so set a trap. {passing_euchres(bid)}."
    elif _may_euchre(bid, STRONG_DEFENCE):
        why = f"Your hand defends well, so let them call. {passing_euchres(bid)}."
    else:
        return None
    return Reason(Idea.SET_TRAP, why)


def passing_is_safer_at_their_last_point(bid: BidFacts) -> bool:
    return bid.they_need == 1 and bid.own.scores > bid.made + 0.015


def _may_euchre(bid: BidFacts, least: float) -> bool:
    theirs = bid.own.theirs
    is_likely = theirs.euchred >= max(least, theirs.made / 2)
    return bid.made >= SOUND and is_likely and euchre_is_worth_more(bid)


def euchre_is_worth_more(bid: BidFacts) -> bool:
    """It is not, if making the call would win the game."""
    return bid.we_need > bid.point


def passing_euchres(bid: BidFacts) -> str:
    """Beside it stands the call's real drawback: its risk, or else its small reward."""
    prize = "the game" if bid.we_need <= bid.euchre else f"{bid.euchre} points"
    euchres = f"euchres them {often(bid.own.theirs.euchred)}, for {prize}"
    if bid.made < SAFE:
        return f"A call fails {often(1 - bid.made)}, and passing {euchres}"
    if bid.calls[0].move.alone:  # the best call plays for more than a point
        return f"Passing {euchres}"
    return f"Passing {euchres}; your call earns {bid.point}"


def _prize(bid: BidFacts) -> str:
    return f"a euchre scores {bid.euchre}, but making your call only {bid.point}"
