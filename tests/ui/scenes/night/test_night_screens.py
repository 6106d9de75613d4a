"""A Euchre night, played by clicks."""

import pygame
import pytest

from game.engine import PRESETS
from game.match.night import tables
from game.match.night.standings import standings
from game.storage import saved_nights
from game.storage.setup import SETUP_KEY, Setup
from game.ui import routes
from game.ui.scenes.night.scene import NightScene
from game.ui.scenes.table.game_over import GameOverScene
from tests.support.driver import Driver
from tests.support.nights import a_night, finish, step, with_made_up_rounds
from tests.support.tours.night import show


def finish_table(driver):
    """The table is reopened at its last move, since animating the rest takes long."""
    finish(match := driver.match)
    driver.manager.go(routes.Table(match))
    driver.settle()
    driver.click("next")
    driver.rest()


def open_nights(driver):
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("night")


def test_the_form_starts_the_night_that_it_shows(driver):
    setup = Setup()
    setup.use_set("british", PRESETS["british"])
    driver.database.put_setting(SETUP_KEY, setup)
    open_nights(driver)
    driver.click("person")
    driver.send(pygame.TEXTINPUT, text="Grandma")
    for key in ("face:face8", "back", "size:12", "fewer", "start"):
        driver.click(key)
    (night,) = saved_nights.nights(driver.database)
    assert driver.manager.scene.night == night
    assert (len(night.players), night.rounds, night.rules.joker) == (12, 10, True)
    people = {night.players[n].name: night.players[n].portrait for n in night.people}
    assert people.keys() == {"Player 1", "Grandma"} and people["Grandma"] == "face8"
    assert driver.database.history() == []


def test_two_rounds_lead_by_the_standings_to_a_winner_and_the_night_is_kept(driver):
    show(driver, a_night().with_rounds(2))
    driver.click("go")
    finish_table(driver)
    assert driver.manager.scene.page == "standings"
    driver.click("go")
    assert driver.control("go").label == "Play round 2"
    driver.click("go")
    finish_table(driver)
    night = driver.manager.scene.night
    assert driver.manager.scene.page == "winner" and night.is_over
    games = driver.database.history()
    own = next(s for s in standings(night) if s.player in night.people)
    assert len(games) == 2 and own.points == sum(game.score[0] for game in games)
    open_nights(driver)
    driver.click("night:0")
    assert driver.manager.scene.night == night


def test_peoples_tables_take_turns_in_the_order_that_they_choose(driver):
    nights = (a_night(("Ann", "Ben"), seed=seed) for seed in range(20))
    show(driver, next(night for night in nights if len(night.to_play(with_people=True)) == 2))
    driver.click("table:1")
    assert driver.match.occasion.key.endswith("/1/2")
    finish_table(driver)
    assert driver.control("go").label == "Play table 1"
    driver.click("go")
    finish_table(driver)
    assert driver.manager.scene.night.rounds_played == 1


def test_continue_goes_back_into_a_round_and_between_rounds(driver, tmp_path):
    show(driver, a_night())
    driver.click("go")
    for _ in range(40):
        step(driver.match)
    view = driver.match.view(0)
    driver.database.close()
    driver = Driver(tmp_path)
    driver.manager.scene.activate("continue")
    assert driver.match.view(0) == view
    driver.rest()
    finish(driver.match)
    driver.database.close()
    driver = Driver(tmp_path)
    driver.click("continue")
    assert isinstance(driver.manager.scene, NightScene)
    assert driver.manager.scene.page == "standings"
    driver.database.close()


def test_a_round_whose_night_is_gone_ends_as_any_game_does(driver):
    night = a_night()
    match = tables.sit_down(driver.database, night, night.to_play(with_people=True)[0])
    driver.manager.go(routes.Table(match))
    finish_table(driver)
    assert isinstance(driver.manager.scene, GameOverScene)


@pytest.mark.parametrize(("answer", "left"), [("back", 1), ("agree", 0)])
def test_deleting_a_night_asks_first(driver, answer, left):
    saved_nights.save(driver.database, with_made_up_rounds(a_night(), 2))
    open_nights(driver)
    driver.click("delete:0")
    driver.click(answer)
    assert saved_nights.count(driver.database) == left


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_confetti_falls_once_at_the_end_and_then_the_window_rests(driver, reduced_motion):
    driver.manager.change_setting("speed", "normal")
    driver.manager.change_setting("reduced_motion", reduced_motion)
    show(driver, with_made_up_rounds(a_night(), 2))
    for key in ("rounds", "rounds:2", "agree"):
        driver.click(key)
    assert driver.manager.scene.page == "winner"
    assert driver.manager.is_moving != reduced_motion
    assert driver.until(lambda: not driver.manager.is_moving) < 3
    show(driver, driver.manager.scene.night)
    assert not driver.manager.is_moving
