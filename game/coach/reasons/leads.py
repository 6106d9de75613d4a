"""Why to lead a card. Each reason stands on its own tests, so it holds for any legal lead."""

from game.ai.book import leading
from game.ai.book.play_facts import PlayFacts
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.wording import listed, suit_word
from game.engine.cards import NO_TRUMP, Card, without


def for_lead(facts: PlayFacts, card: Card) -> Reason | None:
    if facts.trump == NO_TRUMP:
        return _without_trump(facts, card)
    if card in facts.trumps:
        return _top_trump(facts, card) if facts.is_boss(card) else _lesser_trump(facts, card)
    return _winner(facts, card) if facts.is_boss(card) else _loser(facts, card)


def _without_trump(facts: PlayFacts, card: Card) -> Reason | None:
    suit = suit_word(card, facts.trump)
    if facts.is_boss(card):
        why = f"No opponent can have a higher {suit}, and with no trump they cannot beat it."
        return Reason(Idea.TAKE_WINNERS, why)
    if others := without(facts.of_suit(card.suit), [card]):
        why = f"It may drive out a higher {suit}, so that your {others[-1].label} can win later."
        return Reason(Idea.SET_UP_SUIT, why)
    if card.rank != facts.cards[-1].rank and not facts.side_winners:
        why = f"You have no sure winner, so lead low and keep your {facts.cards[-1].label}."
        return Reason(Idea.KEEP_HIGH_CARDS, why)
    return None


def _top_trump(facts: PlayFacts, card: Card) -> Reason:
    if not facts.their_trumps:
        why = "No opponent has a trump left, so they cannot beat it"
        return Reason(Idea.RUN_TRUMPS, f"{why}, and may throw away a card that they need.")
    who = "Your partner called" if facts.partner_called else "You called"
    why = f"{who}, and no opponent can beat it" if facts.making else "No opponent can beat it"
    if facts.side_winners:
        ace = facts.side_winners[-1].label
        return Reason(Idea.DRAW_TRUMP, f"{why}: pull their trumps before you lead your {ace}.")
    return Reason(Idea.DRAW_TRUMP, f"{why}: any opponent who has a trump must give one up.")


def _lesser_trump(facts: PlayFacts, card: Card) -> Reason | None:
    top, others = facts.trumps[-1], without(facts.trumps, [card])
    if facts.partner_called and not facts.is_void(facts.partner, facts.trump):
        why = "Your partner called, so is likely to have high trumps"
        return Reason(
            Idea.LEAD_TRUMP_TO_PARTNER, f"{why}; this helps to pull the opponents' trumps."
        )
    if facts.fits(leading.low_to_partners_trump, card):
        why = f"Your partner picked up the {facts.view.upcard.label}, which beats all your trumps"
        return Reason(Idea.LEAD_TO_PARTNERS_TRUMP, f"{why}, so a small one is enough.")
    if others and len(facts.above(card)) > len(facts.above(top)):
        why = f"A small trump may drive out a higher one, and you keep your {top.label} for later."
        return Reason(Idea.LEAD_SMALL_TRUMP, why)
    if others:
        why = (
            f"It wins or it drives out a higher trump, and you still have your {others[-1].label}."
        )
        return Reason(Idea.FORCE_OUT_HIGH_TRUMP, why)
    if facts.side_winners:
        why = (
            "Even if it loses, "
            f"it pulls trumps that could beat your {facts.side_winners[-1].label}."
        )
        return Reason(Idea.CLEAR_WAY, why)
    return None


def _winner(facts: PlayFacts, card: Card) -> Reason:
    suit = suit_word(card, facts.trump)
    top = f"No opponent can have a higher {suit}"
    if not facts.their_trumps:
        return Reason(Idea.SURE_WINNER, f"{top} or a trump, so they cannot beat it.")
    if facts.can_be_trumped(card):
        why = f"An opponent has no {suit}s, but must use up a trump to beat it."
        return Reason(Idea.MAKE_THEM_TRUMP, why)
    others = [other for other in facts.side_winners if other.suit != card.suit]
    if facts.against_loner and not facts.won and others:
        why = (
            "Lead one winner now, or the loner may make you "
            f"guess whether to keep it or your {others[-1].label}."
        )
        return Reason(Idea.LEAD_ONE_OF_TWO_WINNERS, why)
    if not facts.making and not facts.times_led(card.suit):
        why = f"{top}, so lead it now, before they run out of {suit}s and can trump it."
        return Reason(Idea.LEAD_WINNER_EARLY, why)
    keep = ", and you save your trumps for later" if len(facts.trumps) > 1 else ""
    return Reason(Idea.LEAD_WINNER, f"{top}, so they need a trump to beat it{keep}.")


def _loser(facts: PlayFacts, card: Card) -> Reason | None:
    suit = suit_word(card, facts.trump)
    winners = [other for other in facts.side_winners if other.suit != card.suit]
    if facts.against_loner and not facts.won and len({other.suit for other in winners}) == 1:
        why = (
            f"Keep your {winners[-1].label} back: it may stop the loner's march on the last trick."
        )
        return Reason(Idea.KEEP_WINNER_FOR_LONER, why)
    if facts.is_void(facts.partner, card.suit) and not facts.is_void(facts.partner, facts.trump):
        why = f"Your partner has no {suit}s, and so may be able to trump it."
        return Reason(Idea.LEAD_TO_PARTNERS_VOID, why)
    if facts.tricks_left == 2 and facts.boss_trumps:
        why = f"No opponent can beat your {facts.trumps[-1].label}, so it can wait"
        return Reason(Idea.KEEP_SURE_TRICK, f"{why} for the last trick.")
    if facts.makes_a_void(card) and facts.tricks_left > 2:
        return Reason(
            Idea.MAKE_VOID, f"It is your only {suit}: once it is gone, you can trump {suit}s."
        )
    if facts.can_be_trumped(card):
        why = f"An opponent has no {suit}s, so this may make them use up a trump."
        return Reason(Idea.MAKE_THEM_TRUMP, why)
    return _quiet_lead(facts, card)


def _quiet_lead(facts: PlayFacts, card: Card) -> Reason | None:
    suit, above = suit_word(card, facts.trump), facts.above(card)
    others = without(facts.of_suit(card.suit), [card])
    if others and len(above) == 1 and facts.above(others[-1]) == above:
        why = f"It may drive out the {above[0].label}, the only higher {suit} they can have"
        return Reason(Idea.SET_UP_WINNER, f"{why}, so that your {others[-1].label} can win later.")
    if facts.trumps and not facts.making:
        why = "Leading trump tends to help the side that called"
        return Reason(
            Idea.DONT_LEAD_THEIR_TRUMP, f"{why}, so keep your {listed(facts.trumps)} back."
        )
    if facts.trumps:
        why = f"Lead a {suit} and keep your {listed(facts.trumps)} back, to trump a later trick."
        return Reason(Idea.SAVE_TRUMPS if len(facts.trumps) > 1 else Idea.SAVE_TRUMP, why)
    if len(above) == 1:
        why = f"The {above[0].label} is the only higher {suit} they can have"
        return Reason(Idea.FAIR_CHANCE, f"{why}, so this may win, or drive that card out.")
    best = min(reversed(facts.cards), key=lambda other: len(facts.above(other)))
    if len(facts.above(best)) < len(above):
        why = f"Lead a card that is unlikely to win anyway, and keep your {best.label} for later."
        return Reason(Idea.KEEP_BEST_CARD, why)
    if facts.partner is not None:
        why = (
            f"You have no trump and no sure winner, so lead a {suit} and hope your partner can win."
        )
        return Reason(Idea.LEAVE_IT_TO_PARTNER, why)
    why = f"You have no trump and no sure winner, and this may drive out a higher {suit}."
    return Reason(Idea.MAKE_THEM_PAY, why)
