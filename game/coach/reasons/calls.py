"""Why to call without going alone. Each rule gives a reason or None, and the first is used."""

from game.ai.book import results
from game.ai.book.hand_value import BiddingSeat, needs_all_five
from game.coach.bid_evidence import Change
from game.coach.option import Option
from game.coach.reasons.bid_facts import LARGE_SHIFT, SOUND, BidFacts, cards_after
from game.coach.reasons.odds import cost
from game.coach.reasons.reason import LONGEST, Idea, Reason
from game.coach.reasons.wording import often, percent, sentence
from game.engine.cards import NO_TRUMP, RED_SUITS, SAME_COLOUR, SUIT_NAMES
from game.engine.view import View
from game.text.phrases import NUMBERS, counted_in_words

STRONG = 0.9  # with a call that is made this often, a player thinks of going alone
HOPELESS = 0.05  # the chance of making a call
LONER_TEMPTS = 0.75  # a player does not think of a loner that is made less often


def for_call(bid: BidFacts) -> Reason:
    rules = (_block, _hopeless, _keep_partner, _stuck, _for_the_score, _next_or_cross, _which_suit)
    return next(filter(None, (rule(bid) for rule in rules)), None) or _on_the_cards(bid)


def block(view: View) -> Reason:
    worst, euchre, *_ = results.call_results(view, alone=False)
    *_, march = results.call_results(view, alone=True)
    wins = results.points_needed(view)[1] <= march
    why = (
        f"If you pass, a loner could {'win them the game' if wins else f'score {march} points'}. "
        f"Call to block it, even on a weak hand: "
        f"a euchre gives them only {-euchre}{' if you take a trick' * (worst != euchre)}."
    )
    return Reason(Idea.BLOCK_LONER, why)


def _block(bid: BidFacts) -> Reason | None:
    """Without the loners that it prevents, the call would lose to a pass."""
    view, passing = bid.view, bid.passing
    if not passing or bid.made >= 0.5 or bid.they_need <= bid.euchre:
        return None
    saved = results.result_value(view, -bid.march) - results.result_value(view, -bid.lone_march)
    is_cause = passing.theirs.lone_march * saved > max(0, bid.own.value - passing.value)
    return block(view) if is_cause and passing.theirs.lone_march >= 0.06 else None


def _hopeless(bid: BidFacts) -> Reason | None:
    """Such a call comes first only because every bid loses, so nothing is said in its favour."""
    if bid.made >= HOPELESS or not bid.passing or not bid.passing.is_close:
        return None
    why = f"{bid.have(is_weak=True)}, so a call fails {often(1 - bid.made)}"
    return Reason(Idea.NOTHING_TO_LOSE, f"{why}, but passing does no better.", says_tie=True)


def _keep_partner(bid: BidFacts) -> Reason | None:
    alone = bid.alone
    is_rival = alone is not None and (not bid.passing or alone.loss < bid.passing.loss)
    if not alone or not is_rival or bid.made < STRONG - 0.1:
        return None
    is_tempting = (alone.made or 0) >= LONER_TEMPTS
    if is_tempting and not results.loner_can_gain(bid.view) and bid.we_need <= bid.march:
        need = counted_in_words(int(bid.we_need), "point")
        why = (
            f"{bid.have()}. Keep your partner: you need only {need}, so going alone gains nothing."
        )
        return Reason(Idea.NO_LONER_NEEDED, why)
    if bid.made < STRONG:
        return None
    if bid.depends_on(Change.NO_SCORE, alone) and bid.we_need < bid.lone_march:
        why = (
            f"{bid.have()}. At 0-0 you would go alone, "
            f"but you need only {NUMBERS[int(bid.we_need)]} points, so a loner is worth less."
        )
        return Reason(Idea.NO_LONER_NEEDED, why)
    if needs_all_five(bid.view.rules, alone=True):
        why = f"{bid.have()}. Keep your partner: alone you take all five {often(alone.march or 0)}"
        return Reason(Idea.KEEP_PARTNER, f"{why}, and fewer is a euchre.")
    if (alone.made or 0) < 0.8:
        return None
    marches, helped = alone.march or 0, bid.own.march or 0
    is_as_safe = (alone.made or 0) >= bid.made - 0.05
    if alone.is_close or (is_as_safe and helped < marches + 0.05):
        why = f"{bid.have()}. Keep your partner: alone you take all five {often(marches)}."
        return Reason(Idea.KEEP_PARTNER, why) if marches < 0.2 else None
    if helped < marches + 0.1 and not is_as_safe:
        why = f"alone, the call fails {often(alone.euchred or 0)}"
    else:
        why = f"together you take all five {often(helped)}, alone {often(marches)}"
    return Reason(
        Idea.KEEP_PARTNER, f"{bid.have()}. Keep your partner to cover your losers: {why}."
    )


def _other_suit(bid: BidFacts) -> Option | None:
    """The call in another suit that a player would think of: the one with the most trumps."""
    others = (o for o in bid.calls if o.move.suit != bid.suit and not o.move.alone)
    return max(others, key=lambda o: (bid.count(o.move.suit), -o.loss), default=None)


def _safer_than(bid: BidFacts, rival: Option) -> str:
    if bid.made < (rival.made or 0) + 0.02:
        return ""
    name, less = SUIT_NAMES[rival.move.suit], percent(rival.made or 0)
    return f"that call scores {percent(bid.made)} of the time, and {name} only {less}"


def _stuck(bid: BidFacts) -> Reason | None:
    if bid.view.named:
        return Reason(Idea.JOKER_IS_YOURS, f"You must call the suit you named. {bid.have()}.")
    if not bid.view.is_stuck or not (rival := _other_suit(bid)):
        return None
    if (count := bid.count(rival.move.suit)) < bid.count(bid.suit):
        against = f"no other suit gives you more than {NUMBERS[count]}"
    elif not (against := _safer_than(bid, rival)):
        price = "" if rival.is_close else cost(bid.view, rival, bid.own)
        against = f"with {SUIT_NAMES[rival.move.suit]} instead, {price}"
        against = against if price else f"you make it {often(bid.made)}"
    return Reason(Idea.STUCK_DEALER, f"As dealer you must call. {bid.have()}; {against}.")


def _which_suit(bid: BidFacts) -> Reason | None:
    rival = _other_suit(bid)
    if not rival or not bid.passing or rival.loss > bid.passing.loss or rival.is_close:
        return None
    if bid.count(rival.move.suit) < bid.count(bid.suit) or not (safer := _safer_than(bid, rival)):
        return None
    joint = (
        ". Length is not everything:" if bid.count(rival.move.suit) > bid.count(bid.suit) else ";"
    )
    return Reason(Idea.SUIT_WORTH_CALLING, f"{bid.have()}{joint} {safer}.")


def _for_the_score(bid: BidFacts) -> Reason | None:
    if not bid.passing:
        return None
    is_cause = bid.depends_on(Change.NO_SCORE, bid.passing)
    if bid.they_need == 1 and (is_cause or bid.made < SOUND):
        why = "They need just one point, so a euchre costs no more than letting them score"
        full = f"{why}. At 0-0 you would pass, but {_over_passing(bid)}."
        brief = f"{why}, and {_over_passing(bid)}."
        return Reason(Idea.NOTHING_TO_LOSE, full if is_cause and len(full) <= LONGEST else brief)
    if is_cause and bid.we_need == 1 and bid.made > bid.passing.scores + 0.05:
        why = f"One point wins you the game, and {_over_passing(bid)}. At 0-0 you would pass."
        return Reason(Idea.CALL_FOR_GAME, why)
    return None


def _next_or_cross(bid: BidFacts) -> Reason | None:
    view, turned = bid.view, bid.view.upcard.suit
    # With three trumps and a clear lead, the cards are reason enough.
    if not bid.passing or (bid.passing.loss > 0.5 and bid.count(bid.suit) > 2):
        return None
    if bid.shift(Change.OTHER_COLOUR_TURNED_DOWN, bid.passing) > -LARGE_SHIFT:
        return None
    is_thin = bid.made < SOUND and not bid.passing.is_close  # a tie needs the room
    thin = f"; if you pass, they score {often(bid.they_score(bid.passing))}" * is_thin
    colour = "red" if bid.suit in RED_SUITS else "black"
    jacks = sum(card.rank == "J" and card.is_trump(bid.suit) for card in (*view.cards, view.upcard))
    if bid.suit == SAME_COLOUR[turned] and not bid.is_dealing_side and jacks < 2:
        why = f"The dealer turned down {SUIT_NAMES[turned]}, so is unlikely to hold a {colour} jack"
        return Reason(Idea.CALL_NEXT, f"{bid.have()}. {why}{thin}.")
    if bid.suit != SAME_COLOUR[turned] and bid.seat is BiddingSeat.SECOND:
        why = (
            f"Your partner turned down {SUIT_NAMES[turned]}, so is likelier to hold {colour} cards"
        )
        return Reason(Idea.SWITCH_COLOUR, f"{bid.have()}. {why}{thin}.")
    return None


def _over_passing(bid: BidFacts) -> str:
    scores = f"calling scores {percent(bid.made)} of the time"
    if not bid.passing:
        return scores
    # At the last point, any score is all that counts, so a small gap is the whole reason.
    if bid.made > bid.passing.scores + (0.015 if bid.they_need == 1 else 0.05):
        return f"{scores}, passing only {percent(bid.passing.scores)}"
    price = cost(bid.view, bid.passing, bid.own)
    return f"if you pass, {price}" if price else scores


def _drawback(bid: BidFacts, passing: Option) -> str:
    """What costs a call the most, when it scores more often than a pass and is no better."""
    points = {
        "risks a euchre": (bid.own.ours.euchred - passing.ours.euchred) * bid.euchre,
        "cannot euchre them": passing.theirs.euchred * bid.euchre,
        "rules out your side's loner": passing.ours.lone_march * bid.lone_march,
    }
    drawback = max(points, key=points.__getitem__)
    return drawback if points[drawback] > 0 and bid.made > passing.scores else ""


def _on_the_cards(bid: BidFacts) -> Reason:
    view, have, upcard = bid.view, bid.have(), bid.view.upcard.label
    idea, odds = Idea.SUIT_WORTH_CALLING, _over_passing(bid)
    if bid.suit == NO_TRUMP:
        idea, have = Idea.HIGH_CARDS_NO_TRUMP, f"{have}, and nobody can trump your high cards"
    elif bid.taker == view.seat:
        idea = Idea.PICK_IT_UP
    elif bid.helps_dealer:
        idea, have = (
            Idea.STRONG_ENOUGH_TO_CALL,
            f"{have}, enough even if the dealer gets the {upcard}",
        )
    elif bid.taker is not None:
        idea, have = Idea.TRUMP_FOR_PARTNER, f"{have}, and your partner gains the {upcard}"
    if bid.made < SOUND and bid.passing:
        if (theirs := bid.they_score(bid.passing)) > 1 - bid.made + 0.1:
            odds = f"if you pass, they score {often(theirs)}"
        elif bid.made <= bid.passing.scores + 0.05:
            odds = "passing does no better"
        return Reason(Idea.RISKY_CALL, f"{bid.have()}. That is thin, but {odds}.")
    if bid.passing and bid.passing.is_tied and (drawback := _drawback(bid, bid.passing)):
        why = f"Calling scores more often but {drawback}, so passing is about as good."
        return Reason(idea, f"{bid.have()}. {why}", says_tie=True)
    for card in view.cards:
        if bid.depends_on(card, bid.passing):
            return Reason(idea, f"{have}. Without the {card.label} you would pass.")
    trumps = sum(card.is_trump(bid.suit) for card in cards_after(view, bid.own.move))
    if idea in (Idea.PICK_IT_UP, Idea.SUIT_WORTH_CALLING):
        if trumps > 3 and bid.made > STRONG:
            odds = f"that is plenty for three tricks: {odds}"
        elif trumps > 2:
            odds = f"that is usually enough for three tricks: {odds}"
        elif view.rules.has_partners:
            odds = f"count on your partner for a trick: {odds}"
    return Reason(idea, f"{have}. {sentence(odds)}")
