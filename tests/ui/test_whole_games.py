"""Whole games, from the menu to the final score, through real events."""

import random

import pygame
import pytest

from game.engine import PRESETS
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.toolkit.controls import Look

pytestmark = pytest.mark.usefixtures("hasty_coach")

TOOLBAR = ("hint", "undo", "last", "menu")


def play_to_the_end(driver, act):
    for _ in range(2000):
        driver.settle()
        driver.draw()
        if isinstance(driver.manager.scene, GameOverScene):
            return
        act()
    pytest.fail("the game never ended")


def turn_controls(driver):
    return [control for control in driver.manager.scene.focusable() if control.key not in TOOLBAR]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_by_mouse(driver, preset, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 5)
    for key in ("new", f"preset:{preset}", "target:7", "seat:2", "bot:steady", "start"):
        driver.click(key)
    assert driver.table.rules == PRESETS[preset].with_switches({"target": 7})
    chooser = random.Random(1)
    play_to_the_end(driver, lambda: driver.click(chooser.choice(turn_controls(driver)).key))
    (stored,) = driver.database.history()
    assert stored.finished and max(stored.score) >= 7
    assert (
        "–".join(map(str, sorted(stored.score, reverse=True))) in driver.manager.scene.winners.title
    )
    driver.click("menu")
    assert isinstance(driver.manager.scene, MenuScene)
    assert "continue" not in [control.key for control in driver.manager.scene.controls()]


@pytest.mark.parametrize("preset", PRESETS)
def test_enter_alone_finishes_an_animated_game(driver, preset):
    driver.manager.change_setting("speed", "fast")
    driver.start(PRESETS[preset], 2)
    play_to_the_end(driver, lambda: driver.key(pygame.K_RETURN))
    driver.key(pygame.K_RETURN)
    assert [game.finished for game in driver.database.history()] == [False, True]


def test_a_game_by_hints_and_number_keys(driver):
    def act():
        driver.key(pygame.K_h)
        focused = driver.table_scene.focused()
        if focused.look is Look.CARD:
            driver.key(
                pygame.K_1 + [c.key for c in driver.table_scene.controls()].index(focused.key)
            )
        else:
            driver.key(pygame.K_p if focused.key == "pass" else pygame.K_RETURN)

    for short_cut in ("play_last", "offer_claim"):
        driver.manager.change_setting(short_cut, False)
    driver.start(PRESETS["standard"], 3)
    play_to_the_end(driver, act)
    record = driver.database.load(driver.match.game_id)
    own_moves = sum(turn.seat == 0 for hand in record.game.hands for turn in hand.log)
    assert len(record.marks) == own_moves > 20


def test_bots_alone_finish_and_close_the_window(driver):
    driver.start(PRESETS["standard"], 4, ["steady"] * 4)
    driver.until(lambda: not driver.manager.running)
    assert driver.match.winner is not None
