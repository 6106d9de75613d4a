"""What the book says in a position: a move, and the convention behind it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.ai.book.play_facts import PlayFacts
from game.engine.cards import Card
from game.engine.moves import Move, Verb


class Convention(NamedTuple):
    name: str  # short, in the players' words
    why: str  # one sentence to the player, true in the position that it was given for


class Advice(NamedTuple):
    move: Move
    convention: Convention


Pick = Callable[[PlayFacts], Card | None]
Because = Callable[[PlayFacts, Card], str]


class CardRule(NamedTuple):
    """A convention of card play. `pick` gives its card, or None where it does not apply."""

    name: str
    why: str  # `{card}` stands for the card picked, and `{because}` for what `because` says of it
    pick: Pick
    because: Because | None

    def picks(self, facts: PlayFacts, card: Card) -> bool:
        """Whether it picks this card, or one that is equal to it."""
        return self.pick(facts) in (card, *facts.equals(card))


def convention(name: str, why: str, because: Because | None = None) -> Callable[[Pick], CardRule]:
    return lambda pick: CardRule(name, why, pick, because)


def first_that_fits(rules: Iterable[CardRule], facts: PlayFacts, verb: Verb) -> Advice:
    for rule in rules:
        if card := rule.pick(facts):
            because = rule.because(facts, card) if rule.because else ""
            texts = [rule.name, rule.why.format(card=card.label, because=because)]
            if not facts.view.rules.has_partners:
                # Of three players, the other defender is a partner for this hand only.
                texts = [
                    w.replace("Partner", "Your ally").replace("partner", "your ally") for w in texts
                ]
            return Advice(Move(verb, (card,)), Convention(*texts))
    raise LookupError("a list of conventions must end with one that always fits")
