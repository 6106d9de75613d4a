"""Where a person is, at a table with phones."""

from enum import Enum, auto


class Presence(Enum):
    INVITED = auto()  # their code has not been used yet
    JOINED = auto()
    AWAY = auto()
    LAPTOP = auto()
    BOT = auto()
