"""Why to lead a card. Each reason stands on its own tests, so it holds for any legal lead."""

from game.ai.book import leading
from game.ai.book.reading import PlayFacts
from game.coach.reasons.counting import makes_a_void, picks
from game.coach.reasons.words import Reason, kind, listed
from game.engine.cards import NO_TRUMP, Card, without


def for_lead(table: PlayFacts, card: Card) -> Reason | None:
    if table.trump == NO_TRUMP:
        return _without_trump(table, card)
    if card in table.trumps:
        return _top_trump(table, card) if table.is_boss(card) else _lesser_trump(table, card)
    return _winner(table, card) if table.is_boss(card) else _loser(table, card)


def _without_trump(table: PlayFacts, card: Card) -> Reason | None:
    suit = kind(card, table.trump)
    if table.is_boss(card):
        why = f"No opponent can have a higher {suit}, and with no trump they cannot beat it."
        return Reason("Take your winners", why)
    if others := without(table.of_suit(card.suit), [card]):
        why = f"It may drive out a higher {suit}, so that your {others[-1].label} can win later."
        return Reason("Set up your suit", why)
    if card.rank != table.cards[-1].rank and not table.side_winners:
        why = f"You have no sure winner, so lead low and keep your {table.cards[-1].label}."
        return Reason("Keep your high cards", why)
    return None


def _top_trump(table: PlayFacts, card: Card) -> Reason:
    if not table.their_trumps:
        why = "No opponent has a trump left, so they cannot beat it"
        return Reason("Run your trumps", f"{why}, and may throw away a card that they need.")
    who = "Your partner called" if table.partner_called else "You called"
    why = f"{who}, and no opponent can beat it" if table.making else "No opponent can beat it"
    if table.side_winners:
        ace = table.side_winners[-1].label
        return Reason("Draw trump", f"{why}: pull their trumps before you lead your {ace}.")
    return Reason("Draw trump", f"{why}: any opponent who has a trump must give one up.")


def _lesser_trump(table: PlayFacts, card: Card) -> Reason | None:
    top, others = table.trumps[-1], without(table.trumps, [card])
    if table.partner_called and not table.is_void(table.partner, table.trump):
        why = "Your partner called, so is likely to have high trumps"
        return Reason(
            "Lead trump to your partner", f"{why}; this helps to pull the opponents' trumps."
        )
    if picks(leading.low_to_partners_trump, table, card):
        why = f"Your partner picked up the {table.view.upcard.label}, which beats all your trumps"
        return Reason("Lead to your partner's trump", f"{why}, so a small one is enough.")
    if others and len(table.above(card)) > len(table.above(top)):
        why = f"A small trump may drive out a higher one, and you keep your {top.label} for later."
        return Reason("Lead a small trump", why)
    if others:
        why = (
            f"It wins or it drives out a higher trump, and you still have your {others[-1].label}."
        )
        return Reason("Force out a high trump", why)
    if table.side_winners:
        why = (
            "Even if it loses, "
            f"it pulls trumps that could beat your {table.side_winners[-1].label}."
        )
        return Reason("Clear the way", why)
    return None


def _winner(table: PlayFacts, card: Card) -> Reason:
    suit = kind(card, table.trump)
    top = f"No opponent can have a higher {suit}"
    if not table.their_trumps:
        return Reason("A sure winner", f"{top} or a trump, so they cannot beat it.")
    if table.can_be_trumped(card):
        why = f"An opponent has no {suit}s, but must use up a trump to beat it."
        return Reason("Make them trump", why)
    others = [other for other in table.side_winners if other.suit != card.suit]
    if table.against_loner and not table.won and others:
        why = (
            "Lead one winner now, or the loner may make you "
            f"guess whether to keep it or your {others[-1].label}."
        )
        return Reason("Lead one of two winners", why)
    if not table.making and not table.times_led(card.suit):
        why = f"{top}, so lead it now, before they run out of {suit}s and can trump it."
        return Reason("Lead a winner early", why)
    keep = ", and you save your trumps for later" if len(table.trumps) > 1 else ""
    return Reason("Lead a winner", f"{top}, so they need a trump to beat it{keep}.")


def _loser(table: PlayFacts, card: Card) -> Reason | None:
    suit = kind(card, table.trump)
    winners = [other for other in table.side_winners if other.suit != card.suit]
    if table.against_loner and not table.won and len({other.suit for other in winners}) == 1:
        why = (
            f"Keep your {winners[-1].label} back: it may stop the loner's march on the last trick."
        )
        return Reason("Keep your winner for the loner", why)
    if table.is_void(table.partner, card.suit) and not table.is_void(table.partner, table.trump):
        why = f"Your partner has no {suit}s, and so may be able to trump it."
        return Reason("Lead to your partner's void", why)
    if table.tricks_left == 2 and table.boss_trumps:
        why = f"No opponent can beat your {table.trumps[-1].label}, so it can wait"
        return Reason("Keep the sure trick", f"{why} for the last trick.")
    if makes_a_void(table, card) and table.tricks_left > 2:
        return Reason(
            "Make a void", f"It is your only {suit}: once it is gone, you can trump {suit}s."
        )
    if table.can_be_trumped(card):
        why = f"An opponent has no {suit}s, so this may make them use up a trump."
        return Reason("Make them trump", why)
    return _quiet_lead(table, card)


def _quiet_lead(table: PlayFacts, card: Card) -> Reason | None:
    suit, above = kind(card, table.trump), table.above(card)
    others = without(table.of_suit(card.suit), [card])
    if others and len(above) == 1 and table.above(others[-1]) == above:
        why = f"It may drive out the {above[0].label}, the only higher {suit} they can have"
        return Reason("Set up a winner", f"{why}, so that your {others[-1].label} can win later.")
    if table.trumps and not table.making:
        why = "Leading trump tends to help the side that called"
        return Reason("Don't lead their trump", f"{why}, so keep your {listed(table.trumps)} back.")
    if table.trumps:
        why = f"Lead a {suit} and keep your {listed(table.trumps)} back, to trump a later trick."
        return Reason("Save your trump" + "s" * (len(table.trumps) > 1), why)
    if len(above) == 1:
        why = f"The {above[0].label} is the only higher {suit} they can have"
        return Reason("A fair chance", f"{why}, so this may win, or drive that card out.")
    best = min(reversed(table.cards), key=lambda other: len(table.above(other)))
    if len(table.above(best)) < len(above):
        why = f"Lead a card that is unlikely to win anyway, and keep your {best.label} for later."
        return Reason("Keep your best card", why)
    if table.partner is not None:
        why = (
            f"You have no trump and no sure winner, so lead a {suit} and hope your partner can win."
        )
        return Reason("Leave it to your partner", why)
    why = f"You have no trump and no sure winner, and this may drive out a higher {suit}."
    return Reason("Make them pay", why)
