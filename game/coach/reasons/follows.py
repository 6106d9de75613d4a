"""Why to play a card to a trick under way. Each reason holds for any legal card."""

from game.ai.book import following
from game.ai.book.play_facts import PlayFacts
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.wording import listed, suit_word
from game.engine.cards import NO_TRUMP, Card, without


def for_follow(facts: PlayFacts, card: Card) -> Reason | None:
    if card in facts.winning_cards:
        return _overtake(facts, card) if facts.partner_winning else _take(facts, card)
    if facts.partner_winning:
        return _leave_to_partner(facts, card)
    if facts.winning_cards:
        return _hold_back(facts, card)
    idea = Idea.FOLLOW_LOW if facts.can_follow else Idea.THROW_CARD_AWAY
    if facts.makes_a_void(card) and not facts.can_follow and len(facts.side_cards) > 1:
        idea = Idea.MAKE_VOID
    return _give_up(facts, card, idea, f"You cannot beat the {facts.best.card.label}")


def _give_up(facts: PlayFacts, card: Card, idea: Idea, because: str) -> Reason | None:
    how = _why_this_card(facts, card)
    return Reason(idea, f"{because}, so {how}.") if how else None


def _why_this_card(facts: PlayFacts, card: Card) -> str:
    """What makes this the card to give up; empty if nothing does."""
    suit = suit_word(card, facts.trump)
    if facts.can_follow or not facts.side_cards:
        same = (card, *facts.equals(card))
        if facts.legal[0] not in same:
            return ""
        top = facts.legal[-1]
        return (
            f"play a low {suit} and keep your {top.label}"
            if top not in same
            else f"any {suit} will do"
        )
    if card in facts.trumps:
        return ""
    if len(facts.side_cards) == 1:
        return "throw the one card that is not a trump"
    if facts.against_loner and facts.is_void(facts.maker, card.suit):
        return f"throw a {suit}: the loner has no {suit}s"
    winners = without(facts.side_winners, [card])
    if facts.is_boss(card):
        if twins := [other for other in winners if other.suit == card.suit]:
            return f"throw a spare {suit} and keep your {twins[-1].label}"
        if facts.losers:
            return ""
    if facts.makes_a_void(card):
        return f"throw your only {suit}: then you can trump {suit}s"
    if winners:
        return f"throw this and keep your {winners[-1].label}, which may win a trick"
    for king in facts.guarded_cards:
        if king.suit != card.suit:
            both = f"keep both {suit_word(king, facts.trump)}s"
            return (
                f"throw this and {both}: "
                f"your {king.label} may win once the {facts.above(king)[0].label} is gone"
            )
    best = min(reversed(facts.side_cards), key=lambda other: len(facts.above(other)))
    if len(facts.above(best)) < len(facts.above(card)):
        return f"throw this and keep your {best.label}, which has a better chance"
    if card.rank == facts.side_cards[0].rank:
        return "throw your lowest card" + " that is not a trump" * bool(facts.trumps)
    return ""


def _leave_to_partner(facts: PlayFacts, card: Card) -> Reason | None:
    best = facts.best.card
    if not facts.tops_suit(best) and facts.fits(following.save_the_stopper, card):
        *small, stopper = facts.trumps
        why = f"Keep your {listed(small)} for when the loner leads a high trump"
        return Reason(
            Idea.PROTECT_BEST_TRUMP, f"{why}, so that your {stopper.label} can stop the march."
        )
    partners = f"Your partner's {best.label}"
    because = f"{partners} is {'sure to win' if facts.is_sure(best) else 'winning so far'}"
    if (
        facts.winning_cards
        and not facts.can_follow
        and card in facts.side_cards
        and _why_this_card(facts, card)
    ):
        suit = suit_word(card, facts.trump)
        idea = Idea.DONT_TRUMP_PARTNERS_ACE if best.rank == "A" else Idea.DONT_TRUMP_PARTNER
        why = f"{because}, so save your {listed(facts.trumps)} and throw"
        if facts.makes_a_void(card):
            return Reason(idea, f"{why} your only {suit}: then you can trump {suit}s.")
        return Reason(idea, f"{why} a {suit}.")
    if facts.is_sure(best):
        return _give_up(facts, card, Idea.PARTNER_HAS_IT, because)
    if facts.fits(following.leave_it_to_partner, card):
        because = f"Any card that beats your partner's {best.label} would beat yours too"
        return _give_up(facts, card, Idea.DONT_OVERTAKE_PARTNER, because)
    return _give_up(facts, card, Idea.PARTNER_IS_WINNING, because)


def _overtake(facts: PlayFacts, card: Card) -> Reason | None:
    best = facts.best.card
    is_least = facts.winning_cards == facts.legal and card == facts.legal[0]
    if not facts.is_sure(best) and not (is_least and facts.tops_suit(best)):
        risk = f"Your partner's {best.label} could still be beaten"
        if facts.is_sure(card):
            return Reason(Idea.MAKE_SURE_OF_TRICK, f"{risk}, but no opponent can beat this.")
        if not facts.can_follow and card.is_trump(facts.trump) != best.is_trump(facts.trump):
            return Reason(
                Idea.HELP_PARTNER, f"{risk}, so trump it: only a higher trump beats this."
            )
        if len(facts.above(card, facts.opponents_behind)) < len(
            facts.above(best, facts.opponents_behind)
        ):
            return Reason(Idea.HELP_PARTNER, f"{risk}, and this is harder to beat.")
    if is_least:
        why = f"Every card that you may play beats your partner's {best.label}, so use the lowest."
        return Reason(Idea.OVERTAKE_CHEAPLY, why)
    winners = without((*facts.side_winners, *facts.boss_trumps), [card])
    if winners and facts.is_sure(card):
        why = f"Taking the trick from your partner lets you lead your {winners[-1].label} next."
        return Reason(Idea.TAKE_LEAD, why)
    return None


def _take(facts: PlayFacts, card: Card) -> Reason | None:
    best, suit = facts.best.card.label, suit_word(card, facts.trump)
    is_lowest = card == facts.winning_cards[0]
    is_cheap = is_lowest or facts.winning_cards[0] in facts.equals(card)
    opening, link = f"It beats the {best}", ", and" if facts.can_follow else ":"
    if not facts.can_follow:
        verb = "beat" if facts.best.card.is_trump(facts.trump) else "trump"
        opening = (
            f"You have no {suit_word(facts.view.trick[0].card, facts.trump)}s, so {verb} the {best}"
        )
    if (
        facts.is_sure(card)
        and (is_cheap or facts.opponents_behind)
        and (settles := _what_it_settles(facts))
    ):
        return Reason(
            Idea.TAKE_TRICK_THAT_COUNTS, f"No opponent can beat it, and this trick {settles}."
        )
    if not facts.opponents_behind:
        if not is_cheap:
            return None
        if is_lowest and len(facts.winning_cards) > 1:
            why = (
                f"No opponent plays after you, and it is your lowest {suit} that beats the {best}."
            )
            return Reason(Idea.WIN_CHEAPLY, why)
        return Reason(Idea.TAKE_TRICK, f"{opening}{link} no opponent plays after you.")
    if facts.is_sure(card):
        idea = (
            Idea.TAKE_TRICK if facts.can_follow else Idea.TRUMP_IT if is_cheap else Idea.TRUMP_HIGH
        )
        return Reason(idea, f"{opening}{link} no opponent after you can beat this.")
    if not facts.can_follow:
        if not is_cheap:
            return Reason(
                Idea.TRUMP_HIGH,
                f"{opening}; this is harder to beat than your {facts.winning_cards[0].label}.",
            )
        if card != facts.trumps[-1]:
            return Reason(
                Idea.TRUMP_LOW,
                f"{opening}; use a small trump and keep your {facts.trumps[-1].label}.",
            )
        return Reason(Idea.TRUMP_IT, f"{opening}: only a higher trump beats this.")
    if facts.tops_suit(card):
        return Reason(Idea.TAKE_IT_WHILE_YOU_CAN, f"{opening}, and they need a trump to beat it.")
    other = "" if card in facts.trumps or facts.trump == NO_TRUMP else " or a trump"
    return Reason(
        Idea.MAKE_THEM_PAY, f"{opening}, and they must spend a higher {suit}{other} to win."
    )


def _what_it_settles(facts: PlayFacts) -> str:
    """What your side's winning this trick would settle."""
    if facts.tricks_needed == 1:
        return "is the third that the call needs" if facts.making else "euchres them"
    if not facts.making and not facts.won and facts.tricks_needed > facts.tricks_left:
        return "stops their march"
    return "stops the loner's march" if facts.against_loner and not facts.won else ""


def _hold_back(facts: PlayFacts, card: Card) -> Reason | None:
    """Why to play low when you could beat the best card so far."""
    top = facts.winning_cards[-1]
    if facts.fits(following.duck_for_the_euchre, card):
        why = f"You need both tricks and your {top.label} is sure of one"
        return Reason(Idea.PLAY_FOR_BOTH_TRICKS, f"{why}, so leave this one to your partner.")
    if not _why_this_card(facts, card):
        return None
    if facts.partner_behind and _partner_may_win(facts):
        why = f"Your partner plays after you and may win this trick, so save your {top.label}"
        if facts.makes_a_void(card) and not facts.can_follow:
            return Reason(
                Idea.GIVE_PARTNER_CHANCE,
                f"{why} and throw your only {suit_word(card, facts.trump)}.",
            )
        return Reason(Idea.GIVE_PARTNER_CHANCE, f"{why}.")
    if not facts.is_sure(top):
        why = f"An opponent after you could still beat your {top.label}, so save it for later."
        return Reason(Idea.HOLD_BACK, why)
    if top in facts.boss_trumps and card in facts.losers:
        why = (
            f"No opponent can beat your {top.label}, "
            "so it can wait while you get rid of a weak card."
        )
        return Reason(Idea.KEEP_SURE_TRICK, why)
    return None


def _partner_may_win(facts: PlayFacts) -> bool:
    assert facts.partner is not None
    cards = facts.out_in(facts.led, [facts.partner]) + facts.out_in(facts.trump, [facts.partner])
    return any(card.beats(facts.best.card, facts.trump) for card in cards)
