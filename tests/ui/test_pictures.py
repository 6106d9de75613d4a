"""What is on the screen."""

import pygame
import pytest

from game.engine import PRESETS
from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.public_state import Phase
from game.engine.view import View
from game.ui.app import notices
from game.ui.cards.snapshot import Zone, snapshot_of
from game.ui.cards.sorting import sorted_hand
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.text import can_show
from game.ui.toolkit.scene import Scene
from tests.support.games import positions
from tests.support.inspection import faults
from tests.support.page_inspection import page_faults, twice_the_size
from tools.art import screenshots

STANDARD = PRESETS["standard"]
BOX = pygame.FRect(0, 80, 40, 40)


@pytest.fixture
def written(monkeypatch):
    """Each line of text that is drawn, with its style and room."""
    lines, draw = [], Canvas.text

    def spy(self, words, at, style=theme.BODY, ink=theme.IVORY, anchor="midleft", room=None):
        lines.append((words, style, room))
        draw(self, words, at, style, ink, anchor, room)

    monkeypatch.setattr(Canvas, "text", spy)
    return lines


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("tour", screenshots.TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_is_whole_and_works_by_keys(driver, tour, text_size):
    driver.manager.change_setting("speed", "normal")
    driver.manager.change_setting("text_size", text_size)
    found = []
    for name in tour(driver):
        is_normal = text_size == "normal"  # which leaves a notice the most room
        found += [f"{name}: {fault}" for fault in faults(driver.manager, not is_normal)]
        if is_normal:  # twice the size is made from this, so it needs no second tour
            with twice_the_size(driver.manager):
                found += [f"{name}, double: {fault}" for fault in page_faults(driver.manager)]
        else:
            first = pygame.image.tobytes(driver.picture(), "RGB")
            assert pygame.image.tobytes(driver.picture(), "RGB") == first, name
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("paint", "fault"),
    [
        (lambda c: c.text("Euchred", (9, 99), room=30), "cut short"),
        (lambda c: c.text("Euchred", (1000, 99)), "off the window"),
        (lambda c: c.text("Euchred", (9, 99), ink=theme.BUTTON), "contrast"),
        (lambda c: (c.box(BOX, theme.WELL), c.text("Euchred", (9, 99))), "out of its box"),
        (lambda c: (c.text("Euchred", (9, 99)), c.box(BOX, theme.WELL)), "half hidden"),
        (lambda c: (c.text("Euchred", (9, 99)), c.text("Made it", (30, 99))), "runs into"),
    ],
)
def test_each_kind_of_fault_would_be_noticed(driver, paint, fault):
    driver.manager.open(scene := Scene(driver.manager))
    scene.paint = lambda canvas: (canvas.felt(), paint(canvas))
    (found,) = faults(driver.manager)
    assert fault in found


def test_a_notice_leaves_a_title_as_it_was_and_a_covered_one_would_be_noticed(driver, monkeypatch):
    driver.click("settings")
    title = pygame.Rect(400, 30, 224, 40)
    before = driver.picture().copy()
    driver.manager.notify("The game was deleted.")
    was, now = (
        pygame.image.tobytes(p.subsurface(title), "RGB") for p in (before, driver.picture())
    )
    assert was == now
    assert pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(driver.picture(), "RGB")
    monkeypatch.setattr(notices, "clear_place", lambda *_: pygame.FRect(title))
    assert "a notice would cover “Settings”" in faults(driver.manager)


def test_a_notice_on_the_menu_keeps_off_the_play_tray(driver):
    driver.manager.notify("The game was deleted.")
    driver.picture()
    manager = driver.manager
    notice = manager.notices.place(manager.canvas, manager.scene)
    assert not notice.colliderect(manager.scene._places().tray)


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
    assert sorted_hand(view, sees_upcard=False) == parse_cards(["9C", "AD", "JD", "KS", "9H"])
    called = view.after(Move.parse("call H"))
    assert sorted_hand(called) == parse_cards(["JD", "9H", "9C", "AD", "KS"])


@pytest.mark.parametrize("preset", PRESETS)
def test_snapshots_hold_every_card_and_show_only_what_the_seat_knows(preset):
    for game in positions(3, PRESETS[preset]):
        hand = game.hand
        slots = snapshot_of(hand.view(0), 0).slots
        assert len(slots) == len(hand.rules.deck)
        for seat in hand.rules.seats:
            assert sum(s.zone is Zone.HAND and s.seat == seat for s in slots) == len(
                hand.held[seat]
            )
        expected = {play.card for play in hand.trick}
        is_blind = hand.phase is Phase.NAME and hand.dealer == 0
        expected |= set(() if hand.sits_out(0) or is_blind else hand.held[0])
        if hand.phase in (Phase.NAME, Phase.ROUND_ONE, Phase.DEFEND) and not hand.turned_down:
            expected.add(hand.upcard)
        assert {slot.card for slot in slots if slot.card} == expected
