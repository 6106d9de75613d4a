"""Seeing all the hands, sharing them, and the page of counts, by mouse and keys."""

from dataclasses import replace

import pygame
import pytest

from game.engine.game import Game
from game.records import deal_code
from game.records.record import Record
from game.stats.kinds import STATS
from game.ui import routes
from game.ui.scenes.fairness.open_hands import OpenHandsScene
from game.ui.scenes.fairness.scene import FairnessScene
from game.ui.table.status import Wait
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.cards import BACK
from tests.support.driver import seated
from tests.support.games import PLAYERS, STANDARD, after, dealt, having, played_out, records
from tests.support.tours.deals import sit_at

FAMILY = seated(STANDARD, ["Ann", "Ben", "steady", "Cy"])
THROWN_IN = after(dealt(having(stick_the_dealer=False)), "pass," * 8)
PLAYED = played_out(after(dealt(), "call H, discard 9D"))


def faces_on(driver, monkeypatch):
    """The cards that the top scene draws, without the table beneath it."""
    faces = []
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "card", lambda self, face, pose: faces.append(face.name))
        patch.setattr(driver.manager.base, "draw", lambda canvas: None)
        driver.picture()
    return faces


def enter_code(driver):
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("new")
    driver.click("code")
    return driver.manager.scene


@pytest.mark.parametrize("players", [PLAYERS, FAMILY], ids=["alone", "hot-seat"])
@pytest.mark.parametrize("hand", [PLAYED, THROWN_IN], ids=["played", "thrown in"])
def test_one_click_shows_every_card_and_the_next_deal_waits(driver, monkeypatch, hand, players):
    sit_at(driver, Record(Game(1, (hand,)), players))
    driver.click("hands")
    driver.manager.update(60)
    assert sorted(faces_on(driver, monkeypatch)) == sorted(map(str, hand.rules.deck))
    driver.key(pygame.K_a)
    driver.manager.update(60)
    assert driver.table.controller.wait is Wait.RESULT
    driver.click("next")
    controller = driver.table.controller
    assert not controller.viewing.view().is_over and not controller.countdown.is_held


@pytest.mark.parametrize("reach", ["pointer", "arrow", "not at all"])
def test_reaching_for_the_button_stops_the_countdown(driver, reach):
    sit_at(driver, Record(Game(1, (PLAYED,)), PLAYERS))
    if reach == "pointer":
        driver.mouse(pygame.MOUSEMOTION, driver.spot("hands"))
    elif reach == "arrow":
        driver.key(pygame.K_LEFT)
    driver.manager.update(60)
    assert driver.table.controller.viewing.view().is_over == (reach != "not at all")


def test_the_hand_in_play_is_never_laid_open(driver):
    game = records(4)
    sit_at(driver, next(r for r in game if r.game.hand.turn == 0))
    driver.key(pygame.K_a)
    assert driver.manager.scene is driver.table_scene and "as soon as" in driver.manager.notice
    record = next(r for r in game if len(r.game.hands) == 3 and r.game.hand.turn == 0)
    sit_at(driver, record)
    driver.key(pygame.K_s)
    driver.rest()
    driver.click("hands")
    scene = driver.manager.scene
    driver.key(pygame.K_PAGEDOWN)
    assert isinstance(scene, OpenHandsScene) and not driver.control("later").enabled
    assert scene.hand == record.game.hands[1]
    driver.click("earlier")
    assert scene.hand == record.game.hands[0]
    assert scene.focused().key == "later"  # not Back, where one more Enter would close it
    driver.click("code")
    assert [bool(offer.code) for offer in driver.manager.scene.offers] == [True, False]


def test_a_guessed_card_is_not_shown_counted_or_shared(driver, monkeypatch):
    sit_at(driver, Record(Game(1, (PLAYED,)), PLAYERS))
    match, guessed = driver.match, frozenset(PLAYED.kitty)
    match._record = replace(match._record, guessed=(guessed,))
    driver.click("hands")
    faces = faces_on(driver, monkeypatch)
    assert faces.count(BACK) == 3 and not set(faces) & set(map(str, guessed))
    assert not driver.control("code").enabled
    driver.click("fair")
    assert driver.manager.scene.rows["game"] == []


@pytest.mark.parametrize("kind", ["hand", "game"])
def test_a_copied_code_is_pasted_and_gives_the_same_cards(driver, kind):
    record = records(4, having(target=5))[-1]
    sit_at(driver, record)
    for key in ("hands", "code", kind):
        driver.click(key)
    assert driver.control(kind).label == "Copied"
    enter_code(driver)
    driver.click("paste")
    driver.key(pygame.K_RETURN)
    hand = record.game.hands[-1 if kind == "hand" else 0]
    assert set(driver.table.controller.viewing.view().cards) == set(hand.dealt[0])


def test_a_mistyped_code_is_kept_to_be_mended(driver):
    scene, code = enter_code(driver), deal_code.for_hand(PLAYED, 0).lower()
    driver.send(pygame.TEXTINPUT, text=code + "m")
    driver.click("start")
    assert driver.manager.scene is scene and "wrong" in scene.fault
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_RETURN)
    assert set(driver.table.controller.viewing.view().cards) == set(PLAYED.dealt[0])


def test_a_missing_clipboard_is_only_a_remark(driver, monkeypatch):
    def fail(*words):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    sit_at(driver, Record(Game(1, (PLAYED,)), PLAYERS))
    for key in ("hands", "code", "hand"):
        driver.click(key)
    assert driver.control("hand").label == "Copy" and "Write the code" in driver.manager.notice
    scene = enter_code(driver)
    for pasted in (fail, lambda: "x" * 10_000, lambda: "\x00\ud800"):
        monkeypatch.setattr(pygame.scrap, "get_text", pasted)
        driver.click("paste")
        assert "no code to paste" in scene.fault and not scene.typed


def test_games_without_a_tally_are_counted_first(driver, monkeypatch):
    monkeypatch.setattr("game.storage.recount.BATCH", 2)
    games = [records(seed, having(target=5))[-1] for seed in range(3)]
    with monkeypatch.context() as patch:
        patch.delitem(STATS, "dealt")
        for record in games:
            driver.database.add(record)
    driver.manager.open(scene := FairnessScene(driver.manager, driver.database, driver.thinker))
    assert scene.is_moving
    driver.until(lambda: not scene.is_moving)
    assert scene.rows["all"][0].hands == sum(len(record.game.hands) for record in games)
