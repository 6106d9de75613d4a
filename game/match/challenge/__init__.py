"""A challenge that has been pasted: checking its bots, and finding the game to set beside it."""
