"""Which card to part with before play: the discard, and the card for a lone partner."""

from game.ai.book.advice import convention
from game.ai.book.play_facts import PlayFacts
from game.engine.cards import Card, Cards, Suit


def spare_card(cards: Cards, trump: Suit) -> Card:
    """The card that a hand of six misses least. Bidding counts on this discard too."""
    side = [card for card in cards if not card.is_trump(trump)]
    if not side:
        return min(cards, key=lambda card: card.height(trump))
    can_trump = len(side) < len(cards)

    def importance(card: Card) -> tuple[bool, bool, bool, int, str]:
        ranks = [other.rank for other in side if other.suit == card.suit]
        voids = can_trump and len(ranks) == 1
        return card.rank == "A", not voids, "A" in ranks, card.height(trump), card.suit

    return min(side, key=importance)


def _spare(facts: PlayFacts) -> Card:
    return spare_card(facts.cards, facts.trump)


@convention("Keep your trumps", "You keep five trumps, so the {card} is the card to spare.")
def keep_five_trumps(facts: PlayFacts) -> Card | None:
    return _spare(facts) if len(facts.side_cards) <= 1 else None


@convention("Shed to a void", "Without the {card} you have none of its suit, and can trump it.")
def shed_to_a_void(facts: PlayFacts) -> Card | None:
    card = _spare(facts)
    return card if facts.length(card) == 1 and facts.trumps else None


@convention("Keep your best", "Keep your trumps and your best side cards; the {card} does least.")
def discard_low(facts: PlayFacts) -> Card:
    return _spare(facts)


@convention("Keep your aces", "With no trump, aces and their suits win; the {card} does least.")
def keep_aces(facts: PlayFacts) -> Card:
    return _spare(facts)


NO_TRUMP_DISCARDS = (keep_aces,)
DISCARDS = (keep_five_trumps, shed_to_a_void, discard_low)


# Partner's best: which card to pass to the loner


@convention("Your best trump", "A loner needs trumps above all, and the {card} is your highest.")
def give_trump(facts: PlayFacts) -> Card | None:
    return facts.trumps[-1] if facts.trumps else None


@convention("Your best side card", "You have no trump to give, and nothing higher than the {card}.")
def give_side_card(facts: PlayFacts) -> Card:
    return facts.cards[-1]


GIFTS = (give_trump, give_side_card)
