"""A game in progress, with no window: seats, turns, bots, automatic plays, undo and saving."""

from game.match.errors import StaleMove, WrongSeat
from game.match.match import Match, MoveMade, fresh_seed

__all__ = ["Match", "MoveMade", "StaleMove", "WrongSeat", "fresh_seed"]
