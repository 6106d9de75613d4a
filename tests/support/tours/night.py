"""Euchre night, for the screenshots."""

from collections.abc import Iterator

import pygame

from game.engine.rules import PRESETS
from game.match.night import tables
from game.records.night import Night
from game.storage import saved_nights
from game.storage.setup import SETUP_KEY, Setup
from game.ui import routes
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME
from tests.support.nights import a_night, step, with_made_up_rounds


def show(driver: Driver, night: Night) -> None:
    saved_nights.save(driver.database, night)
    driver.manager.go(routes.Night(night.key))
    driver.rest()


def night(driver: Driver) -> Iterator[str]:
    driver.manager.open(routes.Nights())
    driver.rest()
    yield "night-setup"
    driver.click("guest:3")
    yield "night-other-bot"
    driver.click("person")
    driver.send(pygame.TEXTINPUT, text="Grandma")
    yield "night-person"
    driver.click("back")
    driver.click("rules")
    setup = Setup()
    setup.use_set("british", PRESETS["british"].with_switches({"win_by_two": True}))
    driver.database.put_setting(SETUP_KEY, setup)
    driver.click("back")
    driver.click("size:12")
    yield "night-setup-twelve"

    eight = a_night()
    show(driver, eight)
    yield "night-seating"
    show(driver, with_made_up_rounds(eight, 3))
    driver.click("page:standings")
    yield "night-standings"
    driver.click("page:card")
    yield "night-card"
    driver.click("rounds")
    driver.click("rounds:3")
    yield "night-rounds"
    driver.click("agree")
    driver.until(lambda: not driver.manager.is_moving)
    yield "night-winner"

    twelve = with_made_up_rounds(a_night(("Ann", LONG_NAME, "Grandma"), 12, seed=2), 10)
    step(tables.sit_down(driver.database, twelve, twelve.to_play(with_people=True)[0]))
    show(driver, twelve)
    yield "night-seating-twelve"
    driver.click("page:standings")
    yield "night-standings-twelve"
    driver.click("page:card")
    yield "night-card-twelve"
    driver.manager.go(routes.Menu())
    driver.manager.open(routes.Nights())
    yield "night-list"
