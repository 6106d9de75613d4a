"""Why to play a card to a trick under way. Each reason holds for any legal card."""

from game.ai.book import following
from game.ai.book.reading import PlayFacts
from game.coach.reasons.counting import equals, guarded, makes_a_void, picks
from game.coach.reasons.words import Reason, kind, listed
from game.engine.cards import NO_TRUMP, Card, without


def for_follow(table: PlayFacts, card: Card) -> Reason | None:
    if card in table.takers:
        return _overtake(table, card) if table.partner_winning else _take(table, card)
    if table.partner_winning:
        return _leave_to_partner(table, card)
    if table.takers:
        return _hold_back(table, card)
    title = "Follow low" if table.can_follow else "Throw a card away"
    if makes_a_void(table, card) and not table.can_follow and len(table.side_cards) > 1:
        title = "Make a void"
    return _so_spare(table, card, title, f"You cannot beat the {table.best.card.label}")


def _so_spare(table: PlayFacts, card: Card, title: str, because: str) -> Reason | None:
    how = _sparing(table, card)
    return Reason(title, f"{because}, so {how}.") if how else None


def _sparing(table: PlayFacts, card: Card) -> str:
    """What makes this the card to give up; empty if nothing does."""
    suit = kind(card, table.trump)
    if table.can_follow or not table.side_cards:
        same = (card, *equals(table, card))
        if table.legal[0] not in same:
            return ""
        top = table.legal[-1]
        return (
            f"play a low {suit} and keep your {top.label}"
            if top not in same
            else f"any {suit} will do"
        )
    if card in table.trumps:
        return ""
    if len(table.side_cards) == 1:
        return "throw the one card that is not a trump"
    if table.against_loner and table.is_void(table.maker, card.suit):
        return f"throw a {suit}: the loner has no {suit}s"
    winners = without(table.side_winners, [card])
    if table.is_boss(card):
        if twins := [other for other in winners if other.suit == card.suit]:
            return f"throw a spare {suit} and keep your {twins[-1].label}"
        if table.losers:
            return ""
    if makes_a_void(table, card):
        return f"throw your only {suit}: then you can trump {suit}s"
    if winners:
        return f"throw this and keep your {winners[-1].label}, which may win a trick"
    for king in guarded(table):
        if king.suit != card.suit:
            both = f"keep both {kind(king, table.trump)}s"
            return (
                f"throw this and {both}: "
                f"your {king.label} may win once the {table.above(king)[0].label} is gone"
            )
    best = min(reversed(table.side_cards), key=lambda other: len(table.above(other)))
    if len(table.above(best)) < len(table.above(card)):
        return f"throw this and keep your {best.label}, which has a better chance"
    if card.rank == table.side_cards[0].rank:
        return "throw your lowest card" + " that is not a trump" * bool(table.trumps)
    return ""


def _leave_to_partner(table: PlayFacts, card: Card) -> Reason | None:
    best = table.best.card
    if not table.holds(best) and picks(following.save_the_stopper, table, card):
        *small, stopper = table.trumps
        why = f"Keep your {listed(small)} for when the loner leads a high trump"
        return Reason(
            "Protect your best trump", f"{why}, so that your {stopper.label} can stop the march."
        )
    partners = f"Your partner's {best.label}"
    because = f"{partners} is {'sure to win' if table.is_sure(best) else 'winning so far'}"
    if table.takers and not table.can_follow and card in table.side_cards and _sparing(table, card):
        suit, title = (
            kind(card, table.trump),
            "Don't trump your partner" + "'s ace" * (best.rank == "A"),
        )
        why = f"{because}, so save your {listed(table.trumps)} and throw"
        if makes_a_void(table, card):
            return Reason(title, f"{why} your only {suit}: then you can trump {suit}s.")
        return Reason(title, f"{why} a {suit}.")
    if table.is_sure(best):
        return _so_spare(table, card, "Your partner has it", because)
    if picks(following.leave_it_to_partner, table, card):
        because = f"Any card that beats your partner's {best.label} would beat yours too"
        return _so_spare(table, card, "Don't overtake your partner", because)
    return _so_spare(table, card, "Your partner is winning", because)


def _overtake(table: PlayFacts, card: Card) -> Reason | None:
    best = table.best.card
    is_least = table.takers == table.legal and card == table.legal[0]
    if not table.is_sure(best) and not (is_least and table.holds(best)):
        risk = f"Your partner's {best.label} could still be beaten"
        if table.is_sure(card):
            return Reason("Make sure of the trick", f"{risk}, but no opponent can beat this.")
        if not table.can_follow and card.is_trump(table.trump) != best.is_trump(table.trump):
            return Reason(
                "Help your partner", f"{risk}, so trump it: only a higher trump beats this."
            )
        if len(table.above(card, table.behind)) < len(table.above(best, table.behind)):
            return Reason("Help your partner", f"{risk}, and this is harder to beat.")
    if is_least:
        why = f"Every card that you may play beats your partner's {best.label}, so use the lowest."
        return Reason("Overtake cheaply", why)
    winners = without((*table.side_winners, *table.boss_trumps), [card])
    if winners and table.is_sure(card):
        why = f"Taking the trick from your partner lets you lead your {winners[-1].label} next."
        return Reason("Take the lead", why)
    return None


def _take(table: PlayFacts, card: Card) -> Reason | None:
    best, suit = table.best.card.label, kind(card, table.trump)
    is_lowest = card == table.takers[0]
    is_cheap = is_lowest or table.takers[0] in equals(table, card)
    opening, link = f"It beats the {best}", ", and" if table.can_follow else ":"
    if not table.can_follow:
        verb = "beat" if table.best.card.is_trump(table.trump) else "trump"
        opening = (
            f"You have no {kind(table.view.trick[0].card, table.trump)}s, so {verb} the {best}"
        )
    if table.is_sure(card) and (is_cheap or table.behind) and (prize := _prize(table)):
        return Reason(
            "Take the trick that counts", f"No opponent can beat it, and this trick {prize}."
        )
    if not table.behind:
        if not is_cheap:
            return None
        if is_lowest and len(table.takers) > 1:
            why = (
                f"No opponent plays after you, and it is your lowest {suit} that beats the {best}."
            )
            return Reason("Win cheaply", why)
        return Reason("Take the trick", f"{opening}{link} no opponent plays after you.")
    if table.is_sure(card):
        title = "Take the trick" if table.can_follow else "Trump it" if is_cheap else "Trump high"
        return Reason(title, f"{opening}{link} no opponent after you can beat this.")
    if not table.can_follow:
        if not is_cheap:
            return Reason(
                "Trump high",
                f"{opening}; this is harder to beat than your {table.takers[0].label}.",
            )
        if card != table.trumps[-1]:
            return Reason(
                "Trump low", f"{opening}; use a small trump and keep your {table.trumps[-1].label}."
            )
        return Reason("Trump it", f"{opening}: only a higher trump beats this.")
    if table.holds(card):
        return Reason("Take it while you can", f"{opening}, and they need a trump to beat it.")
    other = "" if card in table.trumps or table.trump == NO_TRUMP else " or a trump"
    return Reason("Make them pay", f"{opening}, and they must spend a higher {suit}{other} to win.")


def _prize(table: PlayFacts) -> str:
    """What your side's winning this trick would settle."""
    if table.needed == 1:
        return "is the third that the call needs" if table.making else "euchres them"
    if not table.making and not table.won and table.needed > table.tricks_left:
        return "stops their march"
    return "stops the loner's march" if table.against_loner and not table.won else ""


def _hold_back(table: PlayFacts, card: Card) -> Reason | None:
    """You could go ahead, and do not."""
    top = table.takers[-1]
    if picks(following.duck_for_the_euchre, table, card):
        why = f"You need both tricks and your {top.label} is sure of one"
        return Reason("Play for both tricks", f"{why}, so leave this one to your partner.")
    if not _sparing(table, card):
        return None
    if table.partner_behind and _partner_may_win(table):
        why = f"Your partner plays after you and may win this trick, so save your {top.label}"
        if makes_a_void(table, card) and not table.can_follow:
            return Reason(
                "Give your partner a chance",
                f"{why} and throw your only {kind(card, table.trump)}.",
            )
        return Reason("Give your partner a chance", f"{why}.")
    if not table.is_sure(top):
        why = f"An opponent after you could still beat your {top.label}, so save it for later."
        return Reason("Hold back", why)
    if top in table.boss_trumps and card in table.losers:
        why = (
            f"No opponent can beat your {top.label}, "
            "so it can wait while you get rid of a weak card."
        )
        return Reason("Keep the sure trick", why)
    return None


def _partner_may_win(table: PlayFacts) -> bool:
    assert table.partner is not None
    cards = table.out_in(table.led, [table.partner]) + table.out_in(table.trump, [table.partner])
    return any(card.beats(table.best.card, table.trump) for card in cards)
