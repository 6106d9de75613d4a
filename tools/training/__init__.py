"""Training the Expert's policy by self-play."""
