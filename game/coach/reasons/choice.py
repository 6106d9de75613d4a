"""A choice between two cards, and the cause that makes one of them better."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.book.play_facts import PlayFacts
from game.coach.evidence import Evidence, Has, Holding
from game.coach.reasons.reason import Idea
from game.coach.reasons.wording import suit_word
from game.engine.cards import Card, Suit, without
from game.engine.public_state import Phase

# As measured by `Evidence.explains`.
CONTRADICTED, SHOWN = -0.1, 0.15
UNLIKELY = 0.04  # the chance of a holding
LIKELIER = 0.05  # the gap between the chances of two holdings that is worth a word


class Cause(NamedTuple):
    idea: Idea
    why: str  # for the better card
    fault: str  # against the other one, in different words, since both may be shown together


Causes = Iterator[Cause]


class Choice:
    """`card` against `other`. The evidence is missing unless the search found `card` the best."""

    def __init__(
        self,
        facts: PlayFacts,
        card: Card,
        other: Card,
        evidence: Evidence | None = None,
        tied: Sequence[Card] = (),
    ) -> None:
        self.tied = tied  # cards that do as well as `card`
        self.facts, self.card, self.other, self.evidence = facts, card, other, evidence
        self.suit, self.other_suit = (suit_word(each, facts.trump) for each in (card, other))
        self.kept = f"your {other.label}"
        # Where its printed suit was led, the left bower gets a sentence of its own.
        if other.is_left_bower(facts.trump) and not (facts.view.trick and facts.led == other.suit):
            self.kept += " (the left bower)"
        self.rest = without(facts.cards, [card])
        self.partner = [] if facts.partner is None else [facts.partner]
        self.is_lead = facts.view.phase is Phase.PLAY and not facts.view.trick
        self.is_same_suit = facts.suit(card) == facts.suit(other)
        self.is_higher = self.is_same_suit and card.beats(other, facts.trump)

    def allows(self, seats: Sequence[int], has: Has, what: Card | Suit) -> bool:
        """Whether the layouts leave this holding as a possible cause."""
        if self.evidence is None or not seats:
            return bool(seats)
        holding = Holding(tuple(seats), has, what)
        is_possible = self.evidence.chance(holding) > UNLIKELY
        return is_possible and self.evidence.explains(holding) > CONTRADICTED

    def shows(self, seats: Sequence[int], has: Has, what: Card | Suit) -> bool:
        """Whether the layouts point to this holding as the cause."""
        holding = Holding(tuple(seats), has, what)
        return self.evidence is not None and self.evidence.explains(holding) > SHOWN

    def chance(self, seats: Sequence[int], has: Has, what: Card | Suit) -> float:
        """How likely a holding is; even odds without evidence."""
        return self.evidence.chance(Holding(tuple(seats), has, what)) if self.evidence else 0.5

    def is_more_often_topped(self, card: Card, than: Card) -> bool:
        """By the layouts, which go by the bids and the play as well as by the cards still out."""
        one, two = (self.chance(self.facts.opponents, Has.HIGHER_THAN, c) for c in (card, than))
        return one > two + LIKELIER

    def is_more_often_trumped(self, card: Card, than: Card) -> bool:
        """If each were led now."""
        one, two = (self.chance(self.facts.opponents, Has.TRUMP_FOR, c.suit) for c in (card, than))
        return one > two + LIKELIER

    def likeliest(self, seats: Sequence[int], has: Has, what: Card | Suit) -> int | None:
        """The one of these seats that the layouts point to, if they point to any."""
        return next((seat for seat in seats if self.shows([seat], has, what)), None)

    def who(self, *seats: int) -> str:
        facts = self.facts
        if len(seats) > 1:
            return "an opponent"
        if seats[0] == facts.partner:
            return "your partner"
        if seats[0] == facts.maker:
            return "the loner" if facts.view.alone else "the caller"
        if len(facts.opponents) == 1:
            return "your opponent"
        side = "left" if seats[0] == facts.view.rules.left_of(facts.me) else "right"
        return f"the player on your {side}"

    def unseen(self, card: Card) -> str:
        """A card that another seat may hold, named so that a beginner sees why it is high."""
        trump = self.facts.trump
        if card.rank == "J" and card.is_trump(trump):
            return "the left bower" if card.is_left_bower(trump) else "the right bower"
        return f"the {card.label}"

    def higher_than(self, card: Card, seats: Sequence[int] | None = None) -> str:
        """What the opponents may have that tops it: `the A♣`, or `a higher club`."""
        above = self.facts.above(card, seats)
        suit = suit_word(card, self.facts.trump)
        return self.unseen(above[0]) if len(above) == 1 else f"a higher {suit}"

    def trumpers(self, card: Card, seats: Sequence[int]) -> list[int]:
        """Those who are known to be out of its suit, and may well have a trump."""
        facts = self.facts
        return [
            seat
            for seat in seats
            if facts.is_void(seat, card.suit)
            and not facts.is_void(seat, facts.trump)
            and self.chance([seat], Has.SUIT, facts.trump) > UNLIKELY
        ]
