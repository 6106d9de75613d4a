"""Partner's best: which card to pass to the loner."""

from game.ai.book.advice import convention
from game.ai.book.reading import PlayFacts
from game.engine.cards import Card


@convention("Your best trump", "A loner needs trumps above all, and the {card} is your highest.")
def give_trump(table: PlayFacts) -> Card | None:
    return table.trumps[-1] if table.trumps else None


@convention("Your best side card", "You have no trump to give, and nothing higher than the {card}.")
def give_side_card(table: PlayFacts) -> Card:
    return table.cards[-1]


GIFTS = (give_trump, give_side_card)
