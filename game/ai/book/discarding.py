"""Which of the six cards to put away after the pick-up or partner's gift."""

from game.ai.book.advice import convention
from game.ai.book.reading import PlayFacts
from game.engine.cards import Card, Cards, Suit


def spare_card(cards: Cards, trump: Suit) -> Card:
    """The card that a hand of six misses least. Bidding counts on this discard too."""
    side = [card for card in cards if not card.is_trump(trump)]
    if not side:
        return min(cards, key=lambda card: card.height(trump))
    can_trump = len(side) < len(cards)

    def worth(card: Card) -> tuple[bool, bool, bool, int, str]:
        ranks = [other.rank for other in side if other.suit == card.suit]
        voids = can_trump and len(ranks) == 1
        return card.rank == "A", not voids, "A" in ranks, card.height(trump), card.suit

    return min(side, key=worth)


def _spare(table: PlayFacts) -> Card:
    return spare_card(table.cards, table.trump)


@convention("Keep your trumps", "You keep five trumps, so the {card} is the card to spare.")
def keep_five_trumps(table: PlayFacts) -> Card | None:
    return _spare(table) if len(table.side_cards) <= 1 else None


@convention("Shed to a void", "Without the {card} you have none of its suit, and can trump it.")
def shed_to_a_void(table: PlayFacts) -> Card | None:
    card = _spare(table)
    return card if table.length(card) == 1 and table.trumps else None


@convention("Keep your best", "Keep your trumps and your best side cards; the {card} does least.")
def discard_low(table: PlayFacts) -> Card:
    return _spare(table)


@convention("Keep your aces", "With no trump, aces and their suits win; the {card} does least.")
def keep_aces(table: PlayFacts) -> Card:
    return _spare(table)


NO_TRUMP_DISCARDS = (keep_aces,)
DISCARDS = (keep_five_trumps, shed_to_a_void, discard_low)
