"""What the coach counts, beyond the book's reading of the table."""

from game.ai.book.advice import CardRule
from game.ai.book.reading import PlayFacts
from game.engine.cards import Card


def equals(table: PlayFacts, card: Card) -> list[Card]:
    """Your other cards of its suit with no card between that could still matter."""
    live = [*table.out, *(play.card for play in table.view.trick)]
    heights = [c.height(table.trump) for c in live if table.suit(c) == table.suit(card)]

    def place(mine: Card) -> int:
        return sum(height > mine.height(table.trump) for height in heights)

    return [c for c in table.of_suit(table.suit(card)) if c != card and place(c) == place(card)]


def picks(rule: CardRule, table: PlayFacts, card: Card) -> bool:
    """Whether one of the book's conventions picks this card, or its equal."""
    return rule.pick(table) in (card, *equals(table, card))


def makes_a_void(table: PlayFacts, card: Card) -> bool:
    """Whether parting with it lets you trump its suit."""
    return bool(table.trumps) and card in table.side_cards and table.length(card) == 1


def guarded(table: PlayFacts) -> list[Card]:
    """Side cards that one card out can beat, with just one smaller to play under that card."""
    return [
        card
        for card in table.side_cards
        if table.length(card) == 2
        and card == table.of_suit(card.suit)[-1]
        and len(table.above(card)) == 1
        and table.tricks_left > 2
    ]
