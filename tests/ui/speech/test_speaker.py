import sys

import pygame
import pytest

from game.engine import PRESETS
from game.engine.public_state import Phase
from game.storage.settings import load_settings
from game.text.spoken import aloud, card_name
from game.ui import routes
from game.ui.scenes.menu.welcome import ask_if_new
from game.ui.table.status import Wait
from game.ui.toolkit.host import NO_VOICE
from tests.support.driver import Driver

RULES = PRESETS["standard"]


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path, speed="normal")
    yield driver
    driver.database.close()


@pytest.fixture
def voice(driver):
    driver.key(pygame.K_F2)
    driver.manager.speaker.voice.heard()
    return driver.manager.speaker.voice


def to_follow(view):
    return view.is_my_turn and view.trick and 1 < len(view.legal_moves()) < len(view.cards)


def test_it_is_off_until_the_first_screens_offer_is_taken(driver):
    ask_if_new(driver.manager, driver.database)
    driver.rest()
    assert driver.manager.speaker.voice is None and "prism" not in sys.modules
    assert "F2" in driver.control("speech").label
    driver.click("speech")
    assert "Speech is on" in driver.manager.speaker.voice.heard()
    assert load_settings(driver.database).speech
    driver.key(pygame.K_F2)
    assert driver.manager.speaker.voice is None and not load_settings(driver.database).speech


def test_with_no_voice_the_setting_says_so(driver, voice):
    voice.is_missing = True
    driver.manager.open(routes.Settings())
    driver.rest()
    assert driver.manager.notice == NO_VOICE
    driver.click("tab:speech")
    assert driver.control("speech").note == NO_VOICE
    driver.manager.change_setting("text_size", "double")
    driver.picture()
    assert any(line.startswith("To get a voice") for line in driver.manager.reader.page.words)


def test_a_screen_is_read_with_its_focus_and_a_choice_with_its_heading(driver, voice):
    driver.manager.open(routes.Settings())
    driver.rest()
    heard = voice.heard()
    assert heard.startswith("Settings") and heard.endswith("Done, button.") and "Deal" not in heard
    driver.click("text_size:large")
    assert "Text size. Large, chosen." in voice.heard()
    driver.click("four_colour")
    assert "Four-colour cards, switch, on." in voice.heard()
    driver.rest()
    assert not voice.heard()


def test_a_notice_is_said_and_can_be_repeated_and_stopped(driver, voice):
    voice.is_slow = True
    driver.manager.notify("The J♥ was copied")
    driver.rest()
    assert voice.heard() == "The jack of hearts was copied."
    driver.key(pygame.K_F4)
    assert voice.heard() == "The jack of hearts was copied." and voice.is_speaking
    driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    assert not voice.is_speaking and not voice.heard()


def test_a_card_is_said_only_once_it_has_landed(driver, voice):
    driver.reach(RULES, to_follow)
    card = driver.table.view.legal_moves()[0].card
    voice.heard()
    driver.click_at(driver.spot(f"play {card}"))
    driver.manager.update(0.1)
    assert "You played" not in voice.heard()
    driver.manager.update(0.25)
    assert f"You played the {card_name(card)}." in voice.heard()


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_no_bot_moves_and_no_hand_is_dealt_until_the_voice_has_finished(driver, voice, speed):
    driver.manager.change_setting("speed", speed)
    voice.is_slow = True
    driver.start(RULES, 5, ["steady"] * 4)
    while driver.match.hand_number < 2:
        driver.until(lambda: voice.is_speaking, step=0.2)
        number = driver.match.move_number
        for _ in range(4):
            driver.manager.update(5)
        assert driver.match.move_number == number
        voice.is_speaking = False
    assert voice.heard().count("took the trick") == 5


def test_the_keys_say_the_hand_the_trick_trump_and_the_score(driver, voice):
    driver.reach(RULES, to_follow)
    view, said = driver.table.view, {}
    for key in (pygame.K_F5, pygame.K_F6, pygame.K_F7, pygame.K_F8):
        voice.heard()
        driver.key(key)
        said[key] = voice.heard()
    assert all(card_name(card, view.trump) in said[pygame.K_F5] for card in view.cards)
    assert f"led the {card_name(view.trick[0].card)}" in said[pygame.K_F6]
    assert " are trump. " in said[pygame.K_F7] and " called" in said[pygame.K_F7]
    assert said[pygame.K_F8].startswith("Score: You and") and "Tricks:" in said[pygame.K_F8]


def test_a_hint_and_a_refusal_are_said(driver, voice):
    driver.reach(RULES, to_follow)
    driver.key(pygame.K_h)
    assert aloud(driver.table.turn.advice.why) in voice.heard()
    driver.click(f"play {driver.table.snapshot.barred[0]}")
    assert aloud(driver.table.turn.refusal) in voice.heard()


def test_with_real_cards_nothing_is_marked_as_trump(driver, voice):
    driver.manager.change_setting("real_cards", True)
    driver.reach(RULES, lambda view: to_follow(view) and view.cards[0].is_trump(view.trump))
    driver.key(pygame.K_F5)
    heard = voice.heard()
    assert "You hold" in heard and not any(w in heard for w in (", trump", "bower", "follow"))


def test_after_undo_it_says_where_the_hand_stands(driver, voice):
    driver.reach(RULES, lambda view: view.phase is Phase.PLAY and view.tricks and to_follow(view))
    voice.heard()
    driver.key(pygame.K_u)
    driver.until(lambda: driver.table.controller.wait is Wait.MOVE)
    assert " are trump" in (heard := voice.heard()) and "You hold" in heard
