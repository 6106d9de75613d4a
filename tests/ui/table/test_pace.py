import random

import pygame
import pytest

from game.coach.grading import decisions
from game.engine import PRESETS
from game.engine.claims import certain_leads
from game.engine.errors import IllegalMove
from game.engine.public_state import Phase
from game.storage.settings import load_settings
from game.ui.cards.snapshot import Moment
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.table.status import Wait
from tests.support.games import positions, random_rules
from tests.support.seeds import sampled

pytestmark = pytest.mark.usefixtures("hasty_coach")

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
    [
        ("play_forced", is_forced),
        ("finish_decided", lambda v: v.is_my_turn and v.is_decided and v.count(0) > 1),
    ],
)
def test_a_card_plays_itself_only_by_its_setting(driver, setting, position):
    driver.reach(STANDARD, position)
    assert not plays_itself(driver)
    driver.manager.change_setting(setting, True)
    assert plays_itself(driver)


def has_last_card(view):
    return view.phase is Phase.PLAY and view.is_my_turn and len(view.cards) == 1


@pytest.mark.parametrize("seats", [None, FOUR])
def test_the_last_card_plays_itself_unless_that_is_turned_off(driver, seats):
    driver.reach(STANDARD, has_last_card, seats)
    driver.settle()
    assert driver.table.controller.wait is Wait.RESULT
    driver.manager.change_setting("play_last", False)
    driver.reach(STANDARD, has_last_card, seats)
    assert not plays_itself(driver)


def test_the_released_settings_do_not_hold_the_last_card_back(driver):
    driver.database.put_setting("play_forced", False)
    assert load_settings(driver.database).play_last


@pytest.mark.parametrize("seats", [None, FOUR])
def test_one_click_finishes_a_settled_hand_and_none_of_its_cards_is_graded(driver, seats):
    driver.reach(
        STANDARD, lambda v: v.is_decided and v.is_my_turn and len(v.legal_moves()) > 1, seats
    )
    if seats:
        driver.click("reveal")
    before = moves_made(driver)
    driver.click("finish")
    driver.settle()
    record = driver.database.load(driver.match.game_id)
    assert record.game.hand.is_over and not record.marks
    assert all(index < before for index, _, _ in decisions(record.game.hand))
    driver.match.next_hand()
    assert not driver.match.auto_play.is_finishing(record.game.hand.rewound(before))


def test_finish_is_refused_while_a_point_is_at_stake(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and sorted(v.tricks_won) == [0, 3])
    assert "finish" not in [control.key for control in driver.table_scene.controls()]
    with pytest.raises(IllegalMove):
        driver.match.finish(0, driver.match.move_number)


@pytest.mark.parametrize("seed", range(16))
def test_a_hand_is_settled_just_when_no_count_of_tricks_could_change_its_points(seed):
    for game in positions(seed, random_rules(random.Random(seed)).with_switches({"target": 5})):
        if (view := game.hand.view(None)).phase is Phase.PLAY:
            won = view.tricks_won[view.rules.side(view.maker)]
            ends = {view.points_if(won + more) for more in range(6 - len(view.tricks))}
            assert view.is_decided == (len(ends) == 1)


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
    driver.reach(STANDARD, lambda v: len(certain_leads(v)) == 3 and not v.is_decided, seats)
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


@pytest.mark.parametrize("seed", sampled(range(12), 4))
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
        driver.draw()
        if isinstance(driver.manager.scene, GameOverScene):
            return
        controls = [c for c in driver.manager.scene.focusable() if c.key not in ("menu", "undo")]
        driver.click(rng.choice(controls).key)
    pytest.fail("the game never ended")
