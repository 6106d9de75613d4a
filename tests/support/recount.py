"""Counting older games, as the statistics screen does."""

from game.jobs.thinker import Thinker
from game.stats.kinds import STATS
from game.storage.recount import Recount
from tests.support.driver import AtOnce


def recount(database):
    for kind in STATS:
        counting = Recount(database, Thinker(AtOnce()), kind)
        counting.begin()
        while counting.games_left:
            counting.work()
