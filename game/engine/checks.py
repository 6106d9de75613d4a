"""Checks on a deal that comes from outside."""

from collections.abc import Sequence

from game.engine.cards import HAND_SIZE, Cards
from game.engine.errors import DealError
from game.engine.rules import Rules
from game.engine.scoring import Score


def check_seat(rules: Rules, seat: int, role: str) -> None:
    if type(seat) is not int or seat not in rules.seats:
        raise DealError(f"the {role} must be 0 to {rules.players - 1}, not {seat!r}")


def check_hand_size(cards: Cards, seat: int) -> None:
    if len(cards) != HAND_SIZE:
        raise DealError(f"seat {seat} must be dealt {HAND_SIZE} cards, not {len(cards)}")


def check_cards(rules: Rules, cards: Cards) -> None:
    """Each card belongs to the deck, and appears once."""
    for card in cards:
        if card not in rules.deck:
            raise DealError(f"{card} is not in the {len(rules.deck)}-card deck")
        if cards.count(card) > 1:
            raise DealError(f"{card} is dealt twice")


def checked_score(rules: Rules, score: Sequence[int] | None) -> Score:
    if score is None:
        return (0,) * rules.sides
    if len(score) != rules.sides or any(type(n) is not int or n < 0 for n in score):
        raise DealError(f"the score must be {rules.sides} whole numbers, none below 0, not {score}")
    return tuple(score)
