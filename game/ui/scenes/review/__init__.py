"""The review: finished hands with every card open, their grades, and the game's chart."""
