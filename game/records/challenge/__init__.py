"""Challenges: a finished game as a short code, and a friend's game on the same cards."""
