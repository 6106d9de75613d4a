"""How long after a game's last card its report is complete, in real time.

    python -m tools.bench.report_time [--games 3] [--target 10] [--think 1.5]

Each game is played at the table, at normal speed, by someone who plays as `steady` does and opens
the final score at once. The baseline grades the same game from nothing, as History does.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game.ai import levels
from game.coach.review import Review
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.ui import routes
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.scene import TableScene
from game.ui.table.status import Wait
from tests.support.driver import Driver

FRAME = 1 / 60


def run_until(driver: Driver, done: Callable[[], object]) -> None:
    last = time.monotonic()
    while not done():
        time.sleep(FRAME)
        now = time.monotonic()
        driver.manager.update(now - last)
        last = now


def play_a_step(driver: Driver, table: TableScene, think: float) -> None:
    controller, match = table.controller, table.match
    run_until(driver, lambda: match.is_over or controller.wait in (Wait.MOVE, Wait.RESULT))
    if match.is_over:
        return
    ready = time.monotonic() + think
    run_until(driver, lambda: time.monotonic() > ready)
    if controller.wait is Wait.RESULT:
        table.activate("next")
    else:
        controller.play(levels.choose("steady", match.view(match.turn)))


def measure(driver: Driver, rules: Rules, seed: int, think: float) -> tuple[float, float]:
    """The seconds with grading during play, and without."""
    manager = driver.manager
    driver.start(rules, seed)
    table = manager.scene
    assert isinstance(table, TableScene)
    while not table.match.is_over:
        play_a_step(driver, table, think)
    last_card = time.monotonic()
    table.controller.skip()
    run_until(driver, lambda: table.controller.wait is Wait.RESULT)
    table.activate("next")
    run_until(driver, lambda: isinstance(manager.scene, GameOverScene))
    run_until(driver, lambda: not manager.is_moving)
    during_play, start = time.monotonic() - last_card, time.monotonic()
    manager.open(routes.Review(Review(table.match.finished_record())))
    run_until(driver, lambda: not manager.is_moving)
    return during_play, time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--target", type=int, default=10, help="the points that win a game")
    parser.add_argument("--think", type=float, default=1.5, help="seconds for each move")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), speed="normal")
        driver.manager.thinker = thinker = Thinker()
        driver.manager.change_setting("think_ahead", True)
        for seed in range(options.games):
            ready, baseline = measure(driver, Rules(target=options.target), seed, options.think)
            print(f"game {seed}: {ready:.2f} s; graded afterwards, {baseline:.1f} s", flush=True)
        thinker.close()


if __name__ == "__main__":
    main()
