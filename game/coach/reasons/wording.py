"""Phrases that reasons share."""

from collections.abc import Sequence
from enum import IntEnum

from game.engine.cards import JOKER, NO_TRUMP, SINGULAR_SUIT_NAMES, Card, Suit
from game.text.phrases import NUMBERS, capitalised, counted_in_words, listed

LARGER = {12: "twelve", 15: "fifteen", 20: "twenty", 30: "thirty", 50: "fifty"}
# The chances that are easy to picture, as so many times in so many.
FRACTIONS = (
    *((1, n) for n in (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50)),
    *((n - 1, n) for n in (3, 4, 5, 6, 8, 10)),
    *((2, 5), (3, 5), (3, 10), (7, 10)),
)


def percent(chance: float) -> str:
    """Never 0% or 100%, because the chances are estimates."""
    text = f"{chance:.0%}"
    return {"100%": "over 99%", "0%": "under 1%"}.get(text, text)


def _fraction(chance: float) -> tuple[str, str] | None:
    times, of = min(FRACTIONS, key=lambda pair: abs(pair[0] / pair[1] - chance))
    if abs(times / of - chance) > min(0.025, chance / 4, (1 - chance) / 4):
        return None
    return NUMBERS[times], LARGER.get(of) or NUMBERS[of]


def often(chance: float) -> str:
    """`one time in three`, or a percentage if no simple fraction is near."""
    if not 0.005 < chance < 0.995:
        return "almost never" if chance < 0.5 else "almost always"
    if not (fraction := _fraction(chance)):
        return f"{percent(chance)} of the time"
    times, of = fraction
    return f"{times} time{'s' * (times != 'one')} in {of}"


def contrast(chance: float, other: float) -> str:
    """`one time in three, not one in ten`. Fractions would blur a small gap."""
    fraction = _fraction(other)
    is_plain = abs(chance - other) > max(0.05, min(chance, other) / 4)
    if fraction and _fraction(chance) not in (None, fraction) and is_plain:
        return f"{often(chance)}, not {' in '.join(fraction)}"
    if not 0.005 < other < 0.995:  # "not over 99%" would read as a limit
        return f"{percent(chance)} of the time instead of {often(other)}"
    return f"{percent(chance)} of the time, not {percent(other)}"


def sentence(words: str) -> str:
    return f"{capitalised(words)}."


def listed_cards(cards: Sequence[Card], joint: str = "and") -> str:
    return listed([card.label for card in cards], joint)


def suit_word(card: Card, trump: Suit) -> str:
    """`club`, or `trump`."""
    return "trump" if card.is_trump(trump) else SINGULAR_SUIT_NAMES[card.suit]


class Detail(IntEnum):
    """How much is said of a hand. Each adds to the one before."""

    COUNT = 0
    BOWERS = 1
    ACES = 2


def holding(
    cards: Sequence[Card], trump: Suit, is_weak: bool = False, detail: Detail = Detail.ACES
) -> str:
    """What counts in a bid: `three trumps with the left bower (J♦), plus the A♣`."""
    only = "only " if is_weak else ""
    aces = [card for card in cards if card.rank == "A" and not card.is_trump(trump)]
    if trump == NO_TRUMP:
        high = aces + [card for card in cards if card.rank == "K"]
        return f"{only}the {listed_cards(high)}" if high else "no ace or king"
    trumps = sorted((c for c in cards if c.is_trump(trump)), key=lambda c: -c.height(trump))
    if not trumps:
        return "no trump at all"
    text = f"{only * (len(trumps) < 3)}{counted_in_words(len(trumps), 'trump')}"
    # A beginner miscounts the left bower, so it is named however short the room.
    if detail is Detail.COUNT and not any(card.is_left_bower(trump) for card in trumps):
        return text
    bowers = [card for card in trumps if card.rank == "J"]
    joint = " with" if len(trumps) > 1 else ","
    if len(bowers) == 2:
        text += " with both bowers" if len(trumps) > 2 else ", both bowers"
    elif bowers and JOKER not in trumps:
        is_right = bowers[0].suit == trump
        text += f"{joint} the {'right bower' if is_right else f'left bower ({bowers[0].label})'}"
    elif is_weak and len(trumps) > 1 and JOKER not in trumps:
        text += " and no bower"
    else:
        text += f" ({', '.join(card.label for card in trumps)})"
    return f"{text}, plus the {listed_cards(aces)}" if aces and detail is Detail.ACES else text
