from dataclasses import replace

import pygame

from game.engine import PRESETS
from game.storage.settings import load_settings
from game.ui import routes
from game.ui.toolkit.controls import Control, neighbour
from tests.support.tours.rules import click


def test_names_and_rules_are_remembered(driver):
    driver.click("new")
    driver.click("name:0")
    for letter in "Zoë Mx":
        driver.key(ord(letter.lower()))
        driver.send(pygame.TEXTINPUT, text=letter)
    driver.key(pygame.K_BACKSPACE)
    driver.click("preset:thirty-two")
    driver.click("start")
    assert driver.manager.settings.sound  # the M was a letter, not Mute
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("new")
    driver.click("start")
    assert driver.match.players[0].name == "Zoë M"
    assert driver.table.rules == PRESETS["thirty-two"]


def test_a_new_game_keeps_the_unfinished_one(driver):
    for seed in range(8):
        driver.start(PRESETS["standard"], seed)
    driver.manager.go(routes.Menu())
    driver.rest()
    for key in ("record", "history", "last", "continue"):
        driver.click(key)
    assert driver.match.game_id == 1


def test_settings_are_remembered(driver):
    for key in ("settings", "tab:pace", "speed:slow", "auto_deal"):
        driver.click(key)
    driver.key(pygame.K_m)
    driver.key(pygame.K_F11)
    settings = load_settings(driver.database)
    assert replace(settings, think_ahead=False) == driver.manager.settings
    assert (settings.speed, settings.auto_deal, settings.sound, settings.full_screen) == (
        "slow",
        False,
        False,
        True,
    )


def test_one_bad_setting_does_not_lose_the_others(driver):
    for key, value in {"speed": "warp", "sound": False, "new_game": {"preset": "none"}}.items():
        driver.database.put_setting(key, value)
    settings = load_settings(driver.database)
    assert (settings.speed, settings.sound) == ("normal", False)
    driver.click("new")
    assert driver.manager.scene.rules == PRESETS["standard"]


def test_a_dialog_lies_over_its_opener_unless_it_would_hide_it(driver):
    manager = driver.manager
    click(driver, "new", "rules")
    menu, _, rules = manager.scenes
    assert rules.behind is menu
    click(driver, "save")
    assert manager.scene.behind is rules
    before = driver.picture().get_at((60, 100))  # on the first tab of the rules
    rules.group = "Points"
    assert driver.picture().get_at((60, 100)) != before


def test_back_is_in_one_place(driver):
    places = set()
    for keys in (["settings"], ["learn", "help"], ["new"], ["new", "rules"]):
        driver.manager.go(routes.Menu())
        driver.rest()
        click(driver, *keys)
        places.add(driver.control("back").rect.topleft)
    assert len(places) == 1


def test_the_arrows_pass_under_a_wide_row_to_the_far_end_of_the_footer():
    places = {"row": (0, 0, 680, 58), "back": (0, 72, 160, 46), "older": (570, 72, 110, 46)}
    row, back, older = controls = [
        Control(key, pygame.FRect(place), key, print) for key, place in places.items()
    ]
    assert neighbour(controls, back, (1, 0)) is older
    assert neighbour(controls, older, (-1, 0)) is back
    assert neighbour(controls, older, (0, -1)) is row
