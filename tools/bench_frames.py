"""Frame times during tricks, in the game's own loop, with and without the Expert thinking.

python -m tools.bench_frames --seconds 30

With no display the frames are drawn, but not shown.
"""

import argparse
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame

from game.ai.worker import keep_to_one_core
from game.engine.rules import Rules
from game.engine.table import Phase
from game.session.seating import seat_players
from game.session.session import Session
from game.session.thinker import Thinker
from game.store.database import Database
from game.ui import app
from game.ui.stage import Stage

RULES = Rules(target=15)
LATE = 1.5 / app.FRAMES_A_SECOND


class TimedStage(Stage):
    """A table of bots that notes the gap before each frame of a trick, and quits at `end`."""

    def watch(self, session: Session, seconds: float) -> None:
        self.session, self.gaps = session, list[float]()
        self.drawn = time.perf_counter()
        self.end = self.drawn + seconds
        self.show_table(session)

    def draw(self) -> None:
        super().draw()
        now = time.perf_counter()
        if self.session.public_view().phase is Phase.PLAY:
            self.gaps.append(now - self.drawn)
        self.drawn = now
        if now > self.end and len(self.gaps) > 1:
            self.quit()


def frame_gaps(window: pygame.Window, level: str, thinker: Thinker, seconds: float) -> list[float]:
    with tempfile.TemporaryDirectory() as home, Database(Path(home)) as database:
        stage = TimedStage(window.get_surface(), database, thinker, "fast")
        stage.watch(Session.start(database, RULES, seat_players(RULES, [level] * 4), 1), seconds)
        try:
            thinker.warm_up()
            app.loop(window, stage)
        finally:
            thinker.close()
    return stage.gaps


def summary(gaps: list[float]) -> str:
    slow = statistics.quantiles(gaps, n=100, method="inclusive")[-1]
    times = {"median": statistics.median(gaps), "99%": slow, "worst": max(gaps)}
    figures = ", ".join(f"{name} {1000 * seconds:.1f} ms" for name, seconds in times.items())
    late = sum(gap > LATE for gap in gaps) / len(gaps)
    return f"{len(gaps)} frames, {figures}, {late:.1%} over {1000 * LATE:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description="Frame times during tricks, with bots thinking.")
    parser.add_argument("--seconds", type=float, default=30, help="for each table")
    parser.add_argument("--thread", action="store_true", help="also try the Expert in a thread")
    args = parser.parse_args()
    keep_to_one_core()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # each worker imports this module again
    window = app.open_window()
    print(f"{pygame.display.get_driver()} display, {window.size[0]}×{window.size[1]}")
    frame_gaps(window, "steady", Thinker(), 5)  # so that the first table does not pay for the art
    for level in ("steady", "expert"):
        print(f"{level}: {summary(frame_gaps(window, level, Thinker(), args.seconds))}")
    if args.thread:
        gaps = frame_gaps(window, "expert", Thinker(ThreadPoolExecutor(1)), args.seconds)
        print(f"expert, in a thread: {summary(gaps)}")


if __name__ == "__main__":
    main()
