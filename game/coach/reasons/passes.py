"""Why to pass. Each rule gives a reason or None, and the first reason is used."""

from game.ai.book import results
from game.ai.book.hand_value import BiddingSeat
from game.coach.bid_evidence import Change
from game.coach.reasons.bid_facts import LARGE_SHIFT, SOUND, BidFacts
from game.coach.reasons.odds import cost
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.traps import (
    STRONG_DEFENCE,
    TRAP,
    all_the_jacks,
    euchre_is_worth_more,
    passing_euchres,
    passing_is_safer_at_their_last_point,
    set_a_trap,
    stick_the_dealer,
)
from game.coach.reasons.wording import often, percent
from game.engine.cards import SAME_COLOUR, SUIT_NAMES, SUITS
from game.engine.legality import LOW_RANKS
from game.text.phrases import NUMBERS

TEMPTING = 0.45  # the chance of making it at which a pass needs more of a reason than weak cards
OWN_LONER = 0.1  # the chance of a loner in round two that is worth waiting for


def for_pass(bid: BidFacts) -> Reason:
    rules = [_only_alone, _could_block]
    if bid.made >= TEMPTING:
        rules += [
            _for_the_score,
            all_the_jacks,
            _partners_loner,
            _better_suit,
            stick_the_dealer,
            set_a_trap,
            _leave_it,
            _third_seat,
        ]
    otherwise = _not_worth_it if bid.made >= TEMPTING else _too_weak
    return next(filter(None, (rule(bid) for rule in rules)), None) or otherwise(bid)


def _only_alone(bid: BidFacts) -> Reason | None:
    if bid.helped:
        return None
    why = (
        f"From this seat you may only call alone. {bid.have(is_weak=bid.made < SOUND)}, "
        "and your partner can still pick it up with your help."
    )
    return Reason(Idea.ALONE_OR_NOT_AT_ALL, why)


def _could_block(bid: BidFacts) -> Reason | None:
    """A hopeless call that is tied with the pass needs explaining."""
    is_hopeless = bid.helps_dealer and bid.made < 0.35
    if not is_hopeless or not bid.call.is_tied or bid.own.theirs.lone_march < 0.04:
        return None
    why = (
        f"{bid.have(is_weak=True)}, so a call fails {often(1 - bid.made)}. "
        "Only blocking a loner makes that about as good as a pass."
    )
    return Reason(Idea.TOO_WEAK_TO_CALL, why, says_tie=True)


def _for_the_score(bid: BidFacts) -> Reason | None:
    if bid.they_need != bid.euchre or bid.made > 0.85:
        return None
    if not bid.depends_on(Change.NO_SCORE, bid.call):
        return None
    why = (
        f"{bid.have()}, and at 0-0 you would call. "
        f"But it fails {often(1 - bid.made)}, and a euchre now loses the game."
    )
    return Reason(Idea.NOT_WITH_GAME_AT_STAKE, why)


def _partners_loner(bid: BidFacts) -> Reason | None:
    if bid.seat is not BiddingSeat.SECOND or bid.view.turned_down or bid.made <= 0.8:
        return None
    if bid.own.ours.lone_march < 0.05 or not results.loner_can_gain(bid.view):
        return None
    if bid.own.theirs.euchred >= STRONG_DEFENCE:  # the euchre is the larger gain
        return None
    if max(bid.count(suit) for suit in SUITS) > 3:  # the loner may be this hand's, in round two
        return None
    why = (
        f"{bid.have()}, but a call would stop your partner going alone, for {bid.lone_march} "
        "points. A partner with good trumps picks up anyway."
    )
    return Reason(Idea.LEAVE_IT_TO_PARTNER, why)


def _better_suit(bid: BidFacts) -> Reason | None:
    view, next_suit = bid.view, SAME_COLOUR.get(bid.suit)
    suit = max(SUITS, key=lambda suit: (suit != bid.suit, bid.count(suit), suit == next_suit))
    now = bid.count(bid.suit) + (bid.taker == view.seat)
    calls_later = bid.own.ours.made >= 0.2
    if bid.count(suit) < max(3, now + (not bid.helps_dealer)) or not calls_later:
        return None
    # In second seat, the loner may be the partner's.
    has_loner = bid.own.ours.lone_march >= OWN_LONER and bid.seat is not BiddingSeat.SECOND
    has_loner = has_loner and results.loner_can_gain(view) and not view.turned_down
    if not view.turned_down and not bid.would_call_in_round_two(suit):
        return None
    is_for_loner = has_loner and bid.shift(Change.NO_SECOND_SUIT, bid.call) < -LARGE_SHIFT
    if not now or not (is_for_loner or bid.depends_on(Change.NO_SECOND_SUIT, bid.call)):
        return None
    name, count = SUIT_NAMES[suit], NUMBERS[bid.count(suit)]
    if bid.count(suit) > now:
        why = f"You have {count} trumps in {name}, against {NUMBERS[now]} in {SUIT_NAMES[bid.suit]}"
    else:
        why = f"You have {count} trumps in {name} too, where the dealer gains no card"
    when = "you bid first" if bid.seat is BiddingSeat.FIRST else "you may get to call them"
    idea = Idea.WAIT_FOR_NEXT if suit == next_suit else Idea.WAIT_FOR_ROUND_TWO
    return Reason(idea, f"{why}. Wait: {when} in round two{', and may go alone' * has_loner}.")


def _leave_it(bid: BidFacts) -> Reason | None:
    view, have, alone = bid.view, bid.have(is_weak=bid.made < SOUND), bid.own.ours.lone_march
    may_go_alone = ", and may go alone" * (alone > 0.02 and results.loner_can_gain(view))
    if bid.seat is not BiddingSeat.SECOND or bid.own.ours.made < 0.3:
        return None
    if view.turned_down:
        why = f"{have}. Wait: your partner bids last and may have a better suit."
    elif bid.taker != view.dealer:
        return None
    elif bid.made <= 0.7 or bid.count(bid.suit) < 2:
        why = (
            f"{bid.have(is_weak=True)}, so a call bets on your partner's hand. "
            f"If it is good, your partner picks up anyway{may_go_alone}."
        )
    elif 1 < bid.they_need <= bid.euchre and bid.made < 0.85:
        why = f"{have}, but {_failure(bid)}. Your partner can still pick up."
    elif (euchres := bid.own.theirs.euchred) >= TRAP:
        why = f"{have}, but your partner can still pick up. "
        why += f"And by passing you euchre the other side {often(euchres)}."
    else:
        why = f"{have}, but there is no hurry. "
        why += f"A partner with good trumps picks up anyway{may_go_alone}."
    return Reason(Idea.LEAVE_IT_TO_PARTNER, why)


def _third_seat(bid: BidFacts) -> Reason | None:
    if bid.seat is not BiddingSeat.THIRD or not bid.view.rules.has_partners or not bid.helps_dealer:
        return None
    if not bid.depends_on(Change.FIRST_SEAT, bid.call):
        return None
    why = (
        f"{bid.have()}, but third seat needs more: "
        f"your partner has passed, and the dealer would gain the {bid.view.upcard.label}."
    )
    return Reason(Idea.THIRD_SEAT, why)


def _not_worth_it(bid: BidFacts) -> Reason:
    gift = f", but the dealer would gain the {bid.view.upcard.label}" * bid.helps_dealer
    fails = f"A call fails {often(1 - bid.made)}"
    # Being euchred is no cause if it is rare, or costs no more than any other point.
    # But with one point needed, a call that is made wins, so its risk is all there is against it.
    is_cheap = (bid.made > SOUND and euchre_is_worth_more(bid)) or bid.they_need == 1
    if passing_is_safer_at_their_last_point(bid):
        why = f"They are one point from the game, and passing scores {percent(bid.own.scores)}"
        why, gift = f"{why} of the time, calling only {percent(bid.made)}", ""
    elif is_cheap and bid.own.theirs.euchred >= TRAP and euchre_is_worth_more(bid):
        why, gift = passing_euchres(bid), ""
    elif is_cheap:
        price = cost(bid.view, bid.call, bid.own)
        why = f"If you call, {price}" if price else f"{fails}, and passing does no worse"
    elif bid.they_need <= bid.euchre:
        why = f"{fails}, and a euchre now loses the game"
    elif bid.own.scores > bid.made - 0.1:
        why = fails if gift else f"{fails}, at a cost of {bid.euchre}"
        why += f". If you pass, you still score {often(bid.own.scores)}"
    elif bid.we_need == 1:
        why = f"{fails}, and your last point can wait for a better hand"
    else:
        why = f"{fails}: that costs {bid.euchre}, and making it gains only {bid.point}"
    return Reason(Idea.MORE_TO_LOSE_THAN_TO_WIN, f"{bid.have()}{gift}. {why}.")


def _too_weak(bid: BidFacts) -> Reason:
    view, upcard = bid.view, bid.view.upcard.label
    have, fails = bid.have(is_weak=True), f"a call fails {often(1 - bid.made)}"
    if bid.call.is_close and (theirs := bid.they_score(bid.own)) > 0.5:
        why = f"{have}, so {fails}. But if you pass, they score {often(theirs)}."
    elif bid.helps_dealer:
        return _too_weak_to_order(bid)
    elif bid.taker not in (None, view.seat):
        why = f"{have}, too little help. With good trumps your partner can still take the {upcard}."
    elif not view.turned_down:
        why = f"{have}: too little for three tricks, so {_failure(bid)}."
    else:
        why = f"{have}, and no other call is safer: it fails {often(1 - bid.made)}."
        if view.seat == view.dealer:
            why += " Throwing the hand in costs no points."
        elif view.rules.stick_the_dealer and not (bid.is_dealing_side or bid.call.is_close):
            why += " Let the dealer be stuck."
    return Reason(Idea.TOO_WEAK_TO_CALL, why)


def _too_weak_to_order(bid: BidFacts) -> Reason:
    upcard, have, trumps = bid.view.upcard, bid.have(is_weak=True), bid.count(bid.suit)
    gift = f"{upcard.label}, the right bower" if upcard.rank == "J" else upcard.label
    why = f"{have}, and the dealer would gain the {gift}."
    if bid.depends_on(Change.LOW_UPCARD, bid.call):
        return Reason(Idea.DONT_HELP_DEALER, f"{why} With a low card up, you would call.")
    aces = sum(card.rank == "A" and card.suit != bid.suit for card in bid.view.cards)
    if aces > 1 and trumps < 2:
        why += f" Aces without trumps are not enough: a call fails {often(1 - bid.made)}."
    elif trumps < 2 and upcard.rank in LOW_RANKS:  # so small a gift is not the cause
        why = f"{have}: too little for three tricks, so {_failure(bid)}."
    else:
        why += f" So {_failure(bid)}."
    return Reason(Idea.TOO_WEAK_TO_CALL, why)


def _failure(bid: BidFacts) -> str:
    # At their last point a euchre costs no more than any other score.
    is_fatal = 1 < bid.they_need <= bid.euchre
    return f"a call fails {often(1 - bid.made)}{', and a euchre now loses the game' * is_fatal}"
