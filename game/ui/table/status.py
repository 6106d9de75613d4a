"""How a table's game stands, as its controller tells those who draw it."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.view import View


class Wait(Enum):
    """What the table is waiting for."""

    NOTHING = auto()  # cards are moving, or are about to
    COVER = auto()  # the next person, to lift the cover
    MOVE = auto()
    PHONE = auto()  # a move from someone's phone
    SWEEP = auto()  # a click, to clear the trick
    READING = auto()  # the scene has paused the table while a note is read
    RESULT = auto()
    END = auto()


class Status(NamedTuple):
    """What the table says about the game that the cards do not show."""

    countdown: float | None = None
    is_thinking_long: bool = False
    is_finishing: bool = False
    claimer: int | None = None
    is_hot_seat: bool = False
    is_passed_round: bool = False
    is_same_person: bool = False  # the cover waits for whoever had the laptop last
    earlier_hands: tuple[View, ...] = ()  # in hot-seat, for the cover and the recap
    offers_finish: bool = False
    hand_number: int = 0  # in a game of a fixed number of hands
