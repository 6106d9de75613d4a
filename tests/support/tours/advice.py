"""A hint's More: why not another move, its example, and who has what."""

from collections.abc import Callable, Iterator

import pygame

from game.coach import appraisal
from game.coach.appraisal import appraise
from game.engine import PRESETS
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.rules import Rules
from game.engine.view import View
from game.ui.scenes.advice.example import ExampleScene
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME

STANDARD = PRESETS["standard"]
BIGGEST = PRESETS["thirty-two"].with_switches({"joker": True})
MOST_CALLS = STANDARD.with_switches({"no_trump": True, "round_two_suits": "any", "hands": 8})


def open_more(
    driver: Driver, rules: Rules, wanted: Callable[[View], object], seats: list[str] | None = None
) -> None:
    """At the first such position that has a clearly worse move."""

    def fits(view: View) -> object:
        has_choice = len(view.legal_moves()) > 1 and not view.is_decided
        if not (has_choice and wanted(view) and appraise(view, 10).options[-1].loss > 0.3):
            return False
        return not appraise(view, appraisal.LAYOUTS).options[-1].is_close  # as the hint will see it

    driver.reach(rules, fits, seats)
    if seats:
        driver.click("reveal")
        driver.settle()
    driver.click("hint")
    driver.click("hint")


def step_through(driver: Driver, name: str) -> Iterator[str]:
    driver.click("example")
    scene = driver.manager.scene
    assert isinstance(scene, ExampleScene) and scene.playback
    yield f"{name}-start"
    while scene.playback.number < scene.playback.last:
        driver.key(pygame.K_RIGHT)
        driver.until(lambda: not scene.is_moving)
        if scene.playback.number in (1,):
            yield f"{name}-step-{scene.playback.number}"
    yield f"{name}-result"
    driver.click("back")


def holdings(driver: Driver, name: str) -> Iterator[str]:
    driver.click("holdings")
    yield name
    driver.click("back")


def advice(driver: Driver) -> Iterator[str]:
    open_more(driver, STANDARD, lambda v: len(v.tricks) == 1 and v.trick and v.voids(1))
    yield "why-not-card"
    yield from step_through(driver, "example-card")
    yield from holdings(driver, "who-has-what")
    open_more(driver, STANDARD, lambda v: v.phase is Phase.ROUND_ONE and v.dealer == 2)
    yield "why-not-bid"
    yield from step_through(driver, "example-bid")
    open_more(driver, MOST_CALLS, lambda v: v.phase is Phase.ROUND_TWO and not v.is_stuck)
    yield "why-not-many-calls"
    yield from holdings(driver, "who-has-what-round-two")
    seats = ["Ann", LONG_NAME, "Christopher", "Bernadette"]
    open_more(driver, BIGGEST, lambda v: v.phase is Phase.DISCARD and v.alone, seats)
    yield "why-not-discard"
    yield from step_through(driver, "example-loner")
    yield from holdings(driver, "who-has-what-32-cards")
    three = STANDARD.with_switches({"players": 3})
    open_more(driver, three, lambda v: v.legal_moves()[0].verb == Verb.PLAY and v.maker)
    yield from step_through(driver, "example-three-players")
