import random

import pygame
import pytest

from game.engine import PRESETS
from game.engine.claims import certain_leads
from game.engine.public_state import Phase
from game.ui.cards.snapshot import Moment
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.table.controller import Wait
from tests.support.games import random_rules

STANDARD = PRESETS["standard"]
FOUR = ["Ann", "Ben", "Cy", "Di"]


def is_forced(view):
    return view.phase is Phase.PLAY and len(view.legal_moves()) == 1 and len(view.cards) > 2


def moves_made(driver):
    return len(driver.table.controller.viewing.view().log)


def plays_itself(driver):
    before = moves_made(driver)
    driver.manager.update(2)
    return moves_made(driver) > before


@pytest.mark.parametrize(
    ("setting", "position"),
    [("play_forced", is_forced), ("finish_decided", lambda v: v.is_my_turn and v.is_decided)],
)
def test_a_card_plays_itself_only_by_its_setting(driver, setting, position):
    driver.reach(STANDARD, position)
    assert not plays_itself(driver)
    driver.manager.change_setting(setting, True)
    assert plays_itself(driver)


def test_a_real_choice_is_never_made_for_a_person(driver):
    for setting in ("play_forced", "finish_decided"):
        driver.manager.change_setting(setting, True)
    driver.reach(STANDARD, lambda v: v.trick and len(v.legal_moves()) > 1 and not v.is_decided)
    assert not plays_itself(driver)


def test_in_hot_seat_a_forced_card_looks_like_any_other_turn(driver):
    driver.manager.change_setting("play_forced", True)
    driver.reach(STANDARD, is_forced, FOUR)
    assert not plays_itself(driver)
    driver.click("reveal")
    assert not plays_itself(driver)
    driver.reach(STANDARD, lambda v: len(v.tricks) == 4, FOUR)
    driver.settle()
    assert driver.table.controller.wait is Wait.RESULT


@pytest.mark.parametrize("seats", [None, FOUR])
def test_a_claim_takes_the_rest_as_ordinary_plays(driver, seats):
    driver.reach(STANDARD, lambda v: len(certain_leads(v)) == 3, seats)
    if seats:
        driver.click("reveal")
    driver.click("claim")
    driver.settle()
    hand = driver.database.load(driver.match.game_id).game.hand
    assert hand.is_over and hand.trick_winners[2:] == (0, 0, 0)


def test_no_claim_is_offered_when_it_is_off_or_uncertain(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.tricks and not certain_leads(v))
    assert "claim" not in [control.key for control in driver.table_scene.controls()]
    driver.manager.change_setting("offer_claim", False)
    driver.reach(STANDARD, lambda v: len(certain_leads(v)) == 3)
    assert "claim" not in [control.key for control in driver.table_scene.controls()]


def test_undo_after_an_automatic_finish_waits_for_the_person(driver):
    driver.manager.change_setting("finish_decided", True)
    driver.reach(STANDARD, lambda v: v.is_decided and len(v.legal_moves()) > 1 and not any(v.score))
    driver.settle()
    driver.key(pygame.K_u)
    assert not plays_itself(driver) and driver.table.controller.wait is Wait.MOVE


def test_a_card_must_be_chosen_twice_when_confirming(driver):
    driver.manager.change_setting("confirm_cards", True)
    driver.reach(STANDARD, lambda v: v.phase is Phase.PLAY and len(v.legal_moves()) > 2)
    before, (first, second, *_) = moves_made(driver), driver.table.view.legal_moves()
    driver.click(str(first))
    driver.click(str(second))
    assert moves_made(driver) == before
    driver.click_at(driver.spot(str(second)))
    assert driver.table.controller.viewing.view().moves[before] == second


def test_a_full_trick_waits_for_a_click(driver):
    driver.manager.change_setting("hold_tricks", True)
    driver.reach(STANDARD, lambda v: v.is_my_turn and len(v.trick) == 3 and not v.tricks)
    driver.key(pygame.K_RETURN)
    assert not plays_itself(driver) and driver.table.controller.snapshot.moment is Moment.TRICK
    driver.click("sweep")
    assert driver.table.controller.snapshot.moment is Moment.TURN


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_seats_and_pace_play_to_the_end(driver, seed):
    rng = random.Random(seed)
    rules = random_rules(rng).with_switches({"target": 5})
    for setting in ("play_forced", "finish_decided", "confirm_cards", "hold_tricks"):
        driver.manager.change_setting(setting, rng.random() < 0.5)
    driver.manager.change_setting("speed", rng.choice(["instant", "fast"]))
    driver.start(
        rules, seed, ["Ann", *(rng.choice([n, "steady"]) for n in FOUR[1 : rules.players])]
    )
    for _ in range(3000):
        driver.settle()
        driver.picture()
        if isinstance(driver.manager.scene, GameOverScene):
            return
        controls = [c for c in driver.manager.scene.focusable() if c.key not in ("menu", "undo")]
        driver.click(rng.choice(controls).key)
    pytest.fail("the game never ended")
