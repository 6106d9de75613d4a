"""Who won this trick?"""

import random
from dataclasses import dataclass
from functools import cached_property

from game.coach.rule_drills.question import Case, any_trump, left_bower_words
from game.engine.cards import JOKER, NO_TRUMP, SUIT_NAMES, Card, Cards, Suit
from game.engine.public_state import Play, winning_play
from game.engine.rules import Rules

FOLLOWS_SUIT = 0.4  # the chance that a card is drawn from the printed suit of the lead


@dataclass(frozen=True)
class Winning:
    trump: Suit
    cards: Cards  # in the order played

    @classmethod
    def dealt(cls, rules: Rules, chooser: random.Random) -> "Winning":
        cards = [chooser.choice(rules.deck)]
        while len(cards) < rules.players:
            rest = [card for card in rules.deck if card not in cards]
            alike = [card for card in rest if card.suit == cards[0].suit]
            cards.append(
                chooser.choice(alike if alike and chooser.random() < FOLLOWS_SUIT else rest)
            )
        return cls(any_trump(rules, chooser), tuple(cards))

    @cached_property
    def winner(self) -> Card:
        return winning_play(tuple(Play(*play) for play in enumerate(self.cards)), self.trump).card

    @property
    def answer(self) -> frozenset[Card]:
        return frozenset([self.winner])

    @property
    def _rival(self) -> Card:
        """The loser that looks most like a winner: the highest by its printed rank."""
        losers = (card for card in self.cards if card != self.winner)
        return max(losers, key=lambda card: card.height(NO_TRUMP))

    @property
    def case(self) -> Case:
        winner, trump = self.winner, self.trump
        has_losing_jack = any(card.rank == "J" and card != winner for card in self.cards)
        if winner == JOKER:
            return Case.JOKER
        if winner.is_left_bower(trump):
            return Case.LEFT_LED if winner == self.cards[0] else Case.LEFT_WINS
        if winner.is_right_bower(trump):
            has_rival = any(card.is_trump(trump) and card != winner for card in self.cards)
            return Case.RIGHT_WINS if has_rival else Case.PLAIN
        if has_losing_jack:
            return Case.NO_BOWERS if trump == NO_TRUMP else Case.PLAIN_JACK
        if self._rival.height(NO_TRUMP) > winner.height(NO_TRUMP):
            return Case.LOW_TRUMP_WINS if winner.is_trump(trump) else Case.WRONG_SUIT
        return Case.PLAIN

    def why(self, chosen: Card) -> str:
        """Why the winner won, and why not the card that was chosen."""
        return " ".join(filter(None, (self._why_it_won(), self._why_it_lost(chosen))))

    def _why_it_won(self) -> str:
        winner, trump = self.winner, self.trump
        if winner == JOKER:
            return "The Joker is the highest trump, above both bowers."
        if winner.is_right_bower(trump):
            return f"The {winner.label} is the right bower, which beats every other trump here."
        if winner.is_left_bower(trump):
            return f"{left_bower_words(winner, trump)} It outranks even the ace of trump."
        if winner.is_trump(trump):
            place = "only" if sum(card.is_trump(trump) for card in self.cards) == 1 else "highest"
            return f"The {winner.label} is the {place} trump here."
        opening = "There is no trump" if trump == NO_TRUMP else "Nobody trumped"
        return f"{opening}, so the highest card of the suit led wins: the {winner.label}."

    def _why_it_lost(self, card: Card) -> str:
        trump, led = self.trump, self.cards[0].effective_suit(self.trump)
        if card == self.winner:
            return ""
        if card.is_left_bower(trump):
            return f"The {card.label} is the left bower, which ranks just below the right."
        if card.is_trump(trump):
            return f"The {card.label} is a lower trump."
        if card.rank == "J" and trump == NO_TRUMP:
            return "With no trump there are no bowers."
        if card.rank == "J":
            return f"The {card.label} is no bower: only the jacks of trump’s colour are."
        if self.winner.is_trump(trump):
            return f"Any trump beats the {card.label}."
        if card.suit != led:
            return f"{SUIT_NAMES[led].capitalize()} were led, so the {card.label} cannot win."
        return ""
