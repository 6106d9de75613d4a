"""Setting up a game: the seats, the rules and deal codes."""
