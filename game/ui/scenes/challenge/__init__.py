"""Sending a finished game to a friend, playing a friend's, and comparing the two."""
