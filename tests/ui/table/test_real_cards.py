"""Real cards, and open hands."""

import pygame
import pytest

from game.ai import book
from game.engine.cards import Suit
from game.engine.game import Game
from game.engine.rules import Rules
from game.ui import routes
from game.ui.cards.snapshot import Zone
from game.ui.cards.sorting import sorted_hand
from game.ui.scenes.history.words import marks
from game.ui.scenes.table.renege import RenegeScene
from game.ui.table.status import Wait
from game.ui.toolkit.controls import Look
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.driver import find_game
from tests.support.tours.real_cards import might_renege, open_game


@pytest.fixture(scope="module")
def game():
    return find_game(Rules(), might_renege)


@pytest.fixture
def real(driver, game):
    driver.manager.change_setting("real_cards", True)
    driver.open_game(game)
    return driver


def shown(driver, seat=0):
    return tuple(s.card for s in driver.table.snapshot.slots if s[:2] == (Zone.HAND, seat))


def wrong_card(driver):
    view = driver.table.view
    return next(f"play {card}" for card in view.cards if card != view.legal_moves()[0].card)


def helps(driver, monkeypatch):
    """Which of the table's helps are on the screen."""
    faces, words = [], []
    with monkeypatch.context() as spying:
        spying.setattr(Canvas, "card", lambda _, face, *more: faces.append(face))
        spying.setattr(Canvas, "text", lambda _, said, *more, **named: words.append(said))
        driver.picture()
    cards = [c for c in driver.manager.scene.focusable() if c.look is Look.CARD]
    return {
        "sorting": shown(driver) == sorted_hand(driver.table.view),
        "dimming": any(face.dimmed for face in faces),
        "badges": any(face.badge != Suit.NONE for face in faces),
        "label": "Winning" in words,
        "suit to follow": any("follow" in said for said in words),
        "focus": len(cards) < len(shown(driver)),
    }


def test_the_setting_takes_every_help_away_and_brings_it_back(real, monkeypatch):
    assert not any(helps(real, monkeypatch).values())
    assert shown(real) == real.table.view.cards
    real.manager.change_setting("real_cards", False)
    real.rest()
    assert all(helps(real, monkeypatch).values())


def test_hovering_and_confirming_treat_every_card_alike(real):
    real.manager.change_setting("confirm_cards", True)
    for card in shown(real):
        real.mouse(pygame.MOUSEMOTION, real.spot(f"play {card}"))
        assert real.table_scene.input.chosen_card == card
        real.click(f"play {card}")
        assert real.table.turn.unconfirmed.card == card


def test_a_forced_card_is_not_played_for_you(real):
    real.manager.change_setting("play_forced", True)
    real.manager.update(5)
    real.manager.update(5)
    assert real.table.controller.wait is Wait.MOVE and real.match.move_number == 0


@pytest.mark.parametrize("seats", [None, ["Ann", "Ben", "steady", "steady"]])
def test_a_renege_is_stopped_and_explained(driver, game, seats):
    driver.manager.change_setting("real_cards", True)
    driver.open_game(game, seats)
    if seats:
        driver.click("reveal")
    driver.click(wrong_card(driver))
    assert isinstance(driver.manager.scene, RenegeScene) and driver.match.move_number == 0
    assert "left bower" in driver.manager.scene.words[0]
    driver.click("back")
    driver.manager.update(1)
    driver.click(str(driver.table.view.legal_moves()[0]))
    assert driver.match.move_number > 0


def test_you_arrange_your_own_hand_by_dragging_or_by_keys(real):
    first, second, third, *rest = shown(real)
    x, y = real.spot(f"play {first}")
    real.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
        real.mouse(kind, (x + 200, y))
    assert shown(real) == (second, third, first, *rest)
    real.send(pygame.KEYDOWN, key=pygame.K_LEFT, mod=pygame.KMOD_SHIFT)
    assert shown(real) == (second, first, third, *rest)
    assert real.match.move_number == 0


def test_open_hands_are_chosen_in_new_game_and_stored(driver):
    driver.manager.open(routes.NewGame())
    for key in ("cards", "open_hands", "back", "start"):
        driver.rest()
        driver.click(key)
    assert driver.database.load(driver.match.game_id).open_hands
    assert marks(driver.database.page("all", 0, 1)[0]) == ["Open hands"]


def test_open_hands_show_every_card_but_bots_get_only_their_own(driver):
    open_game(driver, Game.start(Rules(), 2), ["Ann", "steady", "Ben", "steady"])
    match, controller, asked, movers = driver.match, driver.table.controller, [], set()
    match.bots = lambda level, view: asked.append(view) or book.choose(view)
    while match.turn is not None:
        driver.until(lambda: controller.wait is not Wait.NOTHING)
        assert controller.wait is not Wait.COVER
        if controller.wait is Wait.MOVE:
            hand, view = match.record_for_log().game.hand, driver.table.view
            assert view == hand.view(match.turn)  # which is all that a hint is given
            assert all(set(shown(driver, s)) == set(hand.held[s]) for s in view.active_seats)
            cards = [c for c in driver.manager.scene.controls() if c.look is Look.CARD]
            assert len(cards) in (0, len(view.cards))
            movers.add(view.seat)
            controller.play(book.choose(view))
    hand = match.record_for_log().game.hand
    assert movers == {0, 2} and asked
    assert all(view == hand.rewound(len(view.log)).view(view.seat) for view in asked)
