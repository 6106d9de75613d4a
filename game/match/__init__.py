"""A game in progress, with no window: seats, turns, automatic plays, undo and saving."""
