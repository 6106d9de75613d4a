"""Each setting, by real clicks and keys."""

import operator
from dataclasses import fields

import pygame
import pytest

from game.engine import PRESETS
from game.storage.settings import CHOICES, FULL_VOLUME, Settings
from game.ui import routes
from game.ui.scenes.settings.words import TABS
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.driver import Driver
from tests.support.tours.rules import click

TAB_OF = {name: tab for tab, (_, names) in TABS.items() for name in names}
SEEN = {"large_print": True, "four_colour": True} | {n: v[-1] for n, v in CHOICES.items()}
OTHERS = {"speed": "slow", "volume": 3, "sound": False, "reduced_motion": True}
OTHERS["speech_speed"] = SEEN.pop("speech_speed")


def choose(driver, name, value):
    click(driver, f"tab:{TAB_OF[name]}", name if isinstance(value, bool) else f"{name}:{value}")


def pixels(driver, part=(0, 0, 1024, 640)):
    return pygame.image.tobytes(driver.picture().subsurface(part), "RGB")


@pytest.fixture
def heard(driver, monkeypatch):
    volumes = []
    monkeypatch.setattr(driver.manager.audio, "play", lambda name, volume: volumes.append(volume))
    return volumes


def test_every_setting_is_on_a_tab():
    assert set(TAB_OF) == {field.name for field in fields(Settings)} - {"window_size"}


@pytest.mark.parametrize(("name", "value"), SEEN.items())
def test_a_new_look_shows_at_once_in_the_preview_and_at_the_table(driver, name, value):
    def visit(*choice):
        driver.key(pygame.K_ESCAPE)
        driver.rest()
        click(driver, "settings", f"tab:{TAB_OF[name]}")
        if choice:
            choose(driver, *choice)
        preview = pixels(driver, (530, 160, 450, 380))
        driver.key(pygame.K_ESCAPE)
        driver.key(pygame.K_ESCAPE)
        driver.send(pygame.WINDOWLEAVE)
        driver.rest()
        assert driver.manager.scene is driver.table_scene
        return preview, pixels(driver)

    driver.reach(PRESETS["standard"], lambda view: view.is_my_turn and view.trick)
    before = visit()
    assert visit() == before
    assert all(map(operator.ne, visit(name, value), before))


def test_with_reduced_motion_cards_are_drawn_at_few_places_in_a_deal(driver, monkeypatch):
    def places_in_a_deal():
        driver.start(PRESETS["standard"], 1)
        places.clear()
        for _ in range(40):
            driver.manager.update(0.05)
            driver.picture()
        driver.manager.go(routes.Menu())
        driver.rest()
        return len(places)

    places = set()
    monkeypatch.setattr(Canvas, "card", lambda self, face, pose, squash=1: places.add(pose))
    driver.manager.change_setting("speed", "normal")
    moving = places_in_a_deal()
    click(driver, "settings", "reduced_motion", "back")
    assert places_in_a_deal() < moving / 2


def test_every_choice_survives_a_restart(tmp_path):
    wanted, first = SEEN | OTHERS, Driver(tmp_path, speed=None)
    wanted |= {n: not getattr(first.manager.settings, n) for n in TAB_OF if n not in wanted}
    del wanted["think_ahead"]  # the driver turns it off
    click(first, "settings")
    for name, value in wanted.items():
        choose(first, name, value)
        assert getattr(first.manager.settings, name) == value, name
    click(first, "back", "settings", "tab:look")
    first.manager.scene.focus, first.manager.pointer = "", (-1, -1)
    before = pixels(first)
    first.database.close()
    again = Driver(tmp_path, speed=None)
    assert {name: getattr(again.manager.settings, name) for name in wanted} == wanted
    click(again, "settings", "tab:look")
    again.manager.scene.focus, again.manager.pointer = "", (-1, -1)
    assert pixels(again) == before
    again.database.close()


def test_nothing_moves_from_under_the_pointer_as_the_text_grows(driver):
    click(driver, "settings")
    places = [control.rect for control in driver.manager.scene.controls()]
    for size in ("largest", "large", "normal"):
        driver.click(f"text_size:{size}")
        assert [control.rect for control in driver.manager.scene.controls()] == places
        assert driver.manager.scene.focused().key == f"text_size:{size}"


def test_the_volume_plays_a_sample_by_click_and_by_keys(driver, heard):
    click(driver, "settings", "tab:sound", "volume:9")
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT, pygame.K_LEFT):
        driver.key(key)
    assert heard == [step / FULL_VOLUME for step in (9, 10, 10, 9, 8)]


def test_the_arrows_enter_the_volume_where_it_stands_and_stop_at_silence(driver, heard):
    driver.manager.change_setting("volume", 1)
    click(driver, "settings", "tab:sound")
    for key in (pygame.K_DOWN, pygame.K_DOWN):
        driver.key(key)
    assert (driver.manager.scene.focused().key, heard) == ("volume:1", [])
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_DOWN):
        driver.key(key)
    assert (driver.manager.settings.volume, driver.manager.scene.focused().key) == (0, "table_talk")


def test_muting_is_silent_and_turning_the_volume_up_ends_it(driver, heard):
    click(driver, "settings", "tab:sound", "sound")
    assert (driver.manager.settings.sound, heard) == (False, [])
    click(driver, "volume:5")
    assert (driver.manager.settings.sound, heard) == (True, [0.5])
