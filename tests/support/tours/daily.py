"""The daily deals: the calendar, par after a hand, and the end of the day."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from unittest.mock import patch

import pygame

from game.match import Match
from game.match.daily import deals
from game.storage.daily import Day, Days, save_days
from game.ui import routes
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME

TODAY = date(2026, 5, 27)  # its month takes six rows


@contextmanager
def on(day: date) -> Iterator[None]:
    """The daily deals' screens and command take this for today."""

    class Today(date):
        @classmethod
        def today(cls):
            return day

    with ExitStack() as stack:
        for module in ("ui.scenes.daily.calendar", "ui.scenes.daily.result", "cli.daily"):
            stack.enter_context(patch(f"game.{module}.date", Today))
        yield


def play_hand(match: Match) -> None:
    """Deal if need be, and make the person's first legal move at each turn."""
    if match.turn is None:
        match.next_hand()
    while match.turn is not None:
        if not match.advance():
            move = match.view(deals.SEAT).legal_moves()[0]
            match.submit(deals.SEAT, move, match.move_number)


def _some_weeks() -> Days:
    days = {
        str(TODAY - timedelta(ago)): Day("late" if ago in (9, 17) else "on_time", ago % 7 - 2, 1)
        for ago in range(1, 24)
        if ago not in (10, 16, 20)
    }
    return Days("You", days | {str(TODAY - timedelta(25)): Day("again", -12, 1)})


def _play_on(driver: Driver, hands: int) -> None:
    match = Match.resume(driver.database, driver.match.game_id)
    for _ in range(hands):
        play_hand(match)
    driver.manager.go(routes.ResumeGame(match.game_id))
    driver.settle()
    driver.click("next")


def daily(driver: Driver) -> Iterator[str]:
    with on(TODAY):
        driver.click("daily")
        yield "daily-first-time"
        driver.click("back")
        save_days(driver.database, _some_weeks())
        save_days(driver.database, Days(LONG_NAME))
        driver.click("daily")
        driver.click(f"day:{TODAY - timedelta(9)}")
        yield "daily-calendar"
        driver.click(f"day:{TODAY - timedelta(10)}")
        yield "daily-missed"
        driver.click("person")
        yield "daily-people"
        driver.key(pygame.K_ESCAPE)
        driver.rest()
        driver.click(f"day:{TODAY}")
        driver.click("play")
        _play_on(driver, 3)
        yield "daily-par"
        driver.click("watch")
        yield "daily-watch"
        _play_on(driver, 5)
        driver.click("next")
        driver.rest()
        yield "daily-result"
        driver.click("share")
        yield "daily-message"
        driver.click("back")
        driver.click("hand:4")
        yield "daily-hand-again"
