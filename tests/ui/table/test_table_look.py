"""The table: its edge, its seats, the size of the trick, and when it says things."""

from itertools import combinations

import pygame
import pytest

from game.engine.cards import parse_cards
from game.engine.moves import PASS
from game.engine.public_state import Phase
from game.engine.view import View
from game.storage.aids import turn_all_on
from game.ui.cards.layout import OWN_CARD, Layout
from game.ui.cards.seats import Mood
from game.ui.cards.snapshot import Slot, Zone, snapshot_of
from game.ui.cards.sorting import sorted_hand
from game.ui.table.aids import _tracker
from game.ui.table.painter import paint_table
from game.ui.toolkit import theme
from game.ui.toolkit.paint.felt import felt
from tests.support.games import STANDARD, having, positions
from tests.support.inspection import Inspector

TALK = "Now that is what I call a hand of cards."


def written(driver, **changes):
    scene, inspector = driver.table_scene, Inspector(driver.manager.canvas.surface)
    picture = driver.table.picture(None, scene.coach.aids(0))._replace(**changes)
    paint_table(inspector, picture)
    assert not [line for line in inspector.lines if line.fault]
    return [line.words for line in inspector.lines]


def is_to_finish_a_trick(view):
    return view.is_my_turn and len(view.trick) == view.rules.players - 1 and not view.tricks


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_trick_is_not_announced_or_counted_until_its_last_card_lands(driver, players):
    turn_all_on(driver.database, "You")
    driver.manager.change_setting("speed", "normal")
    driver.reach(having(players=players), is_to_finish_a_trick)
    controller = driver.table.controller
    controller.play(driver.table.view.legal_moves()[0])
    driver.table.new_turn()
    at_first = written(driver)
    controller.update(0.14)
    assert any(sprite.in_flight for sprite in controller.timeline.sprites(driver.table.layout))
    assert written(driver) == at_first
    assert not {"Wins", "1"} & set(at_first) and not any("the trick" in w for w in at_first)
    controller.update(0.15)
    assert {"Wins", "1"} <= set(landed := written(driver))
    assert any("the trick" in words for words in landed)


def test_the_upcard_is_neither_named_nor_sorted_for_until_it_has_turned(driver):
    driver.manager.change_setting("speed", "normal")
    driver.start(STANDARD, 2)
    timeline, view = driver.table.controller.timeline, driver.match.view(0)
    driver.until(lambda: any(slot.card == view.upcard for slot in timeline.snapshot.slots))
    assert f"{view.upcard.label} is turned up" not in written(driver)
    held = tuple(slot.card for slot in timeline.landed.slots if slot.card)
    assert held == sorted_hand(view, sees_upcard=False) != sorted_hand(view)
    driver.table.controller.update(0.33)
    assert f"{view.upcard.label} is turned up" in written(driver)


def test_the_bowers_stand_together_only_while_their_suit_is_on_offer():
    cards = ["JH", "9H", "JD", "AD", "KS"]
    view = View.from_moves(STANDARD, seat=0, dealer=3, hand=cards, upcard="TH")
    assert sorted_hand(view) == parse_cards(["JH", "JD", "9H", "KS", "AD"])
    for _ in range(4):
        view = view.after(PASS)
    assert sorted_hand(view) == parse_cards(["AD", "JD", "KS", "JH", "9H"])


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_trick_is_large_and_no_card_touches_a_panel(driver, players, is_open, text_size):
    driver.manager.change_setting("text_size", text_size)
    rules, layout = having(players=players), Layout(driver.manager.rect, players)
    if is_open:
        layout.spread_hands()
    snapshot = snapshot_of(next(iter(positions(1, rules))).hand.view(0), 0)
    trick = [place.trick.rect for place in layout.places]
    hands = [Slot(Zone.HAND, seat, n, 5) for seat in rules.seats for n in range(5)]
    cards = trick + [layout.pose(slot, snapshot).rect for slot in hands]
    panels = (layout.score_panel(rules.sides), layout.trump_panel)
    assert all(panel.inflate(16, 16).collidelist(cards) < 0 for panel in panels)
    assert all(layout.plate_of(seat, snapshot).collidelist(trick) < 0 for seat in rules.seats)
    assert not any(one.colliderect(other) for one, other in combinations(trick, 2))
    assert all((0.7 if is_open else 0.8) * OWN_CARD < card.h < OWN_CARD for card in trick)


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_bot_has_room_to_talk_during_play(driver, players, text_size):
    driver.manager.change_setting("text_size", text_size)
    driver.reach(having(players=players), is_to_finish_a_trick)
    for seat in range(1, players):
        assert TALK in " ".join(written(driver, moods={seat: Mood("pleased", TALK)}))


def test_talk_never_hides_a_bid_or_the_upcard(driver):
    driver.manager.change_setting("text_size", "largest")
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.dealer == 0 and v.phase is Phase.ROUND_ONE)
    said = written(driver, moods={1: Mood("calm", 2 * TALK), 3: Mood("calm", "Oh dear.")})
    assert said.count("Pass") == 3 and "Oh dear." in said and "Now" not in " ".join(said)


def test_an_expression_changes_that_portrait_and_nothing_else(driver):
    driver.reach(STANDARD, is_to_finish_a_trick)
    surface, table = driver.manager.canvas.surface, driver.table
    written(driver)
    calm = surface.copy()
    written(driver, moods={3: Mood("dismayed")})
    changed = pygame.mask.from_threshold(surface, (0, 0, 0), (1, 1, 1), calm)
    changed.invert()
    patches = changed.get_bounding_rects()
    assert patches and all(map(table.layout.plate_of(3, table.snapshot).contains, patches))


def test_every_word_of_the_tracker_is_in_a_row_of_its_own_suit(driver):
    driver.reach(STANDARD, is_to_finish_a_trick)
    inspector = Inspector(driver.manager.canvas.surface)
    _tracker(inspector, driver.table.layout.aids(94), driver.table.view)
    assert len(inspector.lines) == len(STANDARD.deck) + 4


@pytest.mark.parametrize("size", [(1024, 640), (1367, 769), (700, 1200), (40, 30)])
def test_the_felt_has_wood_all_round_it_and_is_lit_in_the_middle(driver, size):
    plain = felt(size, "green").get_at((size[0] // 2, size[1] // 2))
    table = felt(size, "green", is_table=True)
    (x, y), (right, foot) = table.get_rect().center, (size[0] - 1, size[1] - 1)
    for point in ((0, 0), (x, 0), (right, y), (right, foot), (x, foot), (0, y)):
        assert table.get_at(point).r > table.get_at(point).g
    assert table.get_at((x, y)).g > plain.g >= theme.FELTS["green"][1][1]
