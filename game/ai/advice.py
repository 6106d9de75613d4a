"""What the book says in a position: a move, and the convention behind it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.ai.reading import Reading
from game.engine.cards import Card
from game.engine.moves import Move


class Convention(NamedTuple):
    name: str  # short, in the players' words
    why: str  # one sentence to the player, true in the position that it was given for


class Advice(NamedTuple):
    move: Move
    convention: Convention


Pick = Callable[[Reading], Card | None]


class CardRule(NamedTuple):
    """A convention of card play. `pick` gives its card, or None where it does not apply."""

    name: str
    why: str  # `{card}` stands for the card picked
    pick: Pick


def convention(name: str, why: str) -> Callable[[Pick], CardRule]:
    return lambda pick: CardRule(name, why, pick)


def first_that_fits(rules: Iterable[CardRule], table: Reading, verb: str) -> Advice:
    for rule in rules:
        if card := rule.pick(table):
            why = rule.why.format(card=card.label)
            return Advice(Move(verb, (card,)), Convention(rule.name, why))
    raise LookupError("a list of conventions must end with one that always fits")
