"""What the book says in a position: a move, and the convention behind it."""

from typing import NamedTuple

from game.engine.moves import Move


class Convention(NamedTuple):
    name: str  # short, in the players' words
    why: str  # one sentence to the player, true in the position that it was given for


class Advice(NamedTuple):
    move: Move
    convention: Convention
