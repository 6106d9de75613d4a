"""Why to lead one side suit and not another. The likeliest cause comes first."""

from game.ai.book.play_facts import PlayFacts
from game.coach.evidence import Has
from game.coach.reasons.choice import Cause, Causes, Choice
from game.coach.reasons.reason import Idea
from game.engine.cards import SAME_COLOUR


def between_suits(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    suit, other_suit, theirs = choice.suit, choice.other_suit, facts.opponents
    is_winner, other_wins = facts.is_boss(card), facts.is_boss(other)
    if facts.against_loner and not facts.won:
        yield from _against_a_loner(choice)
    known = choice.trumpers(other, theirs)
    if known and not choice.trumpers(card, theirs):
        why = (
            f"{choice.who(known[0])} has no {other_suit}s and could trump {kept}, so lead a {suit}"
        )
        yield Cause(Idea.AVOID_THEIR_VOID, why, "That offers them a trick with any trump")
    if is_winner and not other_wins:
        fault = f"That could lose to {choice.higher_than(other)}, when you hold a winner"
        if not facts.their_trumps:
            why = (
                f"no opponent can beat it, so take this trick before you risk the lead with {kept}"
            )
            yield Cause(Idea.LEAD_WINNER, why, fault)
        if known := choice.trumpers(card, theirs):
            why = f"this is the top {suit}, so {choice.who(known[0])} must spend a trump to beat it"
            yield Cause(Idea.MAKE_THEM_TRUMP, why, fault)
        if facts.making or facts.times_led(card.suit):
            why = f"lead your top {suit} first: {kept} could lose to {choice.higher_than(other)}"
            yield Cause(Idea.LEAD_WINNER, why, "That may give up the lead while you hold a winner")
        why = f"lead your top {suit} now: the longer you wait, the likelier it is to be trumped"
        yield Cause(Idea.LEAD_WINNER, why, fault)
    yield from to_partners_void(choice, "That misses a chance for your partner to trump")
    at_risk = facts.their_trumps and choice.allows(theirs, Has.TRUMP_FOR, other.suit)
    if other_wins and not is_winner and at_risk:
        why = f"{kept} could be trumped now, so keep it until trumps are gone, and lead a loser"
        if facts.length(other) > 2:
            why = f"you hold many {other_suit}s, so they may have none: {why}"
        elif facts.times_led(other.suit):
            why = f"{other_suit}s have been led before: {why}"
        elif facts.making and facts.trumps:
            why = f"your side can still draw their trumps: {why}"
        yield Cause(Idea.KEEP_BEST, why, "That risks a winner while they may still trump it")
    if (known := choice.trumpers(card, theirs)) and not choice.trumpers(other, theirs):
        why = f"{choice.who(known[0])} has no {suit}s, so this may cost them a trump"
        if facts.partner is not None and known[0] == facts.view.next_active(facts.me):
            why += " before your partner plays"
        yield Cause(Idea.MAKE_THEM_TRUMP, why, "That lets them keep their trumps")
    yield from _quiet_lead(choice)
    if is_winner and other_wins:
        yield from _between_winners(choice)


def _between_winners(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    suit, theirs, both = choice.suit, facts.opponents, f"this and {kept} are both top cards"
    out, other_out = (len(facts.out_in(each.suit, theirs)) for each in (card, other))
    is_safer = choice.is_more_often_trumped(other, than=card)
    if is_safer and choice.shows(theirs, Has.TRUMP_FOR, other.suit):
        why = f"{both}, but they could trump {kept} now, so keep it for later"
        yield Cause(Idea.AVOID_THEIR_VOID, why, "That risks a winner while they may still trump it")
    if not is_safer and facts.their_trumps and choice.shows(theirs, Has.TRUMP_FOR, card.suit):
        why = f"{both}, but this may cost them a trump, and you keep {kept} for later"
        yield Cause(Idea.MAKE_THEM_TRUMP, why, "That lets them keep their trumps")
    if choice.partner and out < other_out and choice.shows(choice.partner, Has.NONE_OF, card.suit):
        why = f"{both}, but your partner may have no {suit}s, and can then throw a weak card"
        yield Cause(
            Idea.LEAD_WINNER, why, "That gives your partner less chance to throw a weak card"
        )


def _against_a_loner(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    winners = {each.suit for each in facts.side_winners}
    if facts.is_boss(card) and len(winners) > 1 and not facts.is_boss(other):
        why = (
            "you have winners in two suits: lead one now, or you must guess which to keep for last"
        )
        yield Cause(Idea.LEAD_ONE_OF_TWO_WINNERS, why, "That may force you to throw a winner away")
    if winners == {other.suit} and facts.is_boss(other):
        why = f"keep {kept} back: it may stop the loner's march on the last trick"
        yield Cause(Idea.KEEP_WINNER_FOR_LONER, why, "That uses up your best hope for the end")


def _can_use_a_void(choice: Choice) -> bool:
    """The suit must come round again, while you hold a trump that would not win anyway."""
    facts = choice.facts
    keeps_a_trump = (facts.making or len(facts.trumps) > 1) and facts.trumps != facts.boss_trumps
    return keeps_a_trump and len(facts.out_in(choice.card.suit, facts.opponents)) > 2


def _quiet_lead(choice: Choice) -> Causes:
    """Two side suits, and nothing known that makes either of them urgent."""
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    suit, other_suit, theirs = choice.suit, choice.other_suit, facts.opponents
    above, other_above = len(facts.above(card)), len(facts.above(other))
    voids = facts.makes_a_void(card) and not facts.makes_a_void(other) and len(choice.rest) > 1
    out, other_out = (len(facts.out_in(each.suit, theirs)) for each in (card, other))
    at_risk = facts.their_trumps and choice.allows(theirs, Has.TRUMP_FOR, other.suit)
    at_risk = at_risk and not choice.is_more_often_trumped(card, than=other)
    # Counting the higher cards misleads where the bids or the play show who holds them.
    wins_more = choice.is_more_often_topped(other, than=card)
    if at_risk and other_out == 1 < min(out, len(theirs)):
        why = f"only one {other_suit} is still out, so they could trump {kept}: lead a {suit}"
        yield Cause(Idea.AVOID_THEIR_VOID, why, "That suit is more easily trumped")
    if voids and above and _can_use_a_void(choice):
        why = f"lead your only {suit}: then you can trump {suit}s"
        yield Cause(Idea.MAKE_VOID, why, "That misses a chance to empty a suit")
    top = next((each for each in reversed(choice.rest) if facts.suit(each) == card.suit), None)
    if top and above == len(facts.above(top)) == 1:
        why = f"this may drive out {choice.higher_than(top)}, and then your {top.label} is the top"
        yield Cause(Idea.SET_UP_SUIT, f"{why} {suit}", "That does nothing to set up a winner")
    if other_above == 1 < above and not wins_more:
        why = f"lead a loser and keep {kept}, which only {choice.higher_than(other)} tops"
        why += ": it may win later if another player leads the suit"
        if other != facts.of_suit(other.suit)[-1]:
            why = f"keep your {other_suit}s: they may win later if another player leads the suit"
        yield Cause(Idea.KEEP_BEST, why, "That throws away a card with a fair chance")
    if (king := facts.of_suit(other.suit)[-1]) in facts.guarded_cards and king != other:
        why = f"leave {other_suit}s alone: {kept} can go under {choice.higher_than(king)}"
        fault = f"That leaves your {king.label} with no small {other_suit} to protect it"
        yield Cause(Idea.KEEP_GUARD, f"{why}, and your {king.label} may then win", fault)
    if out > other_out and at_risk:
        why = f"more {suit}s than {other_suit}s are out, so they are less likely to trump this suit"
        is_plain = facts.making and above <= other_above  # a defender may want a short suit led
        if is_plain or choice.shows(theirs, Has.TRUMP_FOR, other.suit):
            yield Cause(Idea.AVOID_THEIR_VOID, why, "That suit is more easily trumped")
    if above and out < other_out and choice.shows(choice.partner, Has.TRUMP_FOR, card.suit):
        idea, fewer = Idea.LET_PARTNER_TRUMP, f"fewer {suit}s than {other_suit}s are out"
        if card.suit == SAME_COLOUR.get(facts.trump) and not facts.view.tricks:
            idea, fewer = Idea.LEAD_NEXT, f"{suit}s are a card short, as their jack is a trump"
        why = f"{fewer}, so your partner is likelier to trump this"
        yield Cause(idea, why, "That gives your partner less chance to trump")
    if above < other_above and not choice.is_more_often_topped(card, than=other):
        why = f"fewer cards can beat this than {kept}, so it may win or force out a high card"
        yield Cause(Idea.LEAD_HIGH, why, "That may let them win the trick cheaply")
    if above > other_above > 0 and not wins_more:
        why = f"lead a loser and keep {kept}, which fewer cards can beat"
        yield Cause(Idea.KEEP_BEST, why, "That gives up the card with more chance of a trick")
    if wins_more and choice.shows(theirs, Has.HIGHER_THAN, other):
        why = f"they are likelier to hold a higher {other_suit} than a higher {suit}"
        why = f"lead a {suit}: {why}, so this has more chance than {kept}"
        yield Cause(Idea.PLAY_THE_ODDS, why, "That card is more often beaten")


def to_partners_void(choice: Choice, fault: str) -> Causes:
    facts, card, suit = choice.facts, choice.card, choice.suit
    yield from _through_maker(choice, fault)
    if facts.is_boss(card) or not choice.allows(choice.partner, Has.TRUMP_FOR, card.suit):
        return
    if choice.trumpers(card, choice.partner):
        why = f"your partner has no {suit}s, and so may be able to trump this"
        yield Cause(Idea.LEAD_TO_PARTNERS_VOID, why, fault)
    elif facts.view.tricks and choice.shows(choice.partner, Has.TRUMP_FOR, card.suit):
        thrown = [t for t in facts.view.tricks if facts.suit(t[0].card) != card.suit]
        if any(
            p.seat == facts.partner and facts.suit(p.card) == card.suit for t in thrown for p in t
        ):
            why = f"your partner threw a {suit} earlier, so may have none left and trump this"
            yield Cause(Idea.LEAD_TO_PARTNERS_VOID, why, fault)


def _through_maker(choice: Choice, fault: str) -> Causes:
    facts, card, suit = choice.facts, choice.card, choice.suit
    if not is_through_maker(facts) or facts.is_boss(card):
        return
    caller = choice.who(facts.maker)
    if choice.trumpers(card, [facts.maker]):
        why = f"{caller} has no {suit}s and must play before your partner"
    elif choice.shows([facts.maker], Has.TRUMP_FOR, card.suit):
        why = f"{caller} may have no {suit}s, and must play before your partner"
    else:
        return
    if choice.shows(choice.partner, Has.TRUMP_FOR, card.suit):
        yield Cause(Idea.LEAD_THROUGH_MAKER, f"{why}, who may then overtrump", fault)


def is_through_maker(facts: PlayFacts) -> bool:
    """Whether the caller plays straight after this lead, and so before your partner."""
    is_next = facts.view.next_active(facts.me) == facts.maker
    return is_next and not facts.making and facts.partner is not None
