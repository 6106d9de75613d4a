"""From the first start, by the spoken words and the keyboard alone."""

import os
import re

import pygame
import pytest

from game.coach.lessons import all_lessons
from game.match import match
from game.storage.lessons import lessons_done
from game.storage.setup import SETUP_KEY, load_setup
from game.text.spoken import card_name
from game.ui.scenes.menu.welcome import ask_if_new
from tests.support.by_ear import CARD, Listener
from tests.support.driver import Driver

# EVERY_LESSON=1 plays them all.
LESSONS = all_lessons() if os.environ.get("EVERY_LESSON") else all_lessons()[:5:4]


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path, speed="normal")
    yield driver
    driver.database.close()


def first_start(driver):
    def press(key):
        driver.key(key)
        driver.rest()
        driver.until(lambda: driver.manager.scene.focused(), step=0.25)
        driver.rest()
        return driver.manager.speaker.voice.heard()

    ask_if_new(driver.manager, driver.database)
    listener = Listener(press)
    listener.press(pygame.K_F2)
    return listener


def test_a_whole_game(driver, monkeypatch):
    monkeypatch.setattr(match, "fresh_seed", lambda: 7)
    setup = load_setup(driver.database)
    setup.partner_level = setup.opponent_level = "steady"  # which is quick
    driver.database.put_setting(SETUP_KEY, setup)
    driver.manager.base.on_return()
    listener = first_start(driver)
    listener.choose("no, i know the game")
    listener.choose("deal a game")
    listener.play_game()

    heard, hands = " ".join(listener.all_heard), driver.match.finished_hands()
    played = [card_name(card) for hand in hands for _, card in hand.plays]
    assert driver.match.is_over and len(played) > 100
    assert re.findall(f"(?:led|played) the ({CARD})", heard) == played
    bids = [turn for hand in hands for turn in hand.log if turn.move.verb in ("pass", "call")]
    said = r"passed\.|turned \w+ down\.|(?:called|went alone in) \w+\."
    assert len(re.findall(said, heard)) == len(bids)
    scores = re.findall(r"score: you and \w+ (\d+), \w+ and \w+ (\d+)", heard)
    assert [tuple(map(int, score)) for score in scores] == [hand.score_after for hand in hands]
    assert re.search(r"\bwin\b", listener.heard)
    assert not re.search("[♣♦♥♠&·]", heard)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_whole_lesson(driver, lesson):
    driver.manager.change_setting("text_size", "double" if lesson is LESSONS[0] else "normal")
    listener = first_start(driver)
    listener.choose("yes, teach me")
    if lesson.is_advanced:
        listener.choose("if you know the rules")
    listener.choose(rf"\d+\. {re.escape(lesson.title.lower())}")
    listener.play_lesson()
    assert lessons_done(driver.database) == [lesson.key]
    assert "well done" in listener.heard
