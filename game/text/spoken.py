"""Cards and sentences as a screen reader should say them."""

import re

from game.engine.cards import JOKER, SUIT_NAMES, SUIT_SIGNS, Card, Suit

RANK_NAMES = dict(
    zip("789TJQKA", ("seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"), strict=True)
)
SIGN_NAMES = {sign: SUIT_NAMES[suit] for suit, sign in SUIT_SIGNS.items()}


def card_name(card: Card, trump: Suit = Suit.NONE) -> str:
    """As in "jack of hearts, right bower"."""
    if card == JOKER:
        return "joker, the highest trump"
    name = f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
    if side := bower(card, trump):
        return f"{name}, {side.lower()} bower"
    return f"{name}, trump" if card.suit == trump else name


def bower(card: Card, trump: Suit) -> str:
    return "Right" if card.is_right_bower(trump) else "Left" if card.is_left_bower(trump) else ""


def aloud(words: str) -> str:
    """With every card and suit sign spelt out."""
    words = re.sub(r"\b(10|[789JQKA])[♣♦♥♠]", lambda found: card_name(Card.parse(found[0])), words)
    words = re.sub(r"[♣♦♥♠] (?=Clubs|Diamonds|Hearts|Spades)", "", words)
    return re.sub(r"[♣♦♥♠]", lambda found: SIGN_NAMES[found[0]], words)


def sentences(*parts: str) -> str:
    """Those that are not empty, each with a stop at its end."""
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)
