"""Sending a challenge and taking one up, as a player does it."""

from datetime import date, timedelta
from functools import cache

import pygame
import pytest

from game.ai import book
from game.match import Match
from game.match.daily import deals
from game.match.daily.days import Calendar
from game.records import deal_code
from game.records.challenge import code
from game.records.record import Player
from game.ui import routes
from tests.support.challenges import paste, play_a_hand, sent
from tests.support.tours.review import STANDARD, played

SHORT = played(STANDARD.with_switches({"target": 5}), 8, 99, ["Ann", "steady", "steady", "casual"])


def showing(driver):
    return type(driver.manager.scene).__name__


def played_out(match):
    while not match.is_over:
        match.play_out()
        if (seat := match.turn) is not None:
            match.submit(seat, book.choose(match.view(seat)), match.move_number)
    return match.finished_record()


@cache
def daily_message(day):
    return sent(played_out(Match(deals.new_record(day, Player("Ann")))))


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(pygame.scrap, "put_text", texts.append)
    return texts


def test_a_pasted_challenge_is_played_without_help_compared_and_answered(driver, copied):
    paste(driver, sent(SHORT))
    driver.click("start")
    assert not driver.match.allows_help
    assert [player.level for player in driver.match.players] == [None, "steady", "steady", "casual"]
    play_a_hand(driver)
    driver.click("next")
    driver.click("theirs")
    review = driver.manager.scene
    assert review.review.hands == SHORT.game.hands[:1]
    assert review.names.name(0) == "Ann"
    driver.manager.close()
    driver.rest()
    driver.click("next")
    while not driver.match.is_over:
        play_a_hand(driver)
        driver.click("next")
        driver.click("next")
    assert showing(driver) == "ResultsScene"
    driver.rest()
    driver.click("send")
    driver.click("name")
    driver.send(pygame.TEXTINPUT, text="Bo")
    driver.click("copy")
    reply = code.read(copied[0])
    assert (reply.name, reply.game) == ("Bo", driver.match.finished_record().game)


def test_pasting_it_again_goes_on_with_the_same_game(driver):
    for _ in range(2):
        driver.manager.go(routes.Menu())
        paste(driver, sent(SHORT))
        driver.click("start")
    assert driver.database.count("all") == 1


def test_cards_already_played_are_compared_and_a_second_try_is_marked(driver):
    driver.database.add(SHORT)
    paste(driver, sent(SHORT, name="Bo"))
    driver.click("compare")
    assert driver.manager.scene.title == "A tie with Bo"
    driver.click("back")
    paste(driver, sent(SHORT, name="Bo"))
    driver.click("start")
    assert driver.database.history()[0].had_undo


def test_history_sends_a_finished_game(driver, copied):
    driver.database.add(SHORT)
    driver.manager.open(routes.History())
    driver.rest()
    driver.click("challenge")
    driver.click("copy")
    assert copied == [sent(SHORT)]


def test_the_code_box_takes_a_challenge_or_a_deal_code_and_names_a_fault(driver):
    paste(driver, deal_code.for_seed(STANDARD, 1, 0))
    box = driver.manager.scene
    assert box.code.seed == 1
    paste(driver, sent(SHORT)[:-9])
    assert "cut short" in box.fault
    paste(driver, sent(SHORT))
    assert showing(driver) == "InvitationScene"


def test_a_days_message_counts_as_that_day_and_then_goes_straight_to_the_comparison(driver):
    today = date.today()
    paste(driver, daily_message(today))
    driver.click("start")
    assert driver.match.occasion == deals.occasion(today)
    match = Match.resume(driver.database, driver.match.game_id)
    driver.manager.go(routes.Menu())
    played_out(match)
    assert Calendar(driver.database, match.players[0]).streak(today) == 1
    paste(driver, daily_message(today))
    assert showing(driver) == "ResultsScene"


def test_tomorrows_deals_wait_until_tomorrow(driver):
    paste(driver, daily_message(date.today() + timedelta(1)))
    assert (showing(driver), driver.database.count("all")) == ("MenuScene", 0)
    assert driver.database.setting_keys("challenges:")
