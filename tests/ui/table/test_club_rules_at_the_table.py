"""Games of a fixed length, going under, the rules for loners and the first lead, on the screen."""

import pygame
import pytest

from game.engine import PRESETS
from game.engine.game import Game
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.table.status import Wait
from tests.support.driver import find_game
from tests.support.monkey.recording import RecordingCanvas
from tests.support.tours.table import drawn_game, five_low_cards, loner_falls_short


def having(**switches):
    return PRESETS["standard"].with_switches(switches)


def words(driver):
    manager = driver.manager
    manager.canvas = RecordingCanvas(manager.canvas.surface)
    manager.canvas.watch(manager, paints=False)
    return manager.canvas.layers[manager.scene][1]


def keys(driver):
    return {control.key for control in driver.manager.scene.controls()}


def test_the_score_panel_counts_the_hands_and_not_one_that_was_thrown_in(driver):
    rules = having(hands=8, stick_the_dealer=False)
    game = Game.start(rules, 1)
    for _ in range(8):
        game = game.after(PASS)
    driver.open_game(game)
    assert "The hand does not count." in " ".join(words(driver))
    game = game.next_hand()
    while game.hands_counted < 2:
        game = game.next_hand() if game.hand.is_over else game.after(game.hand.legal_moves()[-1])
    driver.open_game(game)
    assert "HAND 2 OF 8" in words(driver)
    driver.click_at(driver.spot("next"))
    assert "HAND 3 OF 8" in words(driver)
    assert not any("GAME TO" in line for line in words(driver))
    driver.key(pygame.K_s)
    sheet = driver.manager.scene
    assert [sheet._cells(*each)[0] for each in sheet.hands] == ["–", "1", "2"]


def test_a_drawn_game_ends_and_says_so(driver):
    game = drawn_game()
    driver.open_game(game)
    assert driver.control("next").label == "Final score" and not driver.control("undo").enabled
    driver.click("next")
    assert isinstance(driver.manager.scene, GameOverScene)
    assert driver.manager.scene.winners.title == f"A draw, {game.score[0]}–{game.score[0]}"


def test_a_game_to_21_goes_on_past_15(driver):
    driver.reach(having(target=21), lambda view: view.is_over and 15 <= max(view.score_after) < 21)
    assert "GAME TO 21" in words(driver) and driver.control("next").label == "Next hand"


@pytest.mark.parametrize("phase", [Phase.ROUND_ONE, Phase.ROUND_TWO])
@pytest.mark.parametrize("loners", ["allowed", "off"])
def test_go_alone_is_offered_only_where_loners_are_allowed(driver, phase, loners):
    driver.reach(having(loners=loners), lambda view: view.is_my_turn and view.phase is phase)
    assert ("Go alone" in words(driver)) == (loners == "allowed")


def test_with_five_low_cards_any_three_can_be_picked_for_going_under(driver):
    driver.open_game(five_low_cards())
    driver.settle()
    cards = driver.table.view.cards
    driver.click("flip")
    for card in cards[:2]:
        driver.click(f"pick {card}")
    assert not any(key.startswith("farm") for key in keys(driver))
    for card in (*cards[2:], cards[4], cards[0]):  # too many, then one put back, then another
        driver.click(f"pick {card}")
    (swap,) = (key for key in keys(driver) if key.startswith("farm"))
    driver.click_at(driver.spot(swap))
    made = driver.match.view(0).made(Verb.FARM).move
    assert made == Move.parse(swap) and set(made.cards) == {cards[0], cards[2], cards[3]}


def test_every_swap_that_a_hint_may_give_gets_its_button(driver):
    driver.open_game(five_low_cards())
    driver.settle()
    swaps = [move for move in driver.table.view.legal_moves() if move.verb == Verb.FARM]
    assert len(swaps) == 10
    for move in swaps:
        driver.table.turn.offer(driver.table.view, move)
        assert str(move) in keys(driver)


def test_a_loner_who_had_to_march_is_told_why_four_tricks_lost(driver):
    driver.reach(having(loners="must_march"), loner_falls_short)
    said = " ".join(words(driver))
    assert "euchred" in said and "took four tricks, but needed all five." in said


@pytest.mark.parametrize(
    ("loners", "needed"), [("allowed", "three tricks"), ("must_march", "one trick")]
)
def test_a_lone_defender_is_told_how_many_tricks_it_takes(driver, loners, needed):
    rules = having(loners=loners, defend_alone=True)
    driver.reach(rules, lambda view: view.is_my_turn and view.phase is Phase.DEFEND)
    assert f"Take {needed} without" in driver.table.prompt.detail


def test_the_maker_is_asked_to_lead(driver):
    def has_called(view):
        return view.phase is Phase.PLAY and not view.plays and view.maker == view.dealer == 0

    driver.open_game(find_game(having(first_lead="maker"), has_called))
    assert driver.table.controller.wait is Wait.MOVE and "Your lead" in words(driver)
