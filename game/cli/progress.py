"""The progress bar of a slow command."""

import sys
import threading
from typing import TYPE_CHECKING, NoReturn

from tqdm import tqdm

if TYPE_CHECKING:
    from game.coach.review import Review


def bar(total: int, unit: str, smoothing: float = 0.3) -> "tqdm[NoReturn]":
    tqdm.set_lock(threading.RLock())  # the default lock leaks a semaphore if we are killed
    # Only a terminal can erase the bar. In a log it stays, so that its line is ended.
    stays = not sys.stderr.isatty()
    return tqdm(total=total, unit=unit, leave=stays, mininterval=0.5, smoothing=smoothing)


def grade(review: "Review") -> None:
    """Every decision, in the order that they were made."""
    with bar(len(review.decisions), "decision") as graded:
        for step in review.decisions:
            review.grade(step)
            graded.update()
