"""Sending a finished game to a friend, taking up a friend's, and comparing the two."""
