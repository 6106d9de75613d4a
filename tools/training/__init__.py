"""Training the Expert's networks, and fitting the book player's weights."""
