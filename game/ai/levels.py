"""The levels of computer player, by name."""

from collections.abc import Callable
from functools import partial

from game.ai import mistakes
from game.engine.errors import EuchreError
from game.engine.moves import Move
from game.engine.view import View

Bot = Callable[[View], Move]

LEVELS: tuple[str, ...] = ("beginner", "casual", "steady", "expert")  # the weakest first
MISTAKES = {"beginner": mistakes.BEGINNER, "casual": mistakes.CASUAL, "steady": ()}


def bot(level: str) -> Bot:
    """The player of this level, as a function that can be sent to another process."""
    if level not in LEVELS:
        raise EuchreError(f"there is no level {level!r}: choose from {', '.join(LEVELS)}")
    if level in MISTAKES:
        return partial(mistakes.play_with, MISTAKES[level])
    from game.ai.expert import player  # only now, since numpy is slow to load

    return player.choose


def choose(level: str, view: View) -> Move:
    """The move that this level makes for the seat whose turn and view it is."""
    return bot(level)(view)
