"""A game report on the screen, which the end of a game and its review share."""
