"""The table for everyone: less motion, the order of the hand, and nothing told by colour alone."""

import pygame
import pytest

from game.coach.reasons.reason import Advice
from game.engine import PRESETS
from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.public_state import Phase
from game.engine.view import View
from game.text.hand_order import Order
from game.ui.cards.layout import Layout
from game.ui.cards.seats import draw_side_mark
from game.ui.cards.snapshot import Zone
from game.ui.cards.sorting import sorted_hand
from game.ui.table import notes
from game.ui.table.controller import LONG_THOUGHT
from game.ui.table.status import Wait
from game.ui.table.turn import own_cards
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Look
from game.ui.toolkit.paint.canvas import centred
from tests.support.inspection import Inspector
from tests.support.tours.table import LONGEST_ADVICE

STANDARD = PRESETS["standard"]


def must_follow(view):
    return (
        view.is_my_turn
        and len(view.trick) == 3
        and 1 < len(view.legal_moves()) < 5 == len(view.cards)
    )


def on_screen(driver):
    """The player's cards, from left to right."""
    table = driver.table
    sprites = table.controller.timeline.sprites(table.layout)
    held = [sprite for sprite in sprites if sprite.slot.zone is Zone.HAND and sprite.card]
    return tuple(sprite.card for sprite in sorted(held, key=lambda sprite: sprite.pose.x))


def written(driver):
    driver.manager.scene.draw(inspector := Inspector(driver.manager.canvas.surface))
    return [line.words for line in inspector.lines]


def test_reduced_motion_moves_nothing_and_keeps_every_pause(driver):
    def watch(reduced):
        driver.manager.change_setting("reduced_motion", reduced)
        driver.start(STANDARD, 1)
        table, snapshots, slid = driver.table, [], False
        while not table.view.tricks or table.controller.timeline.is_busy:
            if table.controller.wait is Wait.MOVE:
                table.controller.play(table.view.legal_moves()[0])
            driver.manager.update(0.05)
            snapshot, layout = table.controller.snapshot, table.layout
            snapshots.append(snapshot.slots)
            sprites = table.controller.timeline.sprites(layout)
            slid |= any(sprite.pose != layout.pose(sprite.slot, snapshot) for sprite in sprites)
        return snapshots, slid

    driver.manager.change_setting("speed", "normal")
    (usual, slid), (reduced, still_slid) = watch(False), watch(True)
    assert slid and not still_slid
    assert reduced == usual


@pytest.mark.parametrize("reduced", [False, True])
def test_a_refused_card_lies_low_and_shakes_unless_motion_is_reduced(driver, reduced):
    driver.manager.change_setting("reduced_motion", reduced)
    driver.reach(STANDARD, must_follow)
    table = driver.table
    poses, barred = (
        own_cards(table.controller.snapshot, table.layout),
        table.controller.snapshot.barred,
    )
    assert min(poses[c].y for c in barred) > max(poses[m.card].y for m in table.view.legal_moves())
    driver.click_at(driver.spot(f"play {barred[0]}"))
    driver.manager.update(0.03)
    assert table.turn.refusal
    assert (table.card_drag.pose(barred[0], poses[barred[0]]) == poses[barred[0]]) == reduced


@pytest.mark.parametrize(
    ("order", "cards"),
    [
        (Order("left", "falling"), "JD 9H AS KS AD"),
        (Order("left", "rising"), "9H JD KS AS AD"),
        (Order("right", "falling"), "AD AS KS JD 9H"),
        (Order("right", "rising"), "AD KS AS 9H JD"),
    ],
)
def test_each_order_of_the_hand(order, cards):
    view = View.from_moves(STANDARD, seat=0, dealer=3, hand=cards.split(), upcard="TH")
    assert sorted_hand(view.after(Move.parse("call H")), order) == parse_cards(cards.split())


def test_a_new_order_applies_in_mid_hand_and_the_keys_follow_it(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.phase is Phase.PLAY and not v.plays)
    before = on_screen(driver)
    driver.manager.change_setting("trump_side", "right")
    driver.manager.change_setting("rank_order", "rising")
    assert on_screen(driver) == before[::-1]
    assert driver.table_scene.input.chosen_card == before[-1]
    driver.key(pygame.K_RIGHT)
    assert driver.table_scene.input.chosen_card == before[-2]
    driver.key(pygame.K_1)
    assert driver.table.view.plays[0].card == before[-1]


def test_a_new_order_reaches_cards_that_are_still_to_be_dealt(driver):
    driver.manager.change_setting("speed", "normal")
    driver.start(STANDARD, 1)
    driver.manager.change_setting("trump_side", "right")
    driver.until(lambda: on_screen(driver))
    order = Order("right", "falling")
    assert on_screen(driver) == sorted_hand(driver.table.view, order, sees_upcard=False)


def test_a_discard_starts_on_the_same_card_in_any_order(driver):
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.phase is Phase.DISCARD)
    last = on_screen(driver)[-1]
    assert driver.table_scene.input.chosen_card == last
    driver.manager.change_setting("trump_side", "right")
    assert driver.table_scene.input.chosen_card == last != on_screen(driver)[-1]


def test_a_bot_says_that_it_is_thinking_only_after_a_long_wait(driver, monkeypatch):
    monkeypatch.setattr(driver.thinker, "ask", lambda *question: None)
    driver.reach(STANDARD, lambda v: v.turn == 1 and v.phase is Phase.PLAY)
    driver.key(pygame.K_SPACE)  # skipping its pause is not waiting
    driver.manager.update(LONG_THOUGHT / 2)
    assert "To play" in written(driver)
    driver.manager.update(LONG_THOUGHT / 2)
    assert "Thinking…" in written(driver)


def test_the_partnerships_differ_in_shape(driver):
    def mark(side):
        canvas = driver.manager.canvas
        canvas.surface.fill("black")
        draw_side_mark(canvas, (20, 20), 13, STANDARD, side, theme.IVORY)
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert mark(0) != mark(1)


@pytest.mark.parametrize("size", ["normal", "large", "largest"])
def test_the_longest_hint_is_in_body_type_and_clear_of_the_seat_on_the_right(driver, size):
    driver.manager.change_setting("text_size", size)
    layout = Layout(driver.manager.rect, 4)
    note = notes.hint(layout, "Play the 10♦", Advice(Move("pass"), *LONGEST_ADVICE))
    layout.make_room(note.rect)
    east = layout.places[-1]
    assert note.parts[-1][1] == theme.BODY
    assert east.bubble[1] < centred(east.plate, *layout.plate).bottom < note.rect.top
    assert east.fan.rect.top >= layout.trump_panel.bottom


@pytest.mark.parametrize(
    "size", [(1024, 640), (1024, 900), (1280, 1340), (1080, 1920), (1024, 2400)]
)
def test_your_cards_stand_a_fifth_of_any_window_high(driver, size):
    driver.resize(size)
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.phase is Phase.DISCARD)
    window, controls = driver.manager.rect, driver.table_scene.controls()
    buttons = [control.rect for control in controls if control.look is not Look.CARD]
    for pose in own_cards(driver.table.controller.snapshot, driver.table.layout).values():
        assert pose.height >= window.h / 5
        assert window.contains(pose.rect) and pose.rect.collidelist(buttons) < 0
