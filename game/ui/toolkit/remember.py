"""Remembering an answer from one frame to the next."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from game.ui.toolkit import appearance

T = TypeVar("T")
Args = TypeVarTuple("Args")


def remember_last(function: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """It answers afresh only when the arguments or the appearance differ from the last time's.

    They are compared, not hashed: that is instant for the very same view, and suits a layout.
    """
    asked: object = None
    answer: T

    def remembering(*args: *Args) -> T:
        nonlocal asked, answer
        if (question := (args, appearance.current)) != asked:
            answer = function(*args)
        asked = question
        return answer

    return remembering
