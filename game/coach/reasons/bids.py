"""Why to call or to pass. The ideas are the book's; the odds are added from the appraisal."""

from game.ai.book import stakes
from game.ai.book.bid_reasons import TEMPTING_LONER
from game.ai.book.bidding import should_block, weigh_calls
from game.ai.book.hand_value import deals, seat_name
from game.ai.book.tuning import tuning_for
from game.coach.appraisal import Appraisal
from game.coach.reasons.words import Reason, holding
from game.engine.cards import NO_TRUMP, SAME_COLOUR, SUIT_NAMES, SUITS, Suit
from game.engine.moves import Move
from game.engine.view import View

LIKELY = 0.5
SAFE = 0.65  # where a call's point outweighs a euchre's two


class Bidding:
    """The legal calls and their chances. The book's stand in for an appraisal's, unquoted."""

    def __init__(self, view: View, appraisal: Appraisal | None) -> None:
        assert view.seat is not None
        self.view, self.me = view, view.seat
        if appraisal:
            calls = [(o.move, o.made or 0, o.march or 0) for o in appraisal.options if o.move.suit]
        else:
            weighed = weigh_calls(view, tuning_for(view.rules))
            calls = [(call.move, call.outlook.makes, call.outlook.march) for call in weighed]
        self.made = {move: made for move, made, _ in calls}
        self.is_tempted = any(move.alone and march > TEMPTING_LONER for move, _, march in calls)
        self.must_go_alone = all(move.alone for move in self.made)
        # The call that a player would think of first.
        self.likeliest = max(self.made, key=lambda m: (not m.alone, self.made[m]), default=None)

    def taker(self, call: Move) -> int | None:
        return None if self.view.turned_down else self.view.taker_after(self.me, call.alone)

    def you_have(self, call: Move) -> str:
        """`In hearts you have two trumps (J♦, 9♥)`."""
        view, is_taken = self.view, self.taker(call) == self.me
        cards = holding((*view.cards, view.upcard) if is_taken else view.cards, call.suit)
        if self.made[call] < LIKELY and not cards.startswith("no"):
            cards = f"only {cards}"
        if is_taken:
            return f"Taking the {view.upcard.label} gives you {cards}"
        return f"In {SUIT_NAMES[call.suit]} you have {cards}"

    def is_block(self, call: Move) -> bool:
        """Whether this calls a weak hand so that the dealers cannot go alone."""
        view = self.view
        if view.turned_down or deals(view) or call.alone or not view.rules.has_partners:
            return False
        if should_block(view):
            return self.made[call] < SAFE
        worst, *_ = stakes.call_swings(view, alone=False)
        is_cheaper = -worst < min(stakes.needs(view)[1], stakes.call_swings(view, alone=True)[-1])
        we_need, they_need = stakes.needs(view)
        is_feared = we_need < they_need or (view.upcard.rank == "J" and self.taker(call) != self.me)
        return is_cheaper and is_feared and self.made[call] < 1 - SAFE


def for_call(bidding: Bidding, call: Move) -> Reason | None:
    view, have, made = bidding.view, bidding.you_have(call), bidding.made[call]
    if call.alone:
        return _loner(bidding, call)
    if bidding.is_block(call):
        return _block(view)
    if bidding.is_tempted and not stakes.loner_can_gain(view):
        return Reason("No loner needed", f"{have}, but at this score going alone gains nothing.")
    if view.named:
        return Reason("The Joker is yours", f"{have}, and you must call the suit you named.")
    if view.is_stuck:
        return Reason("Stuck dealer", f"As dealer you must call, and i{have[1:]}.")
    if made < SAFE and stakes.they_need_one(view):
        why = (
            "An opponent needs just one point, "
            "so being euchred is no worse than letting them call and score."
        )
        return Reason("Nothing to lose", why)
    if made < LIKELY:
        is_last_word = view.turned_down and view.seat == view.dealer
        if made > 1 - SAFE and not is_last_word:
            return Reason(
                "A risky call", f"{have}: risky, but if you pass, an opponent may call instead."
            )
        return Reason("A risky call", f"{have}, so this is a gamble.", is_specific=False)
    return _round_two(bidding, call) if view.turned_down else _round_one(bidding, call)


def _block(view: View) -> Reason:
    euchre, march = -stakes.call_swings(view, False)[0], stakes.call_swings(view, True)[-1]
    prize = "win them the game" if stakes.needs(view)[1] <= march else f"score {march} points"
    why = (
        f"A loner could {prize}, so call to prevent one, "
        f"even on a weak hand: a euchre gives them only {euchre}."
    )
    return Reason("Block the loner", why)


def _loner(bidding: Bidding, call: Move) -> Reason | None:
    view, have = bidding.view, bidding.you_have(call)
    *_, three, five = stakes.call_swings(view, alone=True)
    *_, helped_three, helped_five = stakes.call_swings(view, alone=False)
    if bidding.must_go_alone:
        return Reason("Alone or not at all", f"{have}, and from this seat you may only call alone.")
    if view.rules.partners_best:
        return Reason(
            "Count on your partner's best",
            f"{have}, and going alone brings a card from your partner.",
        )
    if not stakes.loner_can_gain(view):
        return None
    if three > helped_three:
        return Reason(
            "Go alone",
            f"{have}, and even three tricks alone score {three} points, not {helped_three}.",
        )
    return Reason(
        "Go alone", f"{have}, and all five tricks alone score {five} points, not {helped_five}."
    )


def _round_one(bidding: Bidding, call: Move) -> Reason:
    view, have, taker = bidding.view, bidding.you_have(call), bidding.taker(call)
    if taker == view.seat:
        return Reason("Pick it up", f"{have}.")
    if taker == view.rules.partner(bidding.me):
        return Reason(
            "A trump for your partner", f"{have}, and your partner gets the {view.upcard.label}."
        )
    return Reason(
        "Strong enough to call", f"{have}, though the dealer gets the {view.upcard.label}."
    )


def _round_two(bidding: Bidding, call: Move) -> Reason:
    view, have = bidding.view, bidding.you_have(call)
    turned = view.upcard.suit
    if call.suit == NO_TRUMP:
        return Reason("High cards, no trump", f"{have}, and nobody can trump your high cards.")
    colour = "red" if call.suit in "DH" else "black"
    has_bowers = sum(card.rank == "J" and card.is_trump(call.suit) for card in view.cards) == 2
    if call.suit == SAME_COLOUR[turned] and not deals(view) and not has_bowers:
        return Reason(
            "Call next",
            f"{have}, and the dealer turned down {SUIT_NAMES[turned]}, so may have no "
            f"{colour} jack.",
        )
    if call.suit not in (turned, SAME_COLOUR[turned]) and seat_name(view) == "second hand":
        why = f"your partner turned down {SUIT_NAMES[turned]}, so may hold {colour} cards"
        return Reason("Switch colour", f"{have}, and {why}.")
    return Reason("A suit worth calling", f"{have}.")


def for_pass(bidding: Bidding) -> Reason | None:
    view, call = bidding.view, bidding.likeliest
    if call is None:
        why = (
            "Under these rules you need a card printed with a suit to call it, so you cannot call."
        )
        return Reason("No natural trump", why)
    have = bidding.you_have(call)
    if bidding.must_go_alone:
        return Reason("Alone or not at all", f"{have}, and from this seat you may only call alone.")
    if suit := _longer_suit(bidding, call):
        why = (
            f"In {SUIT_NAMES[suit]} you have {holding(view.cards, suit)}, "
            "and you may get to call them in round two."
        )
        return Reason(
            "Wait for next" if suit == SAME_COLOUR[call.suit] else "Wait for round two", why
        )
    feeds = bidding.taker(call) == view.dealer and not deals(view)
    if bidding.made[call] >= LIKELY:
        return _close_pass(bidding, call, feeds)
    if feeds:
        return Reason(
            "Too weak to call", f"{have}, and a call gives the dealer the {view.upcard.label}."
        )
    if view.turned_down:
        return Reason("Too weak to call", f"No suit is strong enough: i{have[1:]}.")
    return Reason("Too weak to call", f"{have}: too little to count on three tricks.")


def _longer_suit(bidding: Bidding, call: Move) -> Suit:
    """A suit worth waiting for, in which you have more trumps than in the one turned up."""
    view = bidding.view
    counts = {suit: sum(card.is_trump(suit) for card in view.cards) for suit in SUITS}
    suit = max(SUITS, key=lambda suit: (counts[suit], suit == SAME_COLOUR.get(call.suit)))
    now = counts.get(call.suit, 0) + (bidding.taker(call) == view.seat)
    return suit if not view.turned_down and counts[suit] >= max(3, now + 1) else Suit.NONE


def _close_pass(bidding: Bidding, call: Move, feeds: bool) -> Reason | None:
    """Why to pass a hand that would make it more often than not."""
    view, have = bidding.view, bidding.you_have(call)
    _, euchre, made, _ = stakes.call_swings(view, alone=False)
    if seat_name(view) == "second hand":
        return Reason(
            "Leave it to your partner", f"{have}, but your partner still has a turn to call."
        )
    if feeds and sum(card.is_trump(call.suit) for card in view.cards) >= 2:
        return Reason("Lie in wait", f"{have}: if the dealer calls, you may euchre them.")
    if feeds:
        return Reason(
            "Don't help the dealer", f"{have}, but a call gives the dealer the {view.upcard.label}."
        )
    if view.turned_down and view.rules.stick_the_dealer and not deals(view):
        why = (
            "If everyone passes, the dealer must call, "
            "even on a poor hand, and you may euchre them."
        )
        return Reason("Stick the dealer", why)
    if stakes.needs(view)[1] <= -euchre:
        return Reason(
            "Not with the game at stake", f"{have}, but a euchre could lose you the game."
        )
    return Reason(
        "More to lose than to win",
        f"{have}, but a euchre costs {-euchre} points and three tricks earn {made}.",
    )
