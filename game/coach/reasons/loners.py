"""Why to go alone. Each rule gives a reason or None, and the first is used."""

from game.ai.book import results
from game.ai.book.hand_value import needs_all_five
from game.coach.bid_evidence import Change
from game.coach.option import Option
from game.coach.reasons.bid_facts import LARGE_SHIFT, SOUND, BidFacts, gains_most_without_a_march
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.wording import often
from game.text.phrases import NUMBERS

LITTLE_RISK = 0.05  # the extra chance of a euchre that a loner can ignore


def for_loner(bid: BidFacts) -> Reason:
    return _by_the_rules(bid) or _for_the_score(bid) or _on_the_cards(bid)


def _by_the_rules(bid: BidFacts) -> Reason | None:
    rules, have, marches = bid.view.rules, bid.have(), often(bid.own.march or 0)
    if not bid.helped:
        why = f"From this seat you may only call alone. {have}, which makes it {often(bid.made)}."
        return Reason(Idea.ALONE_OR_NOT_AT_ALL, why)
    if needs_all_five(rules, alone=True):
        why = f"{have}. Alone you take all five {marches} for {bid.lone_march} points"
        return Reason(Idea.GO_ALONE, f"{why}, though fewer is a euchre.")
    if rules.partners_best:
        if bid.made < SOUND and bid.passing:
            gain = f"if you pass, they score {often(bid.they_score(bid.passing))}"
        elif (bid.own.march or 0) < 0.15:
            gain = f"you make it {often(bid.made)}"
        else:
            gain = f"all five tricks score {bid.lone_march}, not {bid.march}"
        why = f"{have}. Going alone brings your partner's best card, and {gain}."
        return Reason(Idea.COUNT_ON_PARTNERS_BEST, why)
    if gains_most_without_a_march(bid.view, bid.own):
        why = (
            f"{have}. Even three tricks alone score {bid.lone_point} points, not {bid.point}, "
            f"and you make it {often(bid.made)}."
        )
        return Reason(Idea.GO_ALONE, why)
    return None


def _points(bid: BidFacts, call: Option) -> float:
    """What a call earns on average."""
    swept, euchre, point, march = results.call_results(bid.view, call.move.alone)
    ends = call.ours
    made = ends.point * point + (ends.march + ends.lone_march) * march
    return made + ends.short * euchre + ends.no_trick * swept


def _is_best_despite_its_points(bid: BidFacts, helped: Option) -> bool:
    """A loner that is best although it earns fewer points on average is best for the score."""
    given_up = _points(bid, helped) - _points(bid, bid.own)
    return given_up > 0 and given_up + helped.loss > LARGE_SHIFT


def _for_the_score(bid: BidFacts) -> Reason | None:
    earns_less = bid.helped is not None and _is_best_despite_its_points(bid, bid.helped)
    shift = bid.shift(Change.NO_SCORE, bid.helped)
    # A loner that risks next to nothing needs no help from the score.
    is_risky = bid.helped is not None and (bid.helped.made or 0) - bid.made >= LITTLE_RISK
    is_cause = earns_less or bid.depends_on(Change.NO_SCORE, bid.helped)
    is_cause = is_cause or (is_risky and shift <= -LARGE_SHIFT)
    if not is_cause or (bid.own.march or 0) > 0.3:
        return None
    if bid.we_need <= bid.lone_march:
        why = "All five tricks alone would win you the game"
    elif 3 < (behind := bid.we_need - bid.they_need) < len(NUMBERS):
        why = f"You are {NUMBERS[int(behind)]} behind, and all five tricks alone score"
        why += f" {bid.lone_march}"
    else:
        return None
    if bid.depends_on(Change.NO_SCORE, bid.helped) and bid.helped and not bid.helped.is_close:
        return Reason(
            Idea.GO_ALONE, f"{why}, so take the risk. At 0-0 you would keep your partner."
        )
    return Reason(Idea.GO_ALONE, f"{bid.have()}. {why}, so take the risk.")


def _on_the_cards(bid: BidFacts) -> Reason:
    assert bid.helped
    risk = (bid.helped.made or 0) - bid.made
    wins = bid.march < bid.we_need <= bid.lone_march
    prize = "which wins you the game" if wins else f"for {bid.lone_march} points, not {bid.march}"
    gain = f"every trick {often(bid.own.march or 0)}, {prize}"
    if not results.loner_can_gain(bid.view):
        return Reason(Idea.GO_ALONE, f"{bid.have()}, but at this score going alone gains nothing.")
    if risk < LITTLE_RISK:
        return Reason(Idea.GO_ALONE, f"{bid.have()}. Alone you risk little, and take {gain}.")
    return Reason(Idea.GO_ALONE, f"{bid.have()}. The extra risk pays: alone you take {gain}.")
