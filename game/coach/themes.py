"""What a puzzle is about, and how hard it is. The menu imports this, so it must stay light."""

from enum import IntEnum, StrEnum


class Theme(StrEnum):
    """The values are stored with each person's results, so they never change."""

    ORDERING_UP = "ordering_up"
    ROUND_TWO = "round_two"
    GOING_ALONE = "going_alone"
    DISCARDING = "discarding"
    LEADING = "leading"
    MAKING = "making"
    DEFENDING = "defending"

    @property
    def label(self) -> str:
        return "Playing as maker" if self is Theme.MAKING else self.replace("_", " ").capitalize()


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2

    @property
    def label(self) -> str:
        return self.name.capitalize()
