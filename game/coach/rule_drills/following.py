"""Which cards may you play?"""

import random
from dataclasses import dataclass

from game.coach.reasons.wording import listed_cards
from game.coach.rule_drills.question import Case, any_trump, left_bower_words, one_of
from game.engine.cards import (
    HAND_SIZE,
    JOKER,
    NO_TRUMP,
    SAME_COLOUR,
    SUIT_NAMES,
    Card,
    Cards,
    Suit,
    playable,
)
from game.engine.rules import Rules


@dataclass(frozen=True)
class Following:
    trump: Suit
    led: Card
    cards: Cards

    @classmethod
    def dealt(cls, rules: Rules, chooser: random.Random) -> "Following":
        """The hand is sorted by its printed suits, so that the order gives nothing away."""
        led, *cards = chooser.sample(rules.deck, 1 + HAND_SIZE)
        cards.sort(key=lambda card: (card.suit, -card.height(NO_TRUMP)))
        return cls(any_trump(rules, chooser), led, tuple(cards))

    @property
    def answer(self) -> frozenset[Card]:
        return frozenset(playable(self.cards, self.led, self.trump))

    @property
    def _suit(self) -> Suit:
        return self.led.effective_suit(self.trump)

    @property
    def _can_follow(self) -> bool:
        return any(card.effective_suit(self.trump) == self._suit for card in self.cards)

    @property
    def _left(self) -> Card | None:
        return next((c for c in (self.led, *self.cards) if c.is_left_bower(self.trump)), None)

    @property
    def case(self) -> Case:
        left, is_trump_led = self._left, self._suit == self.trump
        if self.trump == NO_TRUMP:
            has_twin = Card("J", SAME_COLOUR[self.led.suit]) in self.cards
            return Case.NO_BOWERS if has_twin else Case.PLAIN
        if left == self.led:
            return Case.LEFT_LED
        if left and is_trump_led:
            return Case.LEFT_FOLLOWS_TRUMP
        if left and left.suit == self._suit:
            return Case.LEFT_LEAVES_ITS_SUIT
        if is_trump_led:
            return Case.JOKER if JOKER in (self.led, *self.cards) else Case.PLAIN
        if any(card.is_trump(self.trump) for card in self.cards):
            return Case.MAY_NOT_TRUMP if self._can_follow else Case.NEED_NOT_TRUMP
        return Case.PLAIN

    @property
    def why(self) -> str:
        suit = SUIT_NAMES[self._suit]
        if self._can_follow:
            cards = listed_cards(playable(self.cards, self.led, self.trump), "or")
            rule = f"{suit.capitalize()} were led, so you must play the {cards}."
        else:
            rule = f"You have no {suit}, so you may play any card."
        if self._suit == self.trump and JOKER in (self.led, *self.cards):
            rule = f"The Joker is the top trump, so it counts as {one_of(self.trump)}. {rule}"
        match self.case:
            case Case.LEFT_LED | Case.LEFT_FOLLOWS_TRUMP | Case.LEFT_LEAVES_ITS_SUIT:
                assert self._left
                return f"{left_bower_words(self._left, self.trump)} {rule}"
            case Case.NO_BOWERS:
                return f"With no trump there are no bowers: each jack keeps its own suit. {rule}"
            case Case.MAY_NOT_TRUMP:
                return f"{rule} You may trump only when you cannot follow suit."
            case Case.NEED_NOT_TRUMP:
                return f"{rule} You never have to trump."
        return rule
