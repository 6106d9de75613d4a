"""Why to part with one card and keep another: as the discard, on a lost trick, or as a gift."""

from game.coach.evidence import Has
from game.coach.reasons.choice import Cause, Causes, Choice
from game.coach.reasons.reason import Idea
from game.engine.cards import without
from game.engine.public_state import Phase


def discards(choice: Choice) -> Causes:
    """Each `why` is a clause, to follow a word on the trick if there is one."""
    facts, card, other = choice.facts, choice.card, choice.other
    if choice.is_same_suit:
        if not choice.is_higher:
            yield _low_card(choice)
    elif other in facts.trumps:
        why = f"throw a {choice.suit} and keep every trump: even a small one may win a trick"
        # With only trumps left there is no void to prefer: any suit can be trumped.
        if facts.makes_a_void(card) and len(facts.side_cards) > 1 and len(choice.rest) > 1:
            why = f"keep every trump, and {_void(choice)}"
        yield Cause(Idea.KEEP_TRUMPS, why, "That wastes a trump, which could win a trick")
    elif card in facts.trumps:
        if facts.is_boss(other):
            why = f"spare a trump, and keep {choice.kept}, the top {choice.other_suit}"
            yield Cause(Idea.SPARE_SMALL_TRUMP, why, "That gives up a likely winner")
    else:
        yield from _between_suits(choice)


def _low_card(choice: Choice) -> Cause:
    facts, other, suit = choice.facts, choice.other, choice.suit
    verb = "play" if facts.view.trick and facts.can_follow else "throw"
    is_top = facts.is_boss(other) and other == facts.of_suit(facts.suit(other))[-1]
    hope = f"the top {suit} left" if is_top else "which has more chance later"
    if facts.view.phase is Phase.DISCARD:
        hope = "which is more likely to win a trick"
    why = f"{verb} a low {suit} and keep {choice.kept}, {hope}"
    idea = Idea.FOLLOW_LOW if verb == "play" else Idea.KEEP_BEST
    return Cause(idea, why, f"That wastes a higher {suit}, which might win later")


def _between_suits(choice: Choice) -> Causes:
    facts, card, other, kept = choice.facts, choice.card, choice.other, choice.kept
    suit, other_suit, theirs = choice.suit, choice.other_suit, facts.opponents
    loses = f"That leaves you weaker if {other_suit}s are led"
    if not facts.making and facts.is_void(facts.maker, card.suit):
        caller = choice.who(facts.maker)
        if not facts.is_void(facts.maker, other.suit) and not facts.is_boss(card):
            why = f"keep {_suit_kept(choice)}: {caller} has no {suit}s, but may have a {other_suit}"
            yield Cause(Idea.KEEP_RIGHT_SUIT, why, loses)
        elif not facts.is_void(facts.maker, other.suit) and len(theirs) == 1:
            why = f"keep {_suit_kept(choice)}: {caller} has no {suit}s, and so cannot lead one"
            yield Cause(Idea.KEEP_RIGHT_SUIT, why, loses)
    twins = [each for each in choice.rest if each in facts.side_winners and each.suit == card.suit]
    if twins and facts.view.trick and (not facts.making or twins[-1] in choice.tied):
        why = f"throw a spare {suit}: your {twins[-1].label} covers {suit}s, and {kept} may yet win"
        yield Cause(Idea.KEEP_RIGHT_SUIT, why, loses)
    voids = facts.makes_a_void(card) and not facts.makes_a_void(other) and len(choice.rest) > 1
    king = facts.of_suit(other.suit)[-1]
    is_lower = len(facts.above(card)) > len(facts.above(other))
    voids = voids and choice.allows(theirs, Has.SUIT, card.suit)
    if facts.is_boss(other) and is_lower and not voids:
        why = f"throw a loser and keep {kept}, the top {other_suit}"
        if facts.makes_a_void(other) and not facts.makes_a_void(card) and len(choice.rest) > 2:
            why += ": a winner is worth more than an empty suit"
        yield Cause(Idea.KEEP_BEST, why, "That gives up a likely winner")
    if voids:
        fault = f"That leaves you a {suit}, so you must follow that suit and cannot trump it"
        why = _void(choice)
        if facts.making and king != other and facts.is_boss(king) and not facts.view.trick:
            why += f", and {kept} may win after your {king.label}"
        yield Cause(Idea.MAKE_VOID, why, fault)
    if king in facts.guarded_cards and (king != other or facts.equals(other)):
        (left,) = without(facts.of_suit(other.suit), [other])
        why = f"keep both {other_suit}s: the low one can go under {choice.higher_than(king)}"
        fault = f"That leaves your {left.label} with no small {other_suit} to protect it"
        yield Cause(Idea.KEEP_GUARD, f"{why}, and your {king.label} may then win", fault)
    # Strength is not the cause if a card as strong as the kept one can be spared too.
    spare = [each for each in choice.tied if each != other and each in facts.side_cards]
    is_strength = all(len(facts.above(each)) > len(facts.above(other)) for each in spare)
    is_weaker = is_lower and card.height(facts.trump) <= other.height(facts.trump)
    if is_weaker and (is_strength or facts.length(card) == 1):
        yield _weaker_card(choice)
    is_longer = facts.length(other) > 2 or (king != other and facts.is_boss(king))
    if facts.trumps and facts.length(card) == 2 and is_longer and len(choice.rest) > 2:
        why = f"shorten your {suit}s: once the other one is gone, you can trump {suit}s"
        yield Cause(Idea.MAKE_VOID, why, "That leaves you further from emptying a suit")
    if facts.making and facts.length(other) > facts.length(card) and king != other:
        why = f"keep your {other_suit}s together: after your {king.label}, the next one may win too"
        yield Cause(Idea.SET_UP_SUIT, why, f"That gives up a {other_suit} that could win late on")
    if facts.length(card) > 1 == facts.length(other) and card != facts.of_suit(card.suit)[-1]:
        why = f"throw a spare {suit}, and keep {kept} in case {other_suit}s are led"
        yield Cause(Idea.KEEP_RIGHT_SUIT, why, "That leaves you nothing in that suit")
    if is_lower:
        yield _weaker_card(choice)
    if not facts.making:
        yield from _callers_suit(choice, loses)
    if (
        len(facts.out_in(card.suit, theirs)) > len(facts.out_in(other.suit, theirs))
        and facts.making
    ):
        why = f"keep {kept}: fewer {other_suit}s than {suit}s are out, so it is likelier to win"
        if choice.shows(theirs, Has.SUIT, card.suit):
            yield Cause(Idea.KEEP_RIGHT_SUIT, why, "That keeps a card that is more often beaten")
    # A lower card is not what covers its suit: the top one does.
    is_cover = facts.view.trick and other == king
    if is_cover and choice.partner and choice.shows(choice.partner, Has.SUIT, card.suit):
        why = f"leave {suit}s to your partner, who may hold one, and keep {kept}"
        yield Cause(Idea.KEEP_RIGHT_SUIT, f"{why} in case {other_suit}s are led", loses)
    is_low = all(c.height(facts.trump) < other.height(facts.trump) for c in (card, *spare))
    if is_low and not facts.is_boss(card):
        why = f"throw a lower card and keep {kept}, which has more chance later"
        yield Cause(Idea.KEEP_BEST, why, "That gives up a higher card than you need to")


def _suit_kept(choice: Choice) -> str:
    return f"your {choice.other_suit}s" if choice.facts.length(choice.other) > 1 else choice.kept


def _void(choice: Choice) -> str:
    return f"throw your only {choice.suit}: then you can trump {choice.suit}s"


def _weaker_card(choice: Choice) -> Cause:
    above, hope = choice.facts.above(choice.other), "fewer cards can beat"
    if len(above) == 1:
        hope = f"only {choice.unseen(above[0])} tops"
    why = f"throw the weaker card and keep {choice.kept}, which {hope}"
    return Cause(Idea.KEEP_BEST, why, "That gives up the card with more chance of a trick")


def _callers_suit(choice: Choice, fault: str) -> Causes:
    """On defence, keep the suit that the caller is more likely to be left with."""
    facts, mine, theirs = choice.facts, choice.suit, choice.other_suit
    caller = [facts.maker]
    cards, who = (choice.card, choice.other), choice.who(facts.maker)
    chance, other_chance = (choice.chance(caller, Has.SUIT, card.suit) for card in cards)
    # Among all seats: the caller's being out of a suit does not make its cards fewer.
    out, other_out = (sum(facts.suit(each) == card.suit for each in facts.out) for card in cards)
    if other_chance > chance + 0.05:
        clue = f"{who} is likelier to have a {theirs} than a {mine}"
        if out < other_out:
            clue = f"more {theirs}s than {mine}s are out, so {who} is likelier to have one"
        yield Cause(Idea.KEEP_RIGHT_SUIT, f"keep {_suit_kept(choice)}: {clue}", fault)
    if choice.partner and facts.is_void(facts.partner, choice.other.suit):
        why = f"keep {choice.kept}: your partner has no {theirs}s, so that suit is up to you"
        yield Cause(Idea.KEEP_RIGHT_SUIT, why, fault)


def gifts(choice: Choice) -> Causes:
    facts, card, other = choice.facts, choice.card, choice.other
    fault = "That keeps a stronger card, which is no use to you while you sit out"
    if facts.strength(card)[:2] <= facts.strength(other)[:2]:
        return
    if card in facts.trumps:
        best = "your highest" if card == facts.trumps[-1] else "a"
        why = f"a loner needs trumps above all, and you sit out, so give {best} trump"
        yield Cause(Idea.GIVE_BEST_CARD, why, fault)
    elif not facts.trumps and card.rank == facts.cards[-1].rank:
        why = "you have no trump to give, and your highest card is the likeliest to win a trick"
        yield Cause(Idea.GIVE_BEST_CARD, why, fault)
