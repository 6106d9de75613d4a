"""Results, celebrations and reactions, as they are seen and heard."""

import pygame
import pytest

from game.engine.cards import Suit
from game.engine.outcomes import Outcome
from game.ui.table.status import Wait
from game.ui.table.tally import sliding_score, tally
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.tours.moments import finished, play_last_card, show_result, won_by


@pytest.fixture
def table(driver):
    driver.manager.change_setting("speed", "normal")
    driver.manager.change_setting("auto_deal", False)
    return driver


def pixels(driver):
    return driver.picture().get_buffer().raw


def words(driver, monkeypatch):
    written = []
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", lambda _, said, *rest, **named: written.append(said))
        driver.picture()
    return " ".join(written)


def moods(driver):
    scene, controller = driver.table_scene, driver.table.controller
    return scene._moods.of(controller.timeline.landed, 2, talks=True)


@pytest.mark.parametrize(
    ("maker", "headline", "sound"),
    [(1, "You euchred them!", "defended"), (2, "You were euchred", "euchred")],
)
def test_a_euchre_is_told_and_heard_from_your_side(table, monkeypatch, maker, headline, sound):
    heard = []
    monkeypatch.setattr(table.manager, "play_sound", heard.append)
    play_last_card(table, finished(Outcome.EUCHRE, maker))
    flying = table.table.controller.timeline
    table.manager.update(0.2)
    assert "euchred" not in words(table, monkeypatch) and sound not in heard
    assert not flying.landed.view.is_over and not moods(table)
    table.until(lambda: flying.result_age is not None)
    assert headline in words(table, monkeypatch) and heard[-1] == sound
    assert moods(table)[maker].expression == "dismayed"


def test_a_lone_march_is_celebrated_until_a_click_and_then_the_table_sleeps(table):
    show_result(table, finished(Outcome.LONE_MARCH, 2), 1.1)
    before = pixels(table)
    table.manager.update(0.1)
    assert pixels(table) != before and table.table.controller.wait is Wait.NOTHING
    hands = len(table.match.finished_hands())
    table.click_at(table.table.layout.result_buttons[1].center)
    table.rest()
    assert table.table.controller.wait is Wait.RESULT and len(table.match.finished_hands()) == hands
    assert not table.manager.scene.is_moving


def test_reduced_motion_keeps_the_celebration_still(table):
    table.manager.change_setting("reduced_motion", True)
    show_result(table, finished(Outcome.LONE_MARCH, 2), 0)
    before = pixels(table)
    table.manager.update(0.6)
    assert pixels(table) == before


@pytest.mark.parametrize(("side", "is_celebrated"), [(0, True), (1, False)])
def test_only_a_won_game_is_celebrated_and_a_click_skips_it(table, side, is_celebrated):
    table.open_game(won_by(side))
    table.table.controller.move_on()
    table.manager.update(0)
    scene = table.manager.scene
    scene.panel.update = lambda: None  # grading is slow
    table.rest()
    assert scene.is_celebrating == is_celebrated
    if is_celebrated:
        table.click_at(scene.main_button_place.center)  # where Rematch is about to be
        assert table.manager.scene is scene and not scene.is_celebrating


def test_the_talk_can_be_turned_off(table, monkeypatch):
    table.open_game(finished(Outcome.LONE_MARCH, 1))
    scene = table.table_scene
    shown = scene._moods.of(scene.table.snapshot, scene.match.hand_number, talks=True)
    (said,) = (mood.talk for mood in shown.values() if mood.talk)
    assert said in words(table, monkeypatch)
    table.manager.change_setting("table_talk", False)
    assert said not in words(table, monkeypatch)


def test_the_score_cards_slide_and_the_four_turns_over(table):
    scores = [sliding_score(5, 7, tenth / 10) for tenth in range(8)]
    assert scores == sorted(scores) and (scores[0], scores[-1]) == (5, 7)
    pictures = {pygame.image.tobytes(tally(score, Suit.HEARTS, 1), "RGBA") for score in scores}
    assert len(pictures) == len(set(scores)) > 4
