"""Why to put a card away, or to give it to a loner."""

from game.ai.book.reading import PlayFacts
from game.coach.reasons.counting import makes_a_void
from game.coach.reasons.words import Reason, kind, listed
from game.engine.cards import Card, without


def for_discard(table: PlayFacts, card: Card) -> Reason | None:
    suit = kind(card, table.trump)
    if card in table.trumps:
        if card != table.trumps[0] or table.losers:
            return None
        if not table.side_cards:
            return Reason("Spare a small trump", "All six are trumps, and it is your lowest trump.")
        why = (
            "It is your lowest trump, "
            f"and no opponent can top your {listed(table.side_cards)} without trumping."
        )
        return Reason("Spare a small trump", why)
    if len(table.side_cards) == 1:
        return Reason("Keep your trumps", "It is the one card that is not a trump.")
    if card.rank == "A" and table.losers:
        return None
    if makes_a_void(table, card):
        why = f"It is your only {suit}: once it is gone, you can trump {suit}s."
        return Reason("Make a void", why)
    mine = table.of_suit(card.suit)
    if aces := [other for other in without(table.side_cards, [card]) if other.rank == "A"]:
        why = f"It is less likely to win a trick than your {listed(aces)}"
        if card == mine[0] and card.rank != "A":
            return Reason("Keep your best", f"{why}, and it is your lowest {suit}.")
    if card.rank == table.side_cards[0].rank:
        why = "It is your lowest card" + " that is not a trump" * bool(table.trumps)
        return Reason("Keep your best", f"{why}, so you are unlikely to miss it.")
    if table.trumps and len(mine) == 2 and card == mine[0]:
        why = f"That leaves you one {suit}, and once it is played you can trump {suit}s."
        return Reason("Work towards a void", why)
    return None


def for_gift(table: PlayFacts, card: Card) -> Reason | None:
    if card in table.trumps:
        best = "your highest trump" if card == table.trumps[-1] else "a trump"
        return Reason("Give a trump", f"A loner needs trumps above all, and it is {best}.")
    if not table.trumps and card.rank == table.cards[-1].rank:
        return Reason(
            "Give your best card", "You have no trump to give, and this is your highest card."
        )
    if card.rank == "A":
        return Reason(
            "Give an ace", "Only a trump beats this ace, so it may win the loner a trick."
        )
    return None
