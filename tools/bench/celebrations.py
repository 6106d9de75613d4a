"""The CPU time of a celebration's frames: `python -m tools.bench.celebrations`.

The baseline is the frames before it, in which the last card lands and the trick is swept up.
"""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from game.engine.outcomes import Outcome
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.paint.frame import Frame
from tests.support.driver import Driver
from tests.support.tours.moments import finished, play_last_card, won_by

SIZE, FRAME = (1920, 1080), 1 / 60


class Timer:
    def __init__(self, driver: Driver) -> None:
        self._manager, self._renderer = driver.manager, CardRenderer()
        self._frame: Frame | None = None

    def draw(self) -> float:
        manager, start = self._manager, time.thread_time()
        frame = manager.canvas = Frame(manager.canvas.surface, self._renderer, self._frame, False)
        manager.draw()
        frame.finish(whole=self._frame is None)
        self._frame = frame
        return 1000 * (time.thread_time() - start)

    def preload(self, cards: Iterable[str]) -> None:
        """As in a real game, where these cards have already been on the table."""
        names = list(cards)
        while self._frame and not self._frame.preload_cards(names):
            self._renderer.work()
            time.sleep(0.02)

    def measure(self, name: str, goes_on: Callable[[], bool]) -> None:
        times = []
        while goes_on():
            times.append(self.draw())
            self._manager.update(FRAME)
        median, slow = statistics.median(times), sum(each > 8 for each in times)
        print(
            f"{name}: median {median:.1f} ms, worst {max(times):.1f}, {slow} of {len(times)} over 8"
        )


def time_result(driver: Driver, timer: Timer, outcome: Outcome, maker: int) -> None:
    play_last_card(driver, finished(outcome, maker))
    timeline = driver.table.controller.timeline
    timer.draw()
    timer.preload(str(card) for _, card in driver.table.view.plays)
    timer.measure("the last trick", lambda: timeline.result_age is None)
    timer.measure(outcome.name.lower(), lambda: timeline.is_busy)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), SIZE, "normal")
        timer = Timer(driver)
        time_result(driver, timer, Outcome.EUCHRE, 1)
        time_result(driver, timer, Outcome.LONE_MARCH, 2)
        driver.open_game(won_by(0))
        timer.draw()
        driver.manager.scene.activate("next")
        driver.manager.update(0)
        scene = driver.manager.scene
        assert isinstance(scene, GameOverScene)
        vars(scene.panel)["update"] = lambda: None  # the game grades in another process
        timer.measure("a won game", lambda: scene.is_celebrating)
        driver.database.close()


if __name__ == "__main__":
    main()
