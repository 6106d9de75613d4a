"""Puzzles on a theme and the drills on the rules, by real clicks and keys."""

import pygame
import pytest

from game.coach.puzzle_results import load_results
from game.coach.rounds import LENGTH
from game.coach.rule_drills.question import RuleDrill
from game.coach.skills import Skill
from game.records.seating import LONGEST_NAME
from game.ui import routes
from game.ui.scenes.learn.practice_menu import PracticeScene
from game.ui.scenes.learn.puzzle import PuzzleScene
from tests.support.inspection import faults


def test_a_puzzle_shows_before_it_is_solved_and_an_early_answer_counts(driver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(driver.thinker, "ask", lambda *_: None)
        driver.manager.go(routes.Puzzles(Skill.DEFENDING, "Ann"))
        scene = driver.manager.scene
        assert isinstance(scene, PuzzleScene)
        assert scene.note.heading == "Your turn"
        scene.show_answer()
        scene.update(0.1)
        assert scene.note.heading == "One moment"
    driver.rest()
    assert scene.note.heading.startswith("Best")
    assert len(load_results(driver.database, "Ann").missed) == 1
    driver.settle()
    driver.click("leave")
    menu = driver.manager.scene
    assert (menu.person, menu.news) == ("Ann", "Defending: 0 of 1 right at the first try.")
    assert driver.control("puzzles:defending").note == "Easy · 0% right"


def right_keys(question, drill):
    if drill is RuleDrill.SCORING:
        side = "makers" if question.answer.to_makers else "defenders"
        return [f"{side}:{question.answer.points}"]
    return [f"card:{card}" for card in question.answer] + ["check"] * (drill is RuleDrill.FOLLOWING)


@pytest.mark.parametrize("drill", RuleDrill)
def test_a_whole_drill_on_the_rules(driver, drill):
    driver.manager.open(routes.Practice())
    driver.rest()
    driver.click(f"drill:{drill}")
    scene = driver.manager.scene
    for _ in range(LENGTH):
        for key in right_keys(scene.board.question, drill):
            driver.click(key)
        assert scene.board.is_answered and scene.board.is_right
        driver.key(pygame.K_RETURN)
        driver.rest()
    assert isinstance(driver.manager.scene, PracticeScene)
    assert driver.control(f"drill:{drill}").note == "10 of 10 right"


@pytest.mark.parametrize("one", [pygame.K_1, pygame.K_KP1])
def test_a_number_key_chooses_a_card_in_a_drill(driver, one):
    driver.manager.open(routes.Practice())
    driver.rest()
    driver.click(f"drill:{RuleDrill.WINNING}")
    scene = driver.manager.scene
    (right,) = right_keys(scene.board.question, RuleDrill.WINNING)
    driver.key(one + [control.key for control in scene.controls()].index(right))
    assert scene.board.is_answered and scene.board.is_right


def test_the_longest_name_keeps_off_the_buttons(driver):
    name = "W" * LONGEST_NAME
    driver.manager.open(PracticeScene(driver.manager, driver.database, driver.thinker, name))
    assert not faults(driver.manager)
