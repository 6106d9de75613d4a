"""Phrases that reasons share."""

from collections.abc import Sequence

from game.engine.cards import NO_TRUMP, SUIT_NAMES, Card, Suit

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def percent(chance: float) -> str:
    """Never 0% or 100%, because the chances are estimates."""
    text = f"{chance:.0%}"
    return {"100%": "over 99%", "0%": "under 1%"}.get(text, text)


def listed(cards: Sequence[Card], joint: str = "and") -> str:
    *others, last = (card.label for card in cards)
    return f"{', '.join(others)} {joint} {last}" if others else last


def suit_word(card: Card, trump: Suit) -> str:
    """`club`, or `trump`."""
    return "trump" if card.is_trump(trump) else SUIT_NAMES[card.suit].removesuffix("s")


def holding(cards: Sequence[Card], trump: Suit, is_weak: bool = False) -> str:
    """What counts in a bid: `two trumps (J♦, 9♥) plus the A♣`."""
    only = "only " if is_weak else ""
    aces = [card for card in cards if card.rank == "A" and not card.is_trump(trump)]
    if trump == NO_TRUMP:
        high = aces + [card for card in cards if card.rank == "K"]
        return f"{only}the {listed(high)}" if high else "no ace or king"
    trumps = sorted((c for c in cards if c.is_trump(trump)), key=lambda c: -c.height(trump))
    if not trumps:
        return "no trumps"
    text = f"{only}{NUMBERS[len(trumps)]} trump{'s' * (len(trumps) > 1)}"
    text += f" ({', '.join(card.label for card in trumps)})"
    return f"{text} plus the {listed(aces)}" if aces else text
