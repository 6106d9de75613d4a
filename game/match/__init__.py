"""A game in progress, with no window: seats, turns, automatic plays, undo and saving."""

from game.match.match import Match, fresh_seed

__all__ = ["Match", "fresh_seed"]
