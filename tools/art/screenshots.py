"""Retakes a screenshot of every scene and prompt: `python -m tools.art.screenshots FOLDER`."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.engine import Rules
from game.storage.settings import CHOICES
from game.ui import routes
from tests.support.driver import Driver
from tests.support.inspection import faults
from tests.support.page_inspection import page_faults, whole_page
from tests.support.tours.advice import advice
from tests.support.tours.ask import ask
from tests.support.tours.backup import backup
from tests.support.tours.challenge import challenge
from tests.support.tours.characters import choosing_players
from tests.support.tours.daily import daily
from tests.support.tours.deals import deals
from tests.support.tours.history import history
from tests.support.tours.learn import learn
from tests.support.tours.moments import moments
from tests.support.tours.night import night
from tests.support.tours.phones import phones
from tests.support.tours.real_cards import glossary, real_cards
from tests.support.tours.review import review
from tests.support.tours.rules import rules_screens
from tests.support.tours.statistics import statistics
from tests.support.tours.table import (
    bidding,
    club_rules,
    coach,
    crowded,
    hot_seat,
    house_rules,
    pace,
    tricks,
)

SIZES = ("1024x640", "1366x768", "2560x1440")


def menus(driver: Driver) -> Iterator[str]:
    yield "menu"
    for section in ("learn", "record"):
        driver.click(section)
        yield f"menu-{section}"
        driver.click("back")
    driver.click("new")
    yield "new-game"
    driver.click("back")
    driver.click("settings")
    yield "settings"
    driver.click("tab:pace")
    driver.manager.notify("Sound off", 0.1)
    yield "settings-pace"
    driver.click("back")
    driver.click("learn")
    driver.click("help")
    yield "help-basics"
    driver.click("page:keys")
    yield "help-keys"
    driver.start(Rules(), seed=1)
    driver.manager.go(routes.Menu())
    driver.manager.notify("The game was deleted.")
    yield "menu-continue"


TOURS = (
    coach,
    advice,
    menus,
    history,
    backup,
    bidding,
    tricks,
    moments,
    hot_seat,
    house_rules,
    club_rules,
    pace,
    crowded,
    rules_screens,
    choosing_players,
    glossary,
    real_cards,
    review,
    learn,
    statistics,
    deals,
    night,
    phones,
    daily,
    challenge,
    ask,
)


def size(words: str) -> tuple[int, int]:
    width, height = map(int, words.split("x"))
    if min(width, height) < 1:
        raise ValueError(words)
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tours = {tour.__name__: tour for tour in TOURS}
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append", type=size, help=f"by default {', '.join(SIZES)}")
    parser.add_argument("--tour", action="append", choices=tours, help="by default all")
    parser.add_argument("--text", choices=CHOICES["text_size"], default="normal")
    args = parser.parse_args()
    for width, height in args.size or map(size, SIZES):
        folder = args.folder / f"{width}x{height}-{args.text}"
        folder.mkdir(parents=True, exist_ok=True)
        for tour in args.tour or tours:
            with tempfile.TemporaryDirectory() as home:
                driver = Driver(Path(home), (width, height), "normal")
                driver.manager.change_setting("text_size", args.text)
                for name in tours[tour](driver):
                    pygame.image.save(driver.picture(), folder / f"{name}.png")
                    is_double = driver.manager.settings.text_size == "double"
                    if is_double and (page := driver.manager.reader.page).most_scroll:
                        pygame.image.save(whole_page(page).surface, folder / f"{name}-whole.png")
                    for fault in (page_faults if is_double else faults)(driver.manager):
                        print(f"{folder.name}/{name}: {fault}")
                driver.database.close()


if __name__ == "__main__":
    main()
