"""Training the Expert's networks, and fitting the book player's weights."""

from game.jobs.cores import keep_to_one_core

keep_to_one_core()  # before any module here loads numpy
