"""Why to lead one card and not another. The likeliest cause comes first."""

from game.ai.book.play_facts import PlayFacts
from game.coach.evidence import Has
from game.coach.reasons.choice import Cause, Causes, Choice
from game.coach.reasons.reason import Idea
from game.coach.reasons.side_leads import between_suits, is_through_maker, to_partners_void


def leads(choice: Choice) -> Causes:
    trumps = choice.facts.trumps
    if choice.is_same_suit:
        return _high_card(choice) if choice.is_higher else _low_card(choice)
    if cause := _under_a_winner(choice):
        return iter([cause])
    if choice.card in trumps:
        return _trump(choice)
    return _not_trump(choice) if choice.other in trumps else between_suits(choice)


def _under_a_winner(choice: Choice) -> Cause | None:
    """If the top card of its suit is a good lead, the other card's fault is only to be low."""
    facts, other = choice.facts, choice.other
    top = facts.of_suit(facts.suit(other))[-1]
    if top not in choice.tied or top not in facts.side_winners or facts.is_boss(other):
        return None
    if facts.of_suit(facts.suit(choice.card))[-1] in facts.side_winners:
        return None
    why = f"do not lead low from under your {top.label}: that may give them a cheap trick"
    return Cause(Idea.DONT_LEAD_UNDER_WINNER, why, "That may let them win the trick cheaply")


def _partner_chose_trump(facts: PlayFacts) -> bool:
    """A stuck dealer's call promises nothing."""
    chose = facts.partner_called and not facts.caller_was_stuck
    return chose and not facts.is_void(facts.partner, facts.trump)


def _high_card(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    fault = "That may let them win the trick cheaply"
    between = [each for each in facts.above(other) if card.beats(each, facts.trump)]
    if not between:
        if facts.is_boss(card) and facts.above(other, choice.partner):
            why = f"lead high to keep the lead: your partner might have to overtake {kept}"
            yield Cause(Idea.LEAD_HIGH, why, "That may leave your partner with an awkward lead")
    elif not facts.is_boss(card):
        why = f"lead high: {choice.unseen(between[-1])} could beat {kept}, but not this"
        yield Cause(Idea.LEAD_HIGH, why, fault)
    elif card in facts.trumps:
        why = f"this draws trump and keeps the lead, while {kept} could lose to"
        higher = choice.higher_than(other)
        fault = f"That could lose to {higher}, and give up the lead"
        yield Cause(Idea.DRAW_TRUMP, f"{why} {higher}", fault)
    else:
        why = f"lead your top {choice.suit} first: {kept} could lose to {choice.higher_than(other)}"
        yield Cause(Idea.LEAD_WINNER, why, fault)


def _low_card(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    fault = f"That spends your high {choice.suit} too soon"
    if card in facts.trumps:
        clash = "That may spend two of your side's high trumps on one trick"
        if _partner_chose_trump(facts) and facts.above(card, choice.partner):
            why = f"your partner called and may win this, so lead a small trump and save {kept}"
            yield Cause(Idea.LEAD_TRUMP_TO_PARTNER, why, clash)
        if facts.partner_has_upcard and facts.view.upcard.beats(card, facts.trump):
            why = f"your partner picked up the {facts.view.upcard.label}, so lead a small trump"
            yield Cause(Idea.LEAD_TRUMP_TO_PARTNER, f"{why} and save {kept}", clash)
    if not facts.is_boss(other):
        why = (
            f"{kept} could lose to {choice.higher_than(other)}, so lead low to drive that out first"
        )
        yield Cause(Idea.LEAD_LOW, why, fault)
    if card in facts.trumps:
        why = f"a small trump draws theirs too, and you keep {kept} to win the lead back"
        yield Cause(Idea.LEAD_LOW, why, fault)
    if facts.their_trumps:
        why = f"they may trump a {choice.suit}, so risk the low one and keep {kept} for later"
        yield Cause(Idea.LEAD_LOW, why, fault)


def _trump(choice: Choice) -> Causes:
    """A trump, against a card of another suit."""
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    theirs, is_winner = facts.opponents, facts.is_boss(other)
    fault = f"That could lose to {choice.higher_than(other)}, and give up the lead"
    if facts.is_boss(card) and facts.tricks_needed == 1:
        settles = "makes your side's call" if facts.making else "euchres them"
        if not choice.evidence or not choice.evidence.is_for_the_march:
            why = f"no opponent can beat it, and this trick {settles}"
            yield Cause(Idea.TAKE_TRICK_THAT_COUNTS, why, "That puts off a trick that you need")
    has_trump = facts.their_trumps and choice.allows(theirs, Has.SUIT, facts.trump)
    winners = [other] if is_winner else [c for c in facts.side_winners if c not in choice.tied]
    if has_trump and winners and not facts.making:
        pulls = f"it pulls trumps that could take your {winners[-1].label}"
        exposed = "That leaves their trumps in, while you have a winner to protect"
        if is_through_maker(facts) and choice.allows(choice.partner, Has.SUIT, facts.trump):
            why = f"lead trump through the caller, who must play before your partner: {pulls}"
            yield Cause(Idea.LEAD_THROUGH_MAKER, why, exposed)
        yield Cause(Idea.DRAW_TRUMP, f"defenders seldom lead trump, but here {pulls}", exposed)
    # A lost trick ends a march, so where the gain is in marches, losing this one is no plan.
    for_march = facts.making and bool(choice.evidence and choice.evidence.is_for_the_march)
    even = "" if facts.is_boss(card) or for_march else "even if this loses, "
    if has_trump and is_winner:
        why = f"draw trump first: {even}it pulls trumps that could take {kept}"
        yield Cause(Idea.DRAW_TRUMP, why, "That may be trumped while they still hold trumps")
    if has_trump and _partner_chose_trump(facts):
        why = "your partner called, so lead trump: it draws the opponents' trumps"
        fault = "That leaves the opponents their trumps, to use on your side's winners"
        yield Cause(Idea.LEAD_TRUMP_TO_PARTNER, f"{why} before they can use them", fault)
    if facts.is_boss(card) and not is_winner and (not has_trump or facts.tricks_left == 2):
        why = f"lead the sure winner first: they may throw away the {choice.other_suit} that beats"
        yield Cause(Idea.RUN_TRUMPS, f"{why} {kept}", fault)
    if not has_trump:
        if not is_winner:
            why = (
                f"lead trump first: a player with none may throw away the {choice.other_suit} that"
            )
            yield Cause(Idea.RUN_TRUMPS, f"{why} beats {kept}", fault)
        return
    if winners:
        fault = "That leaves the opponents their trumps, to use on your side's winners"
        why = f"draw trump first: {even}it pulls trumps that could take"
        yield Cause(Idea.DRAW_TRUMP, f"{why} your {winners[-1].label}", fault)
    if facts.is_boss(card):
        why = f"this wins for sure and draws their trumps, while {kept} could lose the lead"
        yield Cause(Idea.DRAW_TRUMP, why, fault)
    if has_trump and facts.partner_called and choice.shows(choice.partner, Has.TWO_OF, facts.trump):
        why = "your partner chose this suit and may be long in it, so lead trump: it draws"
        yield Cause(Idea.LEAD_TRUMP_TO_PARTNER, f"{why} the opponents' trumps", fault)
    if for_march and not is_winner:
        yield from _trump_for_a_march(choice, fault)
    best = next((each for each in reversed(choice.rest) if each in facts.trumps), None)
    if best and len(facts.above(best)) == 1 and not for_march:
        why = (
            f"this may drive out {choice.higher_than(best)}, and then your {best.label} is the top"
        )
        yield Cause(Idea.DRAW_TRUMP, f"{why} trump", fault)
    has_hopes = any(len(facts.above(each)) < 2 for each in facts.side_cards)
    if facts.making and not for_march and (has_hopes or not choice.evidence):
        why = "your side called, so draw trump even if this loses: it protects your other cards"
        yield Cause(Idea.DRAW_TRUMP, why, fault)
    is_high = len(facts.above(card)) < len(facts.their_trumps)
    if is_high and choice.shows(theirs, Has.TRUMP_FOR, other.suit):
        why = (
            f"they could trump {kept} cheaply, but it takes {choice.higher_than(card)} to beat this"
        )
        yield Cause(Idea.LEAD_HIGH, why, "That may let them win with a small trump")


def _trump_for_a_march(choice: Choice, fault: str) -> Causes:
    """The side card must win too, and the layouts say what a trump lead does for it."""
    theirs, plan = choice.facts.opponents, "play for all five tricks, and lead trump first"
    if choice.shows(theirs, Has.TRUMP_FOR, choice.other.suit):
        why = f"{plan}: they could trump {choice.kept} now"
        yield Cause(Idea.DRAW_TRUMP, why, "That may be trumped while they still hold trumps")
    if choice.shows(theirs, Has.SUIT, choice.other.suit):
        why = f"{plan}: they may throw away the {choice.other_suit} that beats {choice.kept}"
        yield Cause(Idea.RUN_TRUMPS, why, fault)


def _not_trump(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    suit, theirs, is_winner = choice.suit, facts.opponents, facts.is_boss(card)
    fault = "That spends a trump that could win a later trick"
    if not facts.their_trumps:
        why = f"they have no trumps left to draw, so keep {kept} to win a later trick"
        yield Cause(Idea.SAVE_TRUMP, why, "That spends a trump with none of theirs left to pull")
    # If every side suit is as good a lead, nothing about this one is the cause.
    other_suits = {each.suit for each in facts.side_cards} - {card.suit}
    if not other_suits or other_suits - {facts.suit(each) for each in choice.tied}:
        yield from to_partners_void(choice, fault)
    if is_winner and (known := choice.trumpers(card, theirs)):
        why = f"{choice.who(known[0])} has no {suit}s and must spend a trump to win, while you keep"
        yield Cause(Idea.MAKE_THEM_TRUMP, f"{why} {kept}", fault)
    if other in facts.boss_trumps and facts.tricks_left == 2:
        why = f"{kept} will win a trick whenever you play it, so try the {suit} first"
        yield Cause(Idea.KEEP_SURE_TRICK, why, "That leaves your weaker card for the last trick")
    if not facts.making:
        fault = "That draws your own side's trumps, which helps the makers"
        if is_winner and not facts.times_led(card.suit):
            why = "leading trump usually helps the side that called,"
            why += f" so lead your top {suit} before they can trump it"
            yield Cause(Idea.LEAD_WINNER, why, fault)
        why = f"leading trump usually helps the side that called, so keep {kept} for later"
        yield Cause(Idea.DONT_LEAD_THEIR_TRUMP, why, fault)
    if not facts.is_boss(other):
        why = f"keep {kept} to trump with: if you lead it, it could lose to"
        why += f" {choice.higher_than(other)}"
        if is_winner:
            yield Cause(Idea.LEAD_WINNER, f"lead your top {suit}, and {why}", fault)
        yield Cause(Idea.SAVE_TRUMP, f"lead a {suit}, and {why}", fault)
    if choice.shows(choice.partner, Has.SUIT, facts.trump):
        why = f"a trump lead would draw your partner's trumps too, so lead a {suit} and keep {kept}"
        if facts.making and facts.side_cards == facts.losers == (card,):
            why = "lead your one loser while your partner may still have a trump for it: "
            why += "a trump lead would draw your partner's trumps too"
        yield Cause(Idea.SAVE_TRUMP, why, "That may spend two of your side's trumps on one trick")
    lead = f"your top {suit}" if is_winner else f"a {suit}"
    why = f"lead {lead} now, while you still have {kept} to win the lead back"
    yield Cause(Idea.SAVE_TRUMP, why, "That spends a trump that you may need to regain the lead")
