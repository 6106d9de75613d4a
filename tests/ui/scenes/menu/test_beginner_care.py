"""What “Yes, teach me” sets up, and where the coach's switches are."""

import pygame
import pytest

from game.engine import PRESETS
from game.storage.aids import Aids, load_aids
from game.ui import routes
from game.ui.scenes.menu.welcome import ask_if_new
from tests.support.tours.rules import click

EVERYTHING = Aids(True, True, True, True, True)


def answer(driver, key):
    ask_if_new(driver.manager, driver.database)
    driver.rest()
    driver.click(key)
    driver.manager.go(routes.Menu())
    driver.rest()


def switches(aids):
    return Aids(aids.ladder, aids.tracker, aids.trick_notes, aids.terms, aids.tutor)


@pytest.mark.parametrize("name", ["", "Ann"])
@pytest.mark.parametrize(
    ("key", "aids", "level", "note"),
    [("yes", EVERYTHING, "beginner", "help is on"), ("no", Aids(), "steady", "help is off")],
)
def test_the_first_answer_sets_up_the_first_game(driver, name, key, aids, level, note):
    answer(driver, key)
    click(driver, "new", "name:0")
    for letter in name:
        driver.send(pygame.TEXTINPUT, text=letter)
    assert driver.control("coach").note == note
    driver.click("start")
    players = driver.match.players
    assert (players[0].name, players[1].level, players[3].level) == (name or "You", level, level)
    assert switches(driver.table_scene.coach.aids(0)) == aids


def test_a_learners_help_is_not_forced_on_the_family(driver):
    answer(driver, "yes")
    click(driver, "new", "seat:1", "kind:person", "back", "start")
    assert driver.table_scene.coach.aids(1) == Aids()


@pytest.mark.parametrize("screen", ["new", "settings"])
def test_the_switches_are_in_new_game_and_in_settings(driver, screen):
    click(driver, screen, "coach", "tracker", "back")
    assert load_aids(driver.database, "You") == Aids(tracker=True)


def test_a_switch_in_settings_acts_at_once_on_the_game_in_play(driver):
    driver.start(PRESETS["standard"], 1, ["Zoë", *["steady"] * 3])
    driver.settle()
    click(driver, "menu", "settings", "coach", "ladder")
    assert driver.table_scene.coach.aids(0).ladder and load_aids(driver.database, "Zoë").ladder
