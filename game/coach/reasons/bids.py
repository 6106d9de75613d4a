"""Why to call or to pass. The ideas are the book's; the odds are added from the appraisal."""

from game.ai.book import results
from game.ai.book.bidding import should_block, weigh_calls
from game.ai.book.hand_value import BiddingSeat, bidding_seat, is_dealing_side, needs_all_five
from game.ai.book.weights import weights_for
from game.coach.appraisal import Appraisal
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.wording import NUMBERS, holding, listed
from game.engine.cards import NO_TRUMP, SAME_COLOUR, SUIT_NAMES, SUITS, Suit
from game.engine.legality import LOW_RANKS
from game.engine.moves import Move
from game.engine.view import View

LIKELY = 0.5
SAFE = 0.65  # where a call's point outweighs a euchre's two
TEMPTING_LONER = 0.3  # the chance of a lone march at which a player thinks of it


class CallOptions:
    """The legal calls and their chances. With no appraisal, the book estimates them."""

    def __init__(self, view: View, appraisal: Appraisal | None) -> None:
        assert view.seat is not None
        self.view, self.me = view, view.seat
        if appraisal:
            rows = [(o.move, o.made or 0, o.march or 0) for o in appraisal.options if o.move.suit]
        else:
            weighed = weigh_calls(view, weights_for(view.rules))
            rows = [(call.move, call.outlook.makes, call.outlook.march) for call in weighed]
        self.made = {move: made for move, made, _ in rows}
        self.has_tempting_loner = any(
            move.alone and march > TEMPTING_LONER for move, _, march in rows
        )
        self.must_go_alone = all(move.alone for move in self.made)
        # The call that a player would think of first.
        self.likeliest = max(self.made, key=lambda m: (not m.alone, self.made[m]), default=None)

    def taker(self, call: Move) -> int | None:
        return None if self.view.turned_down else self.view.taker_after(self.me, call.alone)

    def you_have(self, call: Move) -> str:
        """`In hearts you have two trumps (J♦, 9♥)`."""
        view, is_taken = self.view, self.taker(call) == self.me
        held = (*view.cards, view.upcard) if is_taken else view.cards
        cards = holding(held, call.suit, is_weak=self.made[call] < LIKELY)
        if is_taken:
            return f"Taking the {view.upcard.label} gives you {cards}"
        return f"In {SUIT_NAMES[call.suit]} you have {cards}"

    def is_block(self, call: Move) -> bool:
        """Whether this calls a weak hand so that the dealers cannot go alone."""
        view = self.view
        if view.turned_down or is_dealing_side(view) or call.alone or not view.rules.may_go_alone:
            return False
        if should_block(view):
            return self.made[call] < SAFE
        worst, *_ = results.call_results(view, alone=False)
        is_cheaper = -worst < min(
            results.points_needed(view)[1], results.call_results(view, alone=True)[-1]
        )
        we_need, they_need = results.points_needed(view)
        is_feared = we_need < they_need or (view.upcard.rank == "J" and self.taker(call) != self.me)
        return is_cheaper and is_feared and self.made[call] < 1 - SAFE


def for_call(calls: CallOptions, call: Move) -> Reason | None:
    view, have, made = calls.view, calls.you_have(call), calls.made[call]
    if call.alone:
        return _loner(calls, call)
    if calls.is_block(call):
        return _block(view)
    if calls.has_tempting_loner and not results.loner_can_gain(view):
        return Reason(Idea.NO_LONER_NEEDED, f"{have}, but at this score going alone gains nothing.")
    if view.named:
        return Reason(Idea.JOKER_IS_YOURS, f"{have}, and you must call the suit you named.")
    if view.is_stuck:
        return Reason(Idea.STUCK_DEALER, f"As dealer you must call, and i{have[1:]}.")
    if made < SAFE and results.they_need_one(view):
        why = (
            "An opponent needs just one point, "
            "so being euchred is no worse than letting them call and score."
        )
        return Reason(Idea.NOTHING_TO_LOSE, why)
    if made < LIKELY:
        is_last_word = view.turned_down and view.seat == view.dealer
        if made > 1 - SAFE and not is_last_word:
            return Reason(
                Idea.RISKY_CALL, f"{have}: risky, but if you pass, an opponent may call instead."
            )
        return Reason(Idea.RISKY_CALL, f"{have}, so this is a gamble.", is_specific=False)
    return _round_two(calls, call) if view.turned_down else _round_one(calls, call)


def _block(view: View) -> Reason:
    worst, euchre, *_ = results.call_results(view, alone=False)
    *_, march = results.call_results(view, alone=True)
    prize = (
        "win them the game" if results.points_needed(view)[1] <= march else f"score {march} points"
    )
    limit = "only" if worst == euchre else "at most"
    why = (
        f"A loner could {prize}, so call to prevent one, "
        f"even on a weak hand: a euchre gives them {limit} {-worst}."
    )
    return Reason(Idea.BLOCK_LONER, why)


def _loner(calls: CallOptions, call: Move) -> Reason | None:
    view, have = calls.view, calls.you_have(call)
    *_, three, five = results.call_results(view, alone=True)
    *_, helped_three, helped_five = results.call_results(view, alone=False)
    if calls.must_go_alone:
        return Reason(
            Idea.ALONE_OR_NOT_AT_ALL, f"{have}, and from this seat you may only call alone."
        )
    if view.rules.partners_best:
        return Reason(
            Idea.COUNT_ON_PARTNERS_BEST,
            f"{have}, and going alone brings a card from your partner.",
        )
    if not results.loner_can_gain(view):
        return None
    if needs_all_five(view.rules, alone=True):
        why = f"all five tricks alone score {five} points, but fewer is a euchre"
        return Reason(Idea.GO_ALONE, f"{have}, and {why}.")
    if three > helped_three:
        return Reason(
            Idea.GO_ALONE,
            f"{have}, and even three tricks alone score {three} points, not {helped_three}.",
        )
    return Reason(
        Idea.GO_ALONE, f"{have}, and all five tricks alone score {five} points, not {helped_five}."
    )


def _round_one(calls: CallOptions, call: Move) -> Reason:
    view, have, taker = calls.view, calls.you_have(call), calls.taker(call)
    if taker == view.seat:
        return Reason(Idea.PICK_IT_UP, f"{have}.")
    if taker == view.rules.partner(calls.me):
        return Reason(
            Idea.TRUMP_FOR_PARTNER, f"{have}, and your partner gets the {view.upcard.label}."
        )
    return Reason(
        Idea.STRONG_ENOUGH_TO_CALL, f"{have}, though the dealer gets the {view.upcard.label}."
    )


def _round_two(calls: CallOptions, call: Move) -> Reason:
    view, have = calls.view, calls.you_have(call)
    turned = view.upcard.suit
    if call.suit == NO_TRUMP:
        return Reason(Idea.HIGH_CARDS_NO_TRUMP, f"{have}, and nobody can trump your high cards.")
    colour = "red" if call.suit in "DH" else "black"
    has_bowers = sum(card.rank == "J" and card.is_trump(call.suit) for card in view.cards) == 2
    if call.suit == SAME_COLOUR[turned] and not is_dealing_side(view) and not has_bowers:
        return Reason(
            Idea.CALL_NEXT,
            f"{have}, and the dealer turned down {SUIT_NAMES[turned]}, so may have no "
            f"{colour} jack.",
        )
    if call.suit not in (turned, SAME_COLOUR[turned]) and bidding_seat(view) is BiddingSeat.SECOND:
        why = f"your partner turned down {SUIT_NAMES[turned]}, so may hold {colour} cards"
        return Reason(Idea.SWITCH_COLOUR, f"{have}, and {why}.")
    return Reason(Idea.SUIT_WORTH_CALLING, f"{have}.")


def for_pass(calls: CallOptions) -> Reason | None:
    view, call = calls.view, calls.likeliest
    if call is None:
        why = (
            "Under these rules you need a card printed with a suit to call it, so you cannot call."
        )
        return Reason(Idea.NO_NATURAL_TRUMP, why)
    have = calls.you_have(call)
    if calls.must_go_alone:
        return Reason(
            Idea.ALONE_OR_NOT_AT_ALL, f"{have}, and from this seat you may only call alone."
        )
    if suit := _longer_suit(calls, call):
        why = (
            f"In {SUIT_NAMES[suit]} you have {holding(view.cards, suit)}, "
            "and you may get to call them in round two."
        )
        return Reason(
            Idea.WAIT_FOR_NEXT if suit == SAME_COLOUR[call.suit] else Idea.WAIT_FOR_ROUND_TWO, why
        )
    helps_dealer = calls.taker(call) == view.dealer and not is_dealing_side(view)
    if calls.made[call] >= LIKELY:
        return _close_pass(calls, call, helps_dealer)
    if helps_dealer:
        return Reason(
            Idea.TOO_WEAK_TO_CALL, f"{have}, and a call gives the dealer the {view.upcard.label}."
        )
    if view.turned_down:
        return Reason(Idea.TOO_WEAK_TO_CALL, f"No suit is strong enough: i{have[1:]}.")
    return Reason(Idea.TOO_WEAK_TO_CALL, f"{have}: too little to count on three tricks.")


def _longer_suit(calls: CallOptions, call: Move) -> Suit:
    """A suit worth waiting for, in which you have more trumps than in the one turned up."""
    view = calls.view
    counts = {suit: sum(card.is_trump(suit) for card in view.cards) for suit in SUITS}
    suit = max(SUITS, key=lambda suit: (counts[suit], suit == SAME_COLOUR.get(call.suit)))
    now = counts.get(call.suit, 0) + (calls.taker(call) == view.seat)
    return suit if not view.turned_down and counts[suit] >= max(3, now + 1) else Suit.NONE


def _close_pass(calls: CallOptions, call: Move, helps_dealer: bool) -> Reason | None:
    """Why to pass a hand that would make it more often than not."""
    view, have = calls.view, calls.you_have(call)
    _, euchre, made, _ = results.call_results(view, alone=False)
    if bidding_seat(view) is BiddingSeat.SECOND:
        return Reason(
            Idea.LEAVE_IT_TO_PARTNER, f"{have}, but your partner still has a turn to call."
        )
    if helps_dealer and sum(card.is_trump(call.suit) for card in view.cards) >= 2:
        return Reason(Idea.LIE_IN_WAIT, f"{have}: if the dealer calls, you may euchre them.")
    if helps_dealer:
        return Reason(
            Idea.DONT_HELP_DEALER, f"{have}, but a call gives the dealer the {view.upcard.label}."
        )
    if view.turned_down and view.rules.stick_the_dealer and not is_dealing_side(view):
        why = (
            "If everyone passes, the dealer must call, "
            "even on a poor hand, and you may euchre them."
        )
        return Reason(Idea.STICK_DEALER, why)
    if results.points_needed(view)[1] <= -euchre:
        return Reason(Idea.NOT_WITH_GAME_AT_STAKE, f"{have}, but a euchre could lose you the game.")
    return Reason(
        Idea.MORE_TO_LOSE_THAN_TO_WIN,
        f"{have}, but a euchre costs {-euchre} points and three tricks earn {made}.",
    )


# Moves that only house rules allow

BLIND = Reason(
    Idea.BLIND_CHOICE,
    "You name trump before you see your cards, so one suit is as good as another.",
)


def for_swap(move: Move) -> Reason:
    why = f"Your {listed(move.cards)} seldom win a trick, and three unseen cards may be better."
    return Reason(Idea.FARMERS_HAND, why)


def for_redeal(view: View) -> Reason:
    low = NUMBERS[sum(card.rank in LOW_RANKS for card in view.cards)]
    why = f"You hold {low} cards below a jack, and a fresh deal is likely to bring higher ones."
    return Reason(Idea.NOTHING_TO_PLAY_WITH, why)


def for_defence(view: View, move: Move) -> Reason | None:
    alone, helped = (results.points_for_euchring_a_loner(view, alone) for alone in (True, False))
    have = f"You have {holding(view.cards, view.trump)}"
    if results.points_needed(view)[0] <= helped:
        why = "A euchre with your partner's help wins the game, so defending alone gains nothing."
        return None if move.alone else Reason(Idea.KEEP_PARTNER, why)
    if move.alone:
        why = f"{have}, and a euchre by yourself scores {alone} points, not {helped}."
        return Reason(Idea.DOUBLE_EUCHRE, why)
    return Reason(
        Idea.TWO_AGAINST_ONE, f"{have}, and your partner may win a trick that you cannot."
    )
