"""The levels of computer player, by name."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.errors import EuchreError
from game.engine.moves import Move

if TYPE_CHECKING:  # the menu does not wait for it
    from game.engine.view import View

Bot = Callable[["View"], Move]

LEVELS: tuple[str, ...] = ("beginner", "casual", "steady", "expert")  # the weakest first


def bot(level: str, seed: int = 0) -> Bot:
    """The player of this level, as a function that can be sent to another process."""
    if level not in LEVELS:
        raise EuchreError(f"there is no level {level!r}: choose from {', '.join(LEVELS)}")
    # The players are imported here, because the menu should not wait for them, or for numpy.
    if level == "expert":
        from game.ai.expert import player

        return partial(player.choose, effort=player.Effort(seed=seed))
    from game.ai import habits

    own = {"beginner": habits.BEGINNER, "casual": habits.CASUAL}.get(level, ())
    return partial(habits.play_with, own)


def choose(level: str, view: "View", seed: int = 0) -> Move:
    """The move that this level makes for the seat whose turn and view it is.

    The seed picks the layouts that the Expert tries. The other levels try none.
    """
    return bot(level, seed)(view)
