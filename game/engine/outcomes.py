"""The kinds of result that a hand can have. All of it is public."""

from enum import Enum, auto

from game.engine.cards import HAND_SIZE
from game.engine.public_state import PublicState
from game.engine.scoring import winning_side


class Outcome(Enum):
    THROWN_IN = auto()  # or redealt
    MADE = auto()
    MARCH = auto()
    LONE_MARCH = auto()
    LONER_STOPPED = auto()  # the loner scored, but was kept from a march
    EUCHRE = auto()
    LONER_EUCHRED = auto()


DEFENDED = (Outcome.LONER_STOPPED, Outcome.EUCHRE, Outcome.LONER_EUCHRED)


def outcome_of(state: PublicState) -> Outcome:
    """A loner who wins the game without a march has not been stopped."""
    if state.maker is None:
        return Outcome.THROWN_IN
    if is_euchre(state):
        return Outcome.LONER_EUCHRED if state.alone else Outcome.EUCHRE
    if is_march(state):
        return Outcome.LONE_MARCH if state.alone else Outcome.MARCH
    is_stopped = state.alone and winning_side(state.rules, state.score_after) is None
    return Outcome.LONER_STOPPED if is_stopped else Outcome.MADE


def seats_pleased(state: PublicState) -> list[int]:
    """The seats for which a finished hand went well: the makers or the defenders."""
    if state.maker is None:
        return []
    rules, is_defended = state.rules, outcome_of(state) in DEFENDED
    makers = rules.side(state.maker)
    return [seat for seat in rules.seats if (rules.side(seat) != makers) == is_defended]


def is_euchre(state: PublicState) -> bool:
    return state.maker is not None and not state.points[state.rules.side(state.maker)]


def is_march(state: PublicState) -> bool:
    return state.maker is not None and state.tricks_won[state.rules.side(state.maker)] == HAND_SIZE
