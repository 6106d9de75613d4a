"""The Expert: a policy trained by self-play, beliefs about the hidden cards, and rollouts."""

from game.jobs.cores import keep_to_one_core

keep_to_one_core()  # before any module here loads numpy
