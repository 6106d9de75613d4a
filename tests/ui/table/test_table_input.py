import pygame
import pytest

from game.engine import PRESETS
from game.engine.game import Game
from game.engine.public_state import Phase
from game.match import Match
from game.ui.app.events import handle
from game.ui.cards.snapshot import Moment
from game.ui.scenes.table.pause import PauseScene
from game.ui.table.result_show import Entrance, Show

STANDARD = PRESETS["standard"]


def to_lead(view):
    return view.is_my_turn and view.phase is Phase.PLAY and not view.trick and len(view.cards) > 2


def must_follow(view):
    return view.phase is Phase.PLAY and 0 < len(view.legal_moves()) < len(view.cards)


def own_moves(driver):
    stored = driver.database.load(driver.match.game_id)
    return [turn.move for hand in stored.game.hands for turn in hand.log if turn.seat == 0]


def test_a_move_is_saved_before_it_is_animated(driver):
    driver.manager.change_setting("speed", "slow")
    driver.reach(STANDARD, to_lead)
    move = driver.table.view.legal_moves()[1]
    driver.click_at(driver.spot(str(move)))
    assert driver.table.controller.timeline.is_busy
    assert own_moves(driver)[-1] == move


def test_a_refused_card_gets_its_reason_and_changes_nothing(driver):
    driver.reach(STANDARD, must_follow)
    view = driver.table.view
    card = next(c for c in view.cards if f"play {c}" not in map(str, view.legal_moves()))
    driver.click_at(driver.spot(f"play {card}"))
    assert "were led" in driver.table.turn.refusal or "must follow" in driver.table.turn.refusal
    assert driver.table.controller.viewing.view() == view
    assert driver.manager.is_moving  # it shakes


@pytest.mark.parametrize(("rise", "played"), [(150, True), (45, False), (5, True)])
def test_dragging_a_card(driver, rise, played):
    driver.reach(STANDARD, to_lead)
    before, move = own_moves(driver), driver.table.view.legal_moves()[0]
    x, y = driver.spot(str(move))
    driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    driver.mouse(pygame.MOUSEMOTION, (x, y - rise))
    driver.mouse(pygame.MOUSEBUTTONUP, (x, y - rise))
    assert own_moves(driver) == before + [move] * played


def test_a_card_whose_release_was_lost_is_not_thrown_by_the_next_press(driver):
    driver.reach(STANDARD, to_lead)
    before, move = own_moves(driver), driver.table.view.legal_moves()[0]
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.spot(str(move)))
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.spot("hint"))
    driver.mouse(pygame.MOUSEBUTTONUP, driver.manager.rect.center)
    assert own_moves(driver) == before


def test_a_double_click_does_not_answer_the_next_prompt(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.dealer == 0 and v.phase is Phase.ROUND_ONE)
    driver.click_at(driver.spot(f"call {driver.table.view.upcard.suit}"))
    driver.manager.update(0.15)
    discard = str(driver.table.view.legal_moves()[0])
    driver.click_at(driver.spot(discard))
    assert driver.table.view.phase is Phase.DISCARD
    driver.rest()
    driver.click(discard)
    assert str(own_moves(driver)[-1]) == discard


def test_a_held_key_makes_one_move(driver):
    driver.reach(STANDARD, to_lead)
    before = len(own_moves(driver))
    for _ in range(100):
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.manager.update(0.05)
    assert len(own_moves(driver)) == before + 1


def test_skipping_the_deal_makes_no_bid(driver):
    driver.manager.change_setting("speed", "slow")
    seed = next(s for s in range(20) if Game.start(STANDARD, s).hand.turn == 0)
    driver.start(STANDARD, seed)
    driver.rest()
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert driver.table.prompt and own_moves(driver) == []


def test_a_stuck_dealer_has_no_pass_and_is_told_why(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.is_stuck)
    assert "Pass" not in [control.label for control in driver.table_scene.controls()]
    assert "stuck" in driver.table.prompt.detail
    driver.key(pygame.K_p)
    assert driver.table.view.is_stuck


def test_going_alone_in_round_two(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.phase is Phase.ROUND_TWO)
    driver.click("flip")
    call = next(move for move in driver.table.view.legal_moves() if move.alone)
    driver.click(str(call))
    assert own_moves(driver)[-1] == call


def test_undo_goes_back_to_the_last_decision(driver):
    driver.reach(STANDARD, to_lead)
    view = driver.table.view
    driver.key(pygame.K_RETURN)
    driver.manager.update(0.01)
    driver.key(pygame.K_u)
    driver.settle()
    assert driver.table.view == view
    assert Match.resume(driver.database, driver.match.game_id).view(0) == view


def test_nothing_moves_while_paused_and_continue_resumes(driver):
    driver.reach(STANDARD, to_lead)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_ESCAPE)
    view = driver.table.controller.viewing.view()
    driver.manager.update(60)
    assert isinstance(driver.manager.scene, PauseScene) and not driver.manager.is_moving
    driver.click("menu")
    driver.click_at(driver.spot("continue"))
    assert driver.table.view == view
    driver.settle()
    assert len(driver.table.view.log) > len(view.log)


@pytest.mark.parametrize("entrance", [Entrance.SETTLE, Entrance.THUD, Entrance.CELEBRATE])
def test_the_last_trick_rests_and_the_next_hand_follows_in_three_to_five_seconds(
    driver, monkeypatch, entrance
):
    monkeypatch.setattr("game.ui.table.result_show.show_for", lambda *_: Show(entrance, ""))
    driver.manager.change_setting("speed", "normal")
    driver.manager.change_setting("play_last", False)
    driver.reach(STANDARD, lambda v: len(v.plays) == 19 and v.is_my_turn and not any(v.score))
    driver.key(pygame.K_RETURN)
    controller = driver.table.controller
    on_show = driver.until(lambda: controller.snapshot.moment is not Moment.TRICK, step=0.01)
    assert on_show > 1
    assert (
        3
        <= on_show + driver.until(lambda: controller.snapshot.moment is Moment.DEAL, step=0.01)
        <= 5
    )


def test_the_loop_may_sleep_while_a_person_thinks(driver):
    driver.reach(STANDARD, to_lead)
    driver.rest()
    assert not driver.manager.is_moving


def test_clicks_land_on_a_dense_screen(driver):
    driver.resize((2048, 1280))
    x, y = driver.spot("new")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        handle(driver.manager, pygame.Event(kind, pos=(x, y), button=1), density=2)
    assert driver.manager.scene.title == "New game"
