"""What the three kinds of question share."""

import random
from enum import Enum, StrEnum, auto

from game.engine.cards import NO_TRUMP, SINGULAR_SUIT_NAMES, SUITS, Card, Suit
from game.engine.rules import Rules

NO_TRUMP_SHARE = 0.15  # of questions, where the rules allow it


class RuleDrill(StrEnum):
    """The values are stored with each person's results, so they never change."""

    FOLLOWING = "following_suit"
    WINNING = "winning_a_trick"
    SCORING = "scoring"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Case(Enum):
    """The rule on which a question turns."""

    PLAIN = auto()
    JOKER = auto()
    NO_BOWERS = auto()
    LEFT_LED = auto()
    # Following suit
    LEFT_FOLLOWS_TRUMP = auto()
    LEFT_LEAVES_ITS_SUIT = auto()
    MAY_NOT_TRUMP = auto()
    NEED_NOT_TRUMP = auto()
    # Winning a trick
    LEFT_WINS = auto()
    RIGHT_WINS = auto()
    PLAIN_JACK = auto()
    LOW_TRUMP_WINS = auto()
    WRONG_SUIT = auto()
    # Scoring
    FOUR_TRICKS = auto()
    MARCH = auto()
    EUCHRE = auto()
    NO_TRICK = auto()
    LONER_SHORT = auto()
    LONE_MARCH = auto()
    LONER_EUCHRED = auto()
    LONE_DEFENCE = auto()

    @property
    def weight(self) -> int:
        """How often it is asked: the cases that trip beginners come most."""
        return WEIGHTS.get(self, 2)


WEIGHTS = {
    Case.PLAIN: 1,
    Case.LEFT_LED: 3,
    Case.LEFT_FOLLOWS_TRUMP: 3,
    Case.LEFT_LEAVES_ITS_SUIT: 5,
    Case.LEFT_WINS: 5,
    Case.LONER_SHORT: 4,
}


def any_trump(rules: Rules, chooser: random.Random) -> Suit:
    is_no_trump = rules.no_trump and chooser.random() < NO_TRUMP_SHARE
    return NO_TRUMP if is_no_trump else chooser.choice(SUITS)


def one_of(suit: Suit) -> str:
    """`a heart`."""
    return f"a {SINGULAR_SUIT_NAMES[suit]}"


def left_bower_words(card: Card, trump: Suit) -> str:
    return f"The {card.label} is the left bower: {one_of(trump)} now, not {one_of(card.suit)}."
