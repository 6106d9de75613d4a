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


def outcome_of(table: PublicState) -> Outcome:
    """A loner who wins the game without a march has not been stopped."""
    if table.maker is None:
        return Outcome.THROWN_IN
    if is_euchre(table):
        return Outcome.LONER_EUCHRED if table.alone else Outcome.EUCHRE
    if is_march(table):
        return Outcome.LONE_MARCH if table.alone else Outcome.MARCH
    is_stopped = table.alone and winning_side(table.rules, table.score_after) is None
    return Outcome.LONER_STOPPED if is_stopped else Outcome.MADE


def seats_pleased(table: PublicState) -> list[int]:
    """Whose moment a finished hand is: the makers' or the defenders'."""
    if table.maker is None:
        return []
    rules, is_defended = table.rules, outcome_of(table) in DEFENDED
    makers = rules.side(table.maker)
    return [seat for seat in rules.seats if (rules.side(seat) != makers) == is_defended]


def is_euchre(table: PublicState) -> bool:
    return table.maker is not None and not table.points[table.rules.side(table.maker)]


def is_march(table: PublicState) -> bool:
    return table.maker is not None and table.tricks_won[table.rules.side(table.maker)] == HAND_SIZE
