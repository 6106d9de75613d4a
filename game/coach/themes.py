"""What a puzzle is about, and how hard it is. The menu imports this, so it must stay light."""

from enum import IntEnum, StrEnum


class Theme(StrEnum):
    """One for each `Skill`, with the same value. The values are stored, so they never change."""

    ORDERING_UP = "ordering_up"
    ROUND_TWO = "round_two"
    GOING_ALONE = "going_alone"
    DISCARDING = "discarding"
    LEADING = "leading"
    MAKING = "playing_as_maker"
    DEFENDING = "defending"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2

    @property
    def label(self) -> str:
        return self.name.capitalize()
