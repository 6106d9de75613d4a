"""Asking the table about Undo, on the laptop and on phones."""

from collections.abc import Iterable

from game.text.phrases import listed
from game.text.player_names import PlayerNames

TITLE = "Ask the table"
NO, YES = "No, play on", "Yes, take it back"


def wish(names: PlayerNames, asker: int) -> str:
    return f"{names.name(asker)} would like to take back a move."


def question(names: PlayerNames, asker: int, voters: Iterable[int]) -> str:
    others = listed(["you" if seat == names.you else names.name(seat) for seat in voters])
    return (
        f"{names.name(asker)} would like to take back a move, and everything that came "
        f"after it. Is that all right with {others}?"
    )
