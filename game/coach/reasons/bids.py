"""The reason for any move before the cards are played, but for a discard or a gift."""

from game.ai.book import results
from game.ai.book.bidding import should_block
from game.ai.book.hand_value import needs_all_five
from game.coach.appraisal import Appraisal
from game.coach.reasons.bid_facts import BidFacts, taker, you_have
from game.coach.reasons.calls import block, for_call
from game.coach.reasons.loners import for_loner
from game.coach.reasons.passes import for_pass
from game.coach.reasons.reason import LONGEST, Idea, Reason
from game.coach.reasons.wording import Detail, holding, listed_cards, often
from game.engine.legality import LOW_RANKS
from game.engine.moves import Move, Verb
from game.engine.view import View
from game.text.phrases import NUMBERS

NO_NATURAL_TRUMP = Reason(
    Idea.NO_NATURAL_TRUMP,
    "Under these rules you need a card printed with a suit to call it, so you cannot call.",
)


def for_bid(view: View, move: Move, appraisal: Appraisal | None, room: int) -> Reason:
    """For a call or a pass. It says less about the hand if it must, to fit in `room` characters."""
    calls = [each for each in view.legal_moves() if each.verb == Verb.CALL]
    if not calls:
        return NO_NATURAL_TRUMP
    if appraisal is None or not appraisal.of(move).is_close:
        return _at_a_glance(view, move, calls)
    rule = for_loner if move.alone else for_call if move.suit else for_pass
    full, bowers, count = (rule(BidFacts(view, move, appraisal, d)) for d in reversed(Detail))
    if len(full.text) <= room:
        return full
    # "Two trumps" without their bower teaches a wrong bid, so the remark on a tie goes first.
    fitting = (reason for reason in (bowers, count) if len(reason.text) <= LONGEST)
    return next(fitting, None) or _at_a_glance(view, move, calls)


def _at_a_glance(view: View, move: Move, calls: list[Move]) -> Reason:
    """What a player sees in the cards, when there are no figures that back the bid."""
    if not move.suit:
        longest = max(calls, key=lambda call: sum(c.is_trump(call.suit) for c in view.cards))
        return Reason(
            Idea.TOO_WEAK_TO_CALL, f"{you_have(view, longest)}, and a call must take three tricks."
        )
    have = you_have(view, move)
    if move.alone:
        alone, helped = (results.call_results(view, alone)[-1] for alone in (True, False))
        rest = "but fewer is a euchre" if needs_all_five(view.rules, True) else f"not {helped}"
        why = f"{have}, and all five tricks alone score {alone} points, {rest}."
        return Reason(Idea.GO_ALONE, why)
    if view.named:
        return Reason(Idea.JOKER_IS_YOURS, f"You must call the suit you named. {have}.")
    if should_block(view):
        return block(view)
    if view.is_stuck:
        return Reason(Idea.STUCK_DEALER, f"As dealer you must call. {have}.")
    is_taken = taker(view, move) == view.seat
    return Reason(Idea.PICK_IT_UP if is_taken else Idea.SUIT_WORTH_CALLING, f"{have}.")


# Moves that only house rules allow

BLIND = Reason(
    Idea.BLIND_CHOICE,
    "You name trump before you see your cards, so one suit is as good as another.",
)


def for_swap(move: Move) -> Reason:
    why = f"Your {listed_cards(move.cards)} seldom win a trick, "
    why += "and three unseen cards may be better. You still get to bid."
    return Reason(Idea.FARMERS_HAND, why)


def for_redeal(view: View) -> Reason:
    low = NUMBERS[sum(card.rank in LOW_RANKS for card in view.cards)]
    why = f"You hold {low} cards below a jack, and a fresh deal is likely to bring higher ones."
    return Reason(Idea.NOTHING_TO_PLAY_WITH, why)


def for_defence(view: View, move: Move, appraisal: Appraisal | None) -> Reason | None:
    alone, helped = (results.points_for_euchring_a_loner(view, alone) for alone in (True, False))
    have = f"You have {holding(view.cards, view.trump)}"
    if results.points_needed(view)[0] <= helped:
        why = "A euchre with your partner's help wins the game, so defending alone gains nothing."
        return None if move.alone else Reason(Idea.KEEP_PARTNER, why)
    if move.alone:
        why = f"{have}, and a euchre by yourself scores {alone} points, not {helped}."
        if appraisal:
            why += f" You euchre them {often(appraisal.of(move).theirs.euchred)}."
        return Reason(Idea.DOUBLE_EUCHRE, why)
    why = f"{have}. Defending alone pays only if you euchre them by yourself"
    return Reason(Idea.TWO_AGAINST_ONE, f"{why}, and your partner may win a trick that you cannot.")
