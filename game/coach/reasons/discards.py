"""Why to put a card away, or to give it to a loner."""

from game.ai.book.play_facts import PlayFacts
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.wording import listed, suit_word
from game.engine.cards import Card, without


def for_discard(facts: PlayFacts, card: Card) -> Reason | None:
    suit = suit_word(card, facts.trump)
    if card in facts.trumps:
        if card != facts.trumps[0] or facts.losers:
            return None
        if not facts.side_cards:
            return Reason(
                Idea.SPARE_SMALL_TRUMP, "All six are trumps, and it is your lowest trump."
            )
        why = (
            "It is your lowest trump, "
            f"and no opponent can top your {listed(facts.side_cards)} without trumping."
        )
        return Reason(Idea.SPARE_SMALL_TRUMP, why)
    if len(facts.side_cards) == 1:
        return Reason(Idea.KEEP_TRUMPS, "It is the one card that is not a trump.")
    if card.rank == "A" and facts.losers:
        return None
    if facts.makes_a_void(card):
        why = f"It is your only {suit}: once it is gone, you can trump {suit}s."
        return Reason(Idea.MAKE_VOID, why)
    mine = facts.of_suit(card.suit)
    if aces := [other for other in without(facts.side_cards, [card]) if other.rank == "A"]:
        why = f"It is less likely to win a trick than your {listed(aces)}"
        if card == mine[0] and card.rank != "A":
            return Reason(Idea.KEEP_BEST, f"{why}, and it is your lowest {suit}.")
    if card.rank == facts.side_cards[0].rank:
        why = "It is your lowest card" + " that is not a trump" * bool(facts.trumps)
        return Reason(Idea.KEEP_BEST, f"{why}, so you are unlikely to miss it.")
    if facts.trumps and len(mine) == 2 and card == mine[0]:
        why = f"That leaves you one {suit}, and once it is played you can trump {suit}s."
        return Reason(Idea.WORK_TOWARDS_VOID, why)
    return None


def for_gift(facts: PlayFacts, card: Card) -> Reason | None:
    if card in facts.trumps:
        best = "your highest trump" if card == facts.trumps[-1] else "a trump"
        return Reason(Idea.GIVE_TRUMP, f"A loner needs trumps above all, and it is {best}.")
    if not facts.trumps and card.rank == facts.cards[-1].rank:
        return Reason(
            Idea.GIVE_BEST_CARD, "You have no trump to give, and this is your highest card."
        )
    if card.rank == "A":
        return Reason(
            Idea.GIVE_ACE, "Only a trump beats this ace, so it may win the loner a trick."
        )
    return None
