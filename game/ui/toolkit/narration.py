"""What a scene tells the speech, if its drawn words are not enough."""

from enum import Enum, auto
from typing import Protocol

from game.ui.toolkit.controls import Control


class Question(Enum):
    HAND = auto()
    TRICK = auto()
    TRUMP = auto()
    SCORE = auto()


class Narrator(Protocol):
    """Its words may hold cards and suits as signs."""

    @property
    def is_overheard(self) -> bool:
        """Whether other players can hear, so that nothing private may be said."""

    def news(self) -> list[str]:
        """What has changed since it was last asked. The first time, all that matters."""

    def standing(self) -> list[str]:
        """What it is waiting for."""

    def everything(self) -> list[str]: ...

    def answer(self, question: Question) -> list[str]: ...

    def name_of(self, control: Control) -> str | None:
        """None leaves the control its usual name, and an empty name keeps it unsaid."""
