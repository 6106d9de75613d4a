"""What is on the screen."""

import pygame
import pytest

from game.engine import PRESETS
from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.table import Phase
from game.engine.view import View
from game.ui import theme
from game.ui.controls import Look, neighbour
from game.ui.paint import text
from game.ui.paint.canvas import Canvas
from game.ui.scene import ARROWS
from game.ui.scenes.form import can_show
from game.ui.table.shot import Zone, shot_of
from game.ui.table.sorting import sorted_hand
from tests.fixtures.games import positions
from tools import screenshots

STANDARD = PRESETS["standard"]


@pytest.fixture
def written(monkeypatch):
    """Each line of text that is drawn, with its style and room."""
    lines, draw = [], Canvas.text

    def spy(self, words, at, style=theme.BODY, ink=theme.IVORY, anchor="midleft", room=None):
        lines.append((words, style, room))
        draw(self, words, at, style, ink, anchor, room)

    monkeypatch.setattr(Canvas, "text", spy)
    return lines


def reached_by_arrows(scene):
    controls = scene.focusable()
    reached = {control.key: control for control in controls[:1]}
    for _ in controls:
        for start in list(reached.values()):
            reached |= {c.key: c for c in (neighbour(controls, start, d) for d in ARROWS.values())}
    return set(reached)


@pytest.mark.parametrize("tour", screenshots.TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_is_whole_and_works_by_keys(driver, written, tour):
    driver.stage.change("speed", "normal")
    for name in tour(driver):
        written.clear()
        first = pygame.image.tobytes(driver.picture(), "RGB")
        assert pygame.image.tobytes(driver.picture(), "RGB") == first, name
        for words, style, room in written:
            assert all(map(can_show, set(words))), words
            is_name = screenshots.LONG_NAME[:8] in words
            assert is_name or room is None or text.width(words, style) <= room, (name, words)
        scene = driver.stage.scene
        assert reached_by_arrows(scene) == {control.key for control in scene.focusable()}, name
        controls = scene.controls()
        for control in controls:
            assert control.look is Look.CARD or driver.stage.rect.contains(control.rect), name
            overlaps = [
                c for c in controls if c is not control and c.rect.colliderect(control.rect)
            ]
            assert all(c.look is control.look is Look.CARD for c in overlaps), (name, control.key)


def test_a_missing_glyph_would_be_noticed(driver):
    assert can_show("ë") and can_show("♥") and not can_show("漢")


def test_the_table_shows_how_the_hand_stands(driver, written):
    driver.reach(
        STANDARD, lambda v: v.alone and v.maker == 1 and v.is_my_turn and v.trick and v.trump == "H"
    )
    driver.picture()
    shown = [words for words, _, _ in written]
    expected = [
        "Trump: hearts",
        "Walt called, alone",
        "Sitting out",
        "Dealer",
        "Your turn",
        "Winning",
    ]
    assert set(expected) <= set(shown)
    assert any(driver.table.view.upcard.label in words for words in shown)


def test_the_left_bower_joins_the_trumps_and_colours_alternate():
    view = View.from_moves(
        STANDARD, seat=0, dealer=3, hand=["9H", "JD", "AD", "KS", "9C"], upcard="TH"
    )
    assert sorted_hand(view) == parse_cards(["9C", "AD", "JD", "KS", "9H"])
    called = view.after(Move.parse("call H"))
    assert sorted_hand(called) == parse_cards(["JD", "9H", "9C", "AD", "KS"])


@pytest.mark.parametrize("preset", PRESETS)
def test_shots_hold_every_card_and_show_only_what_the_seat_knows(preset):
    for game in positions(3, PRESETS[preset]):
        hand = game.hand
        slots = shot_of(hand.view(0), 0).slots
        assert len(slots) == len(hand.rules.deck)
        for seat in hand.rules.seats:
            assert sum(s.zone is Zone.HAND and s.seat == seat for s in slots) == len(
                hand.held[seat]
            )
        expected = {play.card for play in hand.trick}
        expected |= set(() if hand.sits_out(0) else hand.held[0])
        expected |= {hand.upcard} if hand.phase is Phase.ROUND_ONE else set()
        assert {slot.card for slot in slots if slot.card} == expected
