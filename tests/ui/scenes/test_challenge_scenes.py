"""Sending a challenge and taking one up, as a player does it."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import count, islice

import pygame
import pytest

from game.engine.game import Game
from game.match import Match
from game.match.daily import deals
from game.match.daily.days import Calendar
from game.records import deal_code, egn
from game.records.challenge import code
from game.records.challenge.challenge import deal_of
from game.records.record import Player, Record
from game.ui import routes
from tests.support.challenges import paste, play_a_hand, played_out, sent
from tests.support.driver import Driver
from tests.support.tours.review import STANDARD, played

SHORT = played(STANDARD.with_switches({"target": 5}), 8, 99, ["Ann", "steady", "steady", "casual"])


def showing(driver):
    return type(driver.manager.scene).__name__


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
    driver.click("back")
    driver.click("send")
    assert driver.manager.scene.name == "Bo"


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


def test_a_game_from_another_program_is_sent_from_its_report(driver, copied, tmp_path):
    (path := tmp_path / "game.egn").write_text(egn.encode(SHORT, {}))
    driver.drop(path)
    driver.rest()
    driver.click("challenge")
    driver.click("copy")
    assert list(map(deal_of, code.read(copied[0]).game.hands)) == list(
        map(deal_of, SHORT.game.hands)
    )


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


def test_the_senders_later_hands_change_no_pixel_before_they_are_played(tmp_path):
    """Two messages that agree on the first hand, and on no later one."""

    def twins():
        first = Game.start(STANDARD, 1, (7, 7))
        for seed in count():
            match = Match(Record(replace(first, seed=seed), SHORT.players))
            if len((record := played_out(match)).game.hands) > 1:
                yield record

    def pictures(record, home):
        driver = Driver(home)
        paste(driver, sent(record))
        driver.until(lambda: not driver.manager.scene.is_moving)
        for step in ("start", play_a_hand, "next", "theirs"):
            driver.click(step) if isinstance(step, str) else step(driver)
            driver.until(lambda: not driver.manager.scene.is_moving)
            yield pygame.image.tobytes(driver.picture(), "RGB")
        driver.database.close()

    one, other = islice(twins(), 2)
    assert one.game.hands[1].dealt != other.game.hands[1].dealt
    assert list(pictures(one, tmp_path / "a")) == list(pictures(other, tmp_path / "b"))
