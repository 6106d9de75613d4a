"""The levels of computer player, by name."""

from game.ai import book
from game.engine.errors import EuchreError
from game.engine.moves import Move
from game.engine.view import View

LEVELS: tuple[str, ...] = ("steady",)


def choose(level: str, view: View) -> Move:
    """The move that this level makes for the seat whose turn and view it is."""
    if level not in LEVELS:
        raise EuchreError(f"there is no level {level!r}: choose from {', '.join(LEVELS)}")
    return book.advise(view).move
