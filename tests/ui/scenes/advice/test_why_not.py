"""More, from the places that open it."""

from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pygame
import pytest

from game.coach.appraisal import Appraisal, appraise
from game.coach.option import Endings, Option
from game.coach.puzzles import Puzzle
from game.engine.moves import Move
from game.engine.outcomes import is_euchre
from game.records import typed_hand
from game.storage.aids import Aids, save_aids
from game.ui.scenes.advice import words
from game.ui.scenes.advice.example import ExampleScene
from game.ui.scenes.advice.figures import rows_of
from game.ui.scenes.advice.scene import AdviceScene
from game.ui.scenes.advice.steps import steps_of
from game.ui.speech.transcript import Transcript
from tests.support.games import STANDARD, after, dealt
from tests.support.games import positions as game_positions
from tests.support.tours.advice import open_more
from tools.bench.sample_hints import positions


def is_a_lead(view):
    return view.is_my_turn and view.trump and len(view.cards) == 5 and not view.plays


def test_no_row_looks_better_than_the_best():
    compared = 0
    for hand in islice(positions(seed=7, kind="cards"), 25):
        view = hand.view(hand.turn)
        best, *others = rows_of(view, appraise(view, 30))
        sign = 1 if view.rules.side(view.maker) == view.rules.side(view.seat) else -1
        for row in others:
            assert row.value[0] <= best.value[0]
            if row.chances and view.rules.has_partners:
                leads = [sign * (row.chances[n][0] - best.chances[n][0]) for n in (0, 1)]
                assert min(leads) < 0
                compared += 1
    assert compared > 10


def test_every_row_can_be_picked_and_no_card_is_played(driver):
    open_more(driver, STANDARD, is_a_lead)
    scene, number = driver.manager.scene, driver.match.move_number
    scene.pick(scene.rows[0].move)
    for row in scene.rows[1:]:
        driver.key(pygame.K_DOWN)
        assert scene.picked == row.move and scene.answer[1]
    driver.key(pygame.K_1)
    driver.click("example")
    example = driver.manager.scene
    assert isinstance(example, ExampleScene)
    driver.until(lambda: not example.is_moving, 0.5)
    assert example.playback.number == example.playback.last
    driver.click("back")
    driver.click(f"row:{scene.rows[0].move}")
    assert not driver.control("example").enabled and driver.match.move_number == number


def test_the_tutor_opens_it_on_the_move_that_was_tried(driver):
    save_aids(driver.database, "You", Aids(tutor=True))
    driver.reach(STANDARD, lambda v: v.is_my_turn and appraise(v, 10).options[-1].loss > 1)
    worst = appraise(driver.table.view, 10).options[-1].move
    driver.table_scene.input._play(worst)
    driver.rest()
    driver.click("hint")
    assert isinstance(driver.manager.scene, AdviceScene) and driver.manager.scene.picked == worst
    driver.click("back")
    assert driver.table.turn.pending == worst


def test_a_puzzle_offers_it_only_once_the_answer_is_out(driver):
    view = after(dealt(), "call H, discard 9D").view(0)
    found = appraise(view, 10)
    round_ = SimpleNamespace(is_preparing=False, answer=lambda *_: None)
    driver.manager.go(scene := driver.solved(round_, Puzzle(view, found, (found.best.move,))))
    scene.answer(wrong := found.options[-1].move)
    assert "why-not" not in {control.key for control in scene.controls()}
    scene.answer(found.best.move)
    driver.rest()
    driver.click("why-not")
    assert driver.manager.scene.picked == wrong


def test_an_example_names_the_dealer_once():
    hand = dealt()
    assert words.seat_lines(hand, hand.dealer, "Dealer") == ["Dealer"]
    assert words.seat_lines(hand, hand.dealer, "Edie") == ["Edie", "Dealer"]


@pytest.mark.parametrize(("seat", "whose"), [(0, "your"), (1, "their"), (2, "your")])
def test_an_example_ends_by_saying_whose_side_took_the_tricks(seat, whose):
    line = [after(dealt(), "call H, discard 9D")]
    while not line[-1].is_over:
        line.append(line[-1].after(line[-1].legal_moves()[0]))
    said = words.caption(steps_of(line)[-1], line[0].view(seat), line[-1].moves[2], list("ABCD"))
    assert said.startswith(f"A called, and {whose} side took")


@pytest.mark.parametrize(("players", "who"), [(4, "Your side calls"), (3, "You call")])
def test_a_pass_speaks_of_a_side_only_where_there_are_partners(players, who):
    view = typed_hand.read(f"Rules: players={players}\nSeat: 1\nUp: 9H\nHand: JC AS AH KH 9D")
    passing = Option(Move.parse("pass"), 0.5, 0.5, None, None, 0, 0, Endings(point=1))
    (row,) = rows_of(view, Appraisal((passing,)))
    assert row.lines[0].startswith(who)


def test_the_choices_show_the_cards_that_they_are_about(driver):
    open_more(driver, STANDARD, is_a_lead)
    scene, drawn = driver.manager.scene, Transcript(driver.manager.canvas.surface)
    scene.draw(drawn)
    cards = {passage.words for passage in drawn.passages if passage.style is None}
    assert cards == {card.label for card in scene.view.cards}


def test_an_example_says_when_a_euchre_gives_the_other_defender_the_game():
    rules, names = STANDARD.with_switches({"players": 3}), ["You", "Walt", "Nora"]
    hands = (game.hand for game in game_positions(1, rules))
    hand = next(hand for hand in hands if hand.is_over and is_euchre(hand))
    seat, other = (each for each in rules.seats if each != hand.maker)

    def said(leader):
        score = tuple(8 * (each == leader) for each in rules.seats)
        return words.result(replace(hand, score=score), seat, names)[1]

    assert said(None) == "Two points to you"
    assert said(seat) == "You win the game"
    assert said(other) == f"But {names[other]} wins the game"
