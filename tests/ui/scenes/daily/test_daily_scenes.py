"""The daily deals in the window."""

from datetime import timedelta

import pygame
import pytest

from game.match.daily import deals
from game.match.daily.days import Calendar
from game.match.daily.par import first_difference, played_by
from game.records.record import Player
from game.storage import challenges
from game.storage.aids import Aids, load_aids, turn_all_on
from game.ui import routes
from game.ui.scenes.daily.par import ParScene
from game.ui.scenes.daily.result import DayResultScene
from tests.support.tours.daily import TODAY, on, play_hand

YOU = Player("You")


@pytest.fixture(autouse=True)
def today():
    with on(TODAY):
        yield


def open_calendar(driver):
    driver.manager.go(routes.Menu())
    driver.manager.open(routes.Daily())
    driver.rest()


def continue_after(driver, hands):
    match = Calendar(driver.database, YOU).open(TODAY, TODAY)
    for _ in range(hands):
        play_hand(match)
    driver.manager.go(routes.ResumeGame(match.game_id))
    driver.settle()


def test_the_table_gives_no_help_and_keeps_your_choice_of_aids(driver):
    turn_all_on(driver.database, "You")
    open_calendar(driver)
    driver.click("play")
    driver.until(lambda: driver.table.view.is_my_turn)
    for key in (pygame.K_h, pygame.K_u, pygame.K_c):
        driver.key(key)
        driver.rest()
    assert driver.manager.scene is driver.table_scene and driver.table.turn.advice is None
    assert driver.table_scene.coach.aids(0) == Aids()
    assert load_aids(driver.database, "You").tutor


def test_par_follows_a_hand_and_shows_the_expert_where_it_left_you(driver):
    continue_after(driver, 1)
    driver.click("next")
    scene = driver.manager.scene
    assert isinstance(scene, ParScene) and len(scene.par.hands) == 1
    driver.click("watch")
    review, experts = driver.manager.scene, played_by("expert", TODAY, 1).game.hand
    assert review.review.hands == (experts,)
    assert review.step == (0, first_difference(scene.hands[0], experts))
    driver.click("close")
    driver.click("next")
    assert driver.manager.scene is driver.table_scene and driver.match.hand_number == 2


def test_dealing_by_itself_stops_at_par(driver):
    driver.manager.change_setting("auto_deal", True)
    driver.manager.change_setting("speed", "normal")
    continue_after(driver, 1)
    driver.until(lambda: isinstance(driver.manager.scene, ParScene))
    driver.rest()
    driver.key(pygame.K_ESCAPE)
    driver.manager.update(60)
    assert driver.manager.scene is driver.table_scene and driver.match.hand_number == 1


def test_the_day_goes_on_when_par_cannot_be_worked_out(driver, monkeypatch):
    continue_after(driver, 1)
    monkeypatch.setattr("game.match.daily.par.played_by", None)
    driver.click("next")
    assert driver.manager.scene.par.has_failed and not driver.control("watch").enabled
    driver.click("next")
    assert driver.match.hand_number == 2


def test_the_day_ends_with_par_kept_and_can_be_seen_again(driver):
    continue_after(driver, 8)
    driver.click("next")
    driver.click("next")
    driver.rest()
    result = driver.manager.scene
    assert isinstance(result, DayResultScene) and len(result.par.totals) == 4
    par = deals.net(played_by("expert", TODAY).game.score)
    assert Calendar(driver.database, YOU).entry(TODAY).par == par
    driver.click("share")
    assert "daily deals of 27 May 2026: " in driver.manager.scene.message
    assert "compare" not in [control.key for control in result.controls()]
    challenges.keep(driver.database, driver.manager.scene.message.split()[-1])
    driver.click("back")
    driver.click("calendar")
    driver.click("play")
    assert driver.manager.scene.title == result.title and driver.database.count("all") == 1
    driver.click("compare")
    assert type(driver.manager.scene).__name__ == "ResultsScene"


def test_a_missed_day_is_late_and_a_future_day_is_refused(driver):
    open_calendar(driver)
    driver.click(f"day:{TODAY + timedelta(1)}")
    assert "not out yet" in driver.manager.notice and driver.manager.scene.day == TODAY
    missed = TODAY - timedelta(30)
    driver.click("earlier")
    driver.click(f"day:{missed}")
    driver.click("play")
    assert driver.match.occasion == deals.occasion(missed)
    assert Calendar(driver.database, YOU).entry(missed).timing == "late"


def test_someone_new_plays_under_their_own_name(driver):
    open_calendar(driver)
    driver.click("person")
    driver.click("name")
    driver.send(pygame.TEXTINPUT, text="Bo ")
    driver.click("add")
    open_calendar(driver)
    driver.click("play")
    assert driver.match.players[0].name == "Bo"
