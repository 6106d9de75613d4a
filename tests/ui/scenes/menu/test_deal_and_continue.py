from dataclasses import replace

import pytest

from game.coach.review import Review, Step
from game.engine import Rules
from game.engine.game import Game
from game.match import Match
from game.records import deal_code
from game.records.record import PRACTICE, Occasion, Record
from game.ui import routes
from tests.support.driver import find_game, seated
from tests.support.tours.rules import click

RULES = Rules()
PLAYERS = seated(RULES, None)


def to_menu(driver):
    driver.manager.go(routes.Menu())
    driver.rest()


def ids(database, only):
    return [game.id for game in database.page(only, 0, 9)]


def test_one_click_deals_with_the_players_and_rules_last_chosen(driver):
    click(driver, "new", "players:3", "target:7", "back")
    assert driver.control("deal").note == "3 players, to 7"
    driver.click("deal")
    first = driver.match
    assert (first.rules.players, first.rules.target) == (3, 7)
    to_menu(driver)
    driver.click("deal")
    assert (driver.match.rules, driver.match.players) == (first.rules, first.players)
    assert driver.match.game_id != first.game_id


def from_a_review():
    record = Record(find_game(RULES, lambda view: view.is_over), PLAYERS)
    return Review(record).play_from(Step(0, 0), 0, 7)


def from_a_code():
    code = deal_code.read(deal_code.for_hand(Game.start(RULES, 2).hand, 0))
    return code.new_record(PLAYERS, 0, 7)


@pytest.mark.parametrize("practice", [from_a_review, from_a_code])
def test_a_practice_game_waits_apart_until_it_is_finished(driver, practice):
    database = driver.database
    real = Match.start(database, RULES, PLAYERS, 1).game_id
    tried = database.add(practice())
    assert ids(database, "all") == ids(database, "unfinished") == [real]
    to_menu(driver)
    driver.click("continue")
    assert driver.match.game_id == real
    to_menu(driver)
    click(driver, "record", "history", "only:practice", "continue")
    assert (driver.match.game_id, driver.match.occasion) == (tried, PRACTICE)
    ended = find_game(RULES, lambda view: view.is_over and max(view.score_after) >= RULES.target)
    database.save(tried, replace(database.load(tried), game=ended))
    assert (ids(database, "all"), ids(database, "practice")) == ([tried, real], [])


@pytest.mark.parametrize(
    ("kind", "named"), [("daily", "daily deals"), ("challenge", "challenge"), ("night", "night")]
)
def test_continue_names_the_occasion(driver, kind, named):
    driver.database.add(Record(Game.start(RULES, 1), PLAYERS, occasion=Occasion(kind, "key")))
    to_menu(driver)
    assert named in driver.control("continue").label
