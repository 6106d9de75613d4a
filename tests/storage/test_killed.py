"""Real processes, killed with no chance to tidy up. `KILLS=200` runs more of them."""

import itertools
import multiprocessing
import os
import random
import time

from game.storage.database import Database
from tests.support.faults import needs_posix
from tests.support.games import records

pytestmark = needs_posix
GAME = records(1)
KILLS = int(os.environ.get("KILLS", "50"))


def saves_in(database):
    games = database.page("all", 0, 1)
    latest = games and GAME.index(database.load(games[0].id)) + 1
    return (database.count("all") - 1) * len(GAME) + latest if games else 0


def play(folder, saved, resumes=True):
    """The same game again and again. `saved` counts the saves that have returned."""
    database = Database(folder)
    done = saves_in(database) if resumes else 0
    game_id = done and database.page("all", 0, 1)[0].id
    for count in itertools.count(done):
        if count % len(GAME) == 0:
            game_id = database.add(GAME[0])
        else:
            database.save(game_id, GAME[count % len(GAME)])
        saved.value = count + 1


def start(folder, resumes=True):
    context = multiprocessing.get_context("fork")
    saved = context.RawValue("q", 0)
    process = context.Process(target=play, args=(folder, saved, resumes), daemon=True)
    process.start()
    return process, saved


def wait_for(process, saved, count):
    while saved.value < count and process.is_alive():
        time.sleep(0.0005)


def test_no_saved_move_is_lost_to_a_kill_and_the_database_always_opens(tmp_path):
    rng, stored = random.Random(0), 0
    for trial in range(KILLS):
        # The first kills fall around the making of a database, and the rest in one long series.
        is_fresh = trial < KILLS // 5
        folder = tmp_path / (str(trial) if is_fresh else "series")
        process, saved = start(folder)
        if not is_fresh:
            wait_for(process, saved, stored + rng.randrange(1, 2 + 3600 // KILLS))
        time.sleep(rng.random() * (0.03 if is_fresh else 0.002))  # only to vary the moment
        assert process.is_alive()
        process.kill()
        process.join()
        with Database(folder) as database:
            stored = saves_in(database)
            assert database.notice == ""
        # One more save may have been made but not yet counted.
        assert stored in (saved.value, saved.value + 1)
        stored *= not is_fresh
    with Database(folder) as database:
        earlier = [database.load(game.id) for game in database.history()[1:]]
    assert len(earlier) > 2 and all(record == GAME[-1] for record in earlier)


def test_two_processes_share_a_new_database_while_a_third_lists_it(tmp_path):
    players = [start(tmp_path, resumes=False) for _ in range(2)]
    try:
        for count in range(1, 50):
            for process, saved in players:
                wait_for(process, saved, count)
            with Database(tmp_path) as database:
                assert len(database.history()) >= 2 and database.notice == ""
        assert all(process.is_alive() for process, _ in players)
    finally:
        for process, _ in players:
            process.kill()
            process.join()
