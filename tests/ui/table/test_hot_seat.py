import pygame
import pytest

from game.engine import PRESETS
from game.engine.public_state import Phase
from game.text.recap import recap
from game.ui import routes
from game.ui.cards.layout import layout_for
from game.ui.cards.snapshot import Zone
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.table.status import Wait

STANDARD = PRESETS["standard"]
FOUR = ["Ann", "Ben", "Cy", "Di"]


def to_lead(view):
    return view.is_my_turn and view.phase is Phase.PLAY and not view.plays and not view.alone


def hands_on_show(driver):
    table = driver.table
    sprites = table.controller.timeline.sprites(table.layout)
    return {sprite.slot.seat for sprite in sprites if sprite.slot.zone is Zone.HAND and sprite.card}


def lift(driver):
    driver.settle()
    assert driver.table.controller.wait is Wait.COVER and not hands_on_show(driver)
    driver.key(pygame.K_SPACE)
    driver.settle()


@pytest.fixture
def ann(driver):
    """Ann is about to lead, with her cards up."""
    driver.reach(STANDARD, to_lead, FOUR)
    lift(driver)
    assert hands_on_show(driver) == {0}
    return driver


def test_the_table_turns_to_the_next_person_who_is_told_what_happened(ann):
    card = ann.table_scene.input.chosen_card
    ann.key(pygame.K_RETURN)
    lift(ann)
    assert hands_on_show(ann) == {1} and ann.table.controller.snapshot.bottom == 1
    assert recap(ann.table.view, ann.table.names)[-1] == f"Ann led {card.label}."


def test_ignored_input_does_not_extend_the_guard(ann):
    ann.key(pygame.K_RETURN)
    for _ in range(2):
        ann.manager.update(0.14)
        ann.key(pygame.K_SPACE)
    assert ann.table.controller.viewing.viewer is None
    ann.manager.update(0.03)
    ann.key(pygame.K_SPACE)
    assert ann.table.controller.viewing.viewer == 1


def test_a_held_key_or_button_cannot_lift_the_cover(ann):
    ann.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    ann.key(pygame.K_RETURN)
    spot = ann.spot("reveal")
    ann.mouse(pygame.MOUSEBUTTONDOWN, spot)
    for _ in range(60):
        ann.manager.update(0.05)
        ann.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    ann.mouse(pygame.MOUSEBUTTONUP, spot)
    assert ann.table.controller.wait is Wait.COVER


def test_the_cards_go_down_before_anything_moves(ann):
    ann.manager.change_setting("speed", "slow")
    ann.key(pygame.K_RETURN)
    assert not hands_on_show(ann) and not ann.table.view.plays


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_F1, pygame.K_s, None])
def test_pausing_or_losing_the_focus_covers_the_hand_and_its_hint(ann, key):
    ann.key(pygame.K_h)
    if key:
        ann.key(key)
        assert not hands_on_show(ann)
        ann.key(pygame.K_ESCAPE)
    else:
        ann.send(pygame.WINDOWFOCUSLOST)
    assert ann.table.turn.advice is None
    lift(ann)
    assert hands_on_show(ann) == {0}


def test_a_resumed_game_is_covered(ann):
    ann.manager.go(routes.Menu())
    ann.rest()
    ann.click("continue")
    lift(ann)


def test_a_slip_can_be_undone_at_the_cover_without_asking(ann):
    view = ann.table.view
    ann.key(pygame.K_RETURN)
    ann.key(pygame.K_u)
    lift(ann)
    assert ann.table.view == view


@pytest.mark.parametrize("answer", ["back", "agree"])
def test_undo_across_other_peoples_turns_asks_the_table(ann, answer):
    while True:
        ann.key(pygame.K_RETURN)
        lift(ann)
        if ann.table.controller.viewing.viewer == 0:
            break
    made = len(ann.table.view.plays)
    ann.key(pygame.K_u)
    assert ann.manager.scene.title == "Ask the table" and not hands_on_show(ann)
    ann.rest()
    ann.click(answer)
    lift(ann)
    assert len(ann.table.view.plays) == (made if answer == "back" else 0)


@pytest.mark.parametrize("seats", [FOUR, ["Ann", "Ben", "steady", "steady"], FOUR[:3], FOUR[:2]])
def test_a_cover_comes_only_between_two_people_or_two_tricks(driver, hasty_coach, seats):
    driver.start(STANDARD.with_switches({"players": len(seats), "target": 5}), 6, seats)
    last, covers, tricks, bots = None, 0, 0, "steady" in seats
    while driver.settle() or not isinstance(driver.manager.scene, GameOverScene):
        view, wait = driver.table.view, driver.table.controller.wait
        if wait is Wait.COVER:
            assert view.turn != last or len(view.tricks) > tricks or bots
            assert not view.sits_out(view.turn)
            last, covers, tricks = view.turn, covers + 1, len(view.tricks)
        elif wait is Wait.MOVE:
            assert hands_on_show(driver) == {last}
            driver.key(pygame.K_h)
        else:
            last = None
        driver.key(pygame.K_SPACE if wait is Wait.COVER else pygame.K_RETURN)
    assert covers > 10


def test_a_key_held_while_the_window_comes_back_cannot_lift_the_cover(ann):
    ann.send(pygame.WINDOWFOCUSLOST)
    ann.rest()
    ann.send(pygame.WINDOWFOCUSGAINED)
    for _ in range(20):
        ann.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        ann.manager.update(0.05)
    assert ann.table.controller.wait is Wait.COVER


def test_a_trick_that_waited_is_followed_by_a_cover(driver):
    def holds_the_right(view):
        return (
            view.is_my_turn
            and len(view.trick) == 2
            and not view.alone
            and len(view.cards) > 2
            and any(move.card.is_right_bower(view.trump) for move in view.legal_moves())
        )

    driver.manager.change_setting("hold_tricks", True)
    driver.reach(STANDARD, holds_the_right, ["Ann", "steady", "Ben", "steady"])
    lift(driver)
    driver.click(f"play J{driver.table.view.trump}")
    driver.settle()
    driver.key(pygame.K_RETURN)
    lift(driver)
    assert hands_on_show(driver) == {0}


def test_undoing_a_blind_call_asks_the_table(driver):
    rules = STANDARD.with_switches({"joker": True})
    driver.reach(rules, lambda view: view.is_my_turn and view.phase is Phase.NAME, FOUR)
    lift(driver)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_u)
    assert driver.manager.scene.title == "Ask the table"


def test_long_names_that_begin_alike_are_told_apart_by_their_last_word(driver):
    driver.start(STANDARD, 1, ["Grandma Josephine", "Grandma Joanna Lee", "Ben", "Di"])
    assert [driver.table.names.name(seat) for seat in (0, 1)] == ["Josephine", "Lee"]


@pytest.mark.parametrize("height", [640, 1000, 1400, 2400])
def test_the_cover_is_taller_than_the_cards(driver, height):
    layout = layout_for((1024, height), 4)
    assert layout.cover.contains(layout.places[0].fan.rect)
