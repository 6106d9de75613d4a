"""The choice between the laptop and a phone, which New game and a night both offer."""

from collections.abc import Callable

from pygame import FRect

from game.phones.preload import preload
from game.ui.toolkit.controls import Control, choices

LABELS = {"laptop": "On this laptop", "phone": "On a phone"}


def where_to_play(row: FRect, is_on_phone: bool, put: Callable[[bool], None]) -> list[Control]:
    def choose(where: str) -> None:
        if where == "phone":
            preload()
        put(where == "phone")

    return choices("where", row, LABELS, "phone" if is_on_phone else "laptop", choose)
