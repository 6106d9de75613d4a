"""What a bid's reason may draw on: the hand, the seat, the figures and the tested causes."""

from game.ai.book import results
from game.ai.book.hand_value import bidding_seat, is_dealing_side
from game.coach.appraisal import Appraisal
from game.coach.bid_evidence import Change
from game.coach.option import Option
from game.coach.reasons.wording import Detail, holding
from game.engine.cards import SUIT_NAMES, Card, Cards, Suit
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View

SOUND = 0.62  # a call that is made less often needs a reason beyond the cards
CLEAR = 0.04  # in points: how far a change must put the rival ahead, to be called the cause
LARGE_SHIFT = 0.08  # in points: a fact that adds this much to a bid's lead is worth naming
WORTH_WAITING = 0.15  # in points: a later call that beats a pass by less is no reason to wait


def taker(view: View, call: Move) -> int | None:
    assert view.seat is not None
    return None if view.turned_down else view.taker_after(view.seat, call.alone)


def cards_after(view: View, call: Move) -> Cards:
    return (*view.cards, view.upcard) if taker(view, call) == view.seat else view.cards


def you_have(view: View, call: Move, is_weak: bool = False, detail: Detail = Detail.ACES) -> str:
    """`In hearts you have two trumps with the right bower`."""
    cards = holding(cards_after(view, call), call.suit, is_weak, detail)
    if taker(view, call) != view.seat:
        return f"In {SUIT_NAMES[call.suit]} you have {cards}"
    if is_weak and not any(card.is_trump(call.suit) for card in view.cards):
        return f"The {view.upcard.label} would be your only trump"
    if is_weak:
        return f"Even with the {view.upcard.label} you have {cards}"
    return f"Taking the {view.upcard.label} gives you {cards}"


def gains_most_without_a_march(view: View, loner: Option) -> bool:
    """Under house rules that pay a loner extra for three tricks, whether that is its main gain."""
    *_, point, march = results.call_results(view, alone=False)
    *_, lone_point, lone_march = results.call_results(view, alone=True)
    return loner.ours.point * (lone_point - point) > loner.ours.lone_march * (lone_march - march)


class BidFacts:
    """About the advised call; or for a pass, about the call that a player would think of."""

    def __init__(self, view: View, move: Move, appraisal: Appraisal, detail: Detail) -> None:
        self.view, self.appraisal, self._detail = view, appraisal, detail
        self.own = appraisal.of(move)
        self.calls = [option for option in appraisal.options if option.move.verb == Verb.CALL]
        likeliest = max(self.calls, key=lambda o: (not o.move.alone, o.made))
        self.call = self.own if move.suit else likeliest
        self.suit, self.made = self.call.move.suit, self.call.made or 0
        self.passing = self._option(PASS)
        self.alone = self._option(Move(Verb.CALL, suit=self.suit, alone=True))
        self.helped = self._option(Move(Verb.CALL, suit=self.suit))
        self.seat, self.is_dealing_side = bidding_seat(view), is_dealing_side(view)
        self.taker = taker(view, self.call.move)
        self.helps_dealer = self.taker == view.dealer and not self.is_dealing_side
        self.we_need, self.they_need = results.points_needed(view)
        _, euchre, self.point, self.march = results.call_results(view, alone=False)
        self.euchre = -euchre
        *_, self.lone_point, self.lone_march = results.call_results(view, alone=True)

    def _option(self, move: Move) -> Option | None:
        return next((each for each in self.appraisal.options if each.move == move), None)

    def have(self, is_weak: bool = False) -> str:
        detail = min(self._detail, Detail.BOWERS) if is_weak else self._detail
        return you_have(self.view, self.call.move, is_weak, detail)

    def count(self, suit: Suit) -> int:
        """Of trumps in hand, if this suit were called."""
        return sum(card.is_trump(suit) for card in self.view.cards)

    def they_score(self, option: Option) -> float:
        return option.theirs.made + option.ours.euchred

    def shift(self, change: Change | Card, rival: Option | None) -> float:
        evidence = self.appraisal.bid_evidence
        return evidence.shift(change, self.own.move, rival.move) if evidence and rival else 0

    def depends_on(self, change: Change | Card, rival: Option | None) -> bool:
        """Whether the rival would be the better bid after this change."""
        evidence = self.appraisal.bid_evidence
        if rival is None or evidence is None:
            return False
        # A shift can outweigh the search's lead while the policy still makes the same bid.
        if evidence.lead(change, self.own.move, rival.move) > LARGE_SHIFT:
            return False
        return max(0, rival.loss - self.own.loss) + self.shift(change, rival) < -CLEAR

    def would_call_in_round_two(self, suit: Suit) -> bool:
        """With these cards, in this seat and at this score, if the bidding came round again."""
        evidence = self.appraisal.bid_evidence
        values = evidence.values.get(Change.ROUND_TWO, {}) if evidence else {}
        calls = [value for move, value in values.items() if move.suit == suit]
        return any(value > values.get(PASS, 0) + WORTH_WAITING for value in calls)
