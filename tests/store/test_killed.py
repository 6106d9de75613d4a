"""Real processes, killed with no chance to tidy up."""

import random
import subprocess
import sys
import time
from pathlib import Path

from game.store.database import Database
from tests.fixtures.games import records

# Plays the same game again and again, and prints how many saves have returned.
PLAYER = """
import itertools, pathlib, sys
from game.store.database import Database
from tests.fixtures.games import records

game = records(1)
print("ready", flush=True)
database = Database(pathlib.Path(sys.argv[1]))
for count in itertools.count():
    if count % len(game) == 0:
        game_id = database.add(game[0])
    else:
        database.save(game_id, game[count % len(game)])
    print(count + 1, flush=True)
"""
GAME = records(1)


def start(folder):
    command = [sys.executable, "-c", PLAYER, str(folder)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2])


def saves_in(folder):
    with Database(folder) as database:
        assert database.notice == ""
        games = [database.load(summary.id) for summary in database.history()]
    assert all(earlier == GAME[-1] for earlier in games[1:])
    return (len(games) - 1) * len(GAME) + GAME.index(games[0]) + 1 if games else 0


def test_a_killed_game_resumes_at_its_last_move(tmp_path):
    rng = random.Random(0)
    # The first kills fall around the making of the database, and the rest in mid-game.
    for trial, saves in enumerate([0, 0, 0, *rng.sample(range(1, 2 * len(GAME)), 7)]):
        with start(tmp_path / str(trial)) as process:
            try:
                lines = [process.stdout.readline() for _ in range(saves + 1)]
                time.sleep(rng.random() * 0.003)  # only to vary the moment
            finally:
                process.kill()
            reported = len(b"".join([*lines, process.stdout.read()]).split()) - 1
        assert reported >= saves
        # One more save may have been made but not yet reported.
        assert saves_in(tmp_path / str(trial)) in (reported, reported + 1)


def test_two_processes_share_a_new_database_while_a_third_lists_it(tmp_path):
    with start(tmp_path) as first, start(tmp_path) as second:
        try:
            for _ in range(50):
                assert first.stdout.readline() and second.stdout.readline()
                with Database(tmp_path) as database:
                    games = database.history()
                    assert database.notice == ""
            assert len(games) >= 2
            assert (first.poll(), second.poll()) == (None, None)
        finally:
            first.kill()
            second.kill()
