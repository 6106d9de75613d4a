"""Why a match refuses a move, whatever the move is."""

from game.engine.errors import IllegalMove


class WrongSeat(IllegalMove):
    """It is not the turn of the seat that sent the move."""


class StaleMove(IllegalMove):
    """The move was chosen for a position that the match has since left."""
