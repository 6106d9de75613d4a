"""How the game copes with many stored games: `python -m tools.bench.history`."""

import argparse
import random
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from game.cli.terminal import print_table
from game.coach.rating import grades
from game.engine.game import Game
from game.engine.rules import Rules
from game.match import Match
from game.records.record import Record
from game.storage.database import Database
from game.ui import routes
from game.ui.toolkit.host import Route
from tests.support.driver import Driver, seated
from tests.support.tours.statistics import made_up

COUNTS = (10, 1_000, 10_000)
DIFFERENT = 100  # games; the rest are copies, as playing so many would take minutes
PLAYERS = seated(Rules(), None)


def played(seed: int) -> Iterator[Game]:
    """Each position of a game of random moves, with few loners so that it lasts as a real one."""
    chooser, game = random.Random(seed), Game.start(Rules(), seed)
    while not game.is_over:
        moves = game.hand.legal_moves()
        weights = [0.1 if move.alone else 1 for move in moves]
        game = game.after(chooser.choices(moves, weights)[0]) if moves else game.next_hand()
        yield game


def fill(root: Path) -> None:
    """A folder for each count, of games with made-up grades. One in twenty is unfinished."""
    records = []
    for seed in range(DIFFERENT):
        games = list(played(seed))
        records.append(Record(games[-1 if seed % 20 else len(games) // 2], PLAYERS))
    graded = {0: made_up(PLAYERS[0].name, 0.2, habit="orders-up")}
    for count in COUNTS:
        with Database(root / str(count)) as database:
            for record in records[:count]:
                game_id = database.add(record)
                if record.game.is_over:
                    database.put_stats(grades.KIND, game_id, graded)
            path = database.path
        with closing(sqlite3.connect(path)) as connection, connection:
            _copy_games(connection, count)


def _copy_games(connection: sqlite3.Connection, count: int) -> None:
    names = [column[1] for column in connection.execute("PRAGMA table_info(games)")]
    columns = ", ".join(f"{name} + :by" if name in ("id", "recency") else name for name in names)
    for by in range(DIFFERENT, count, DIFFERENT):
        for query in (
            f"INSERT INTO games SELECT {columns} FROM games WHERE id <= :last",
            "INSERT INTO tallies SELECT kind, game + :by, value FROM tallies WHERE game <= :last",
        ):
            connection.execute(query, {"by": by, "last": DIFFERENT})


def measure(driver: Driver, folder: Path) -> dict[str, float]:
    """In processor time, each up to the end of the screen's first frame."""
    manager, seconds = driver.manager, {}

    def timed(name: str, work: Callable[[], object]) -> None:
        start = time.process_time()
        work()
        seconds[name] = time.process_time() - start

    def start_up() -> None:
        manager.database = Database(folder, memory_fallback=True)
        manager.go(routes.Menu())
        manager.draw()

    def opening(route: Route) -> None:
        manager.open(route)
        manager.draw()
        manager.close()

    timed("Start-up", start_up)
    match = Match.start(manager.database, Rules(), PLAYERS, seed=0)
    games = list(played(0))
    records = [Record(game, PLAYERS) for game in games]

    def save_each() -> None:
        for record in records:
            manager.database.save(match.game_id, record)

    timed("Saving a move", save_each)
    seconds["Saving a move"] /= len(records)
    manager.database.delete(match.game_id)
    timed("The menu's next step", lambda: driver.until(lambda: not manager.is_moving))
    timed("History", lambda: opening(routes.History()))
    timed("Statistics", lambda: opening(routes.Statistics()))
    timed("Rating", lambda: opening(routes.Statistics("rating")))
    timed("Fair deals", lambda: opening(routes.Fairness()))
    manager.database.close()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        fill(root)
        driver = Driver(Path(scratch, "unused"), (1920, 1080))
        for _ in range(args.rounds):  # in turns, so that a busy moment falls on every count alike
            for count in COUNTS:
                for name, seconds in measure(driver, root / str(count)).items():
                    times[name][count].append(seconds)
    rows = [["Median, ms", *(f"{count:,} games" for count in COUNTS)]]
    for name, by_count in times.items():
        rows.append([name, *(f"{1000 * statistics.median(t):.2f}" for t in by_count.values())])
    print_table(rows)


if __name__ == "__main__":
    main()
