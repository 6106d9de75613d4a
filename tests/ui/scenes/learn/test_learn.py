"""Lessons and practice, by real clicks and keys."""

import re

import pygame
import pytest

from game.coach.appraisal import appraise
from game.coach.lessons import all_lessons, find_lesson
from game.coach.practice import load_mistakes, remember_mistake
from game.storage.aids import load_aids
from game.storage.lessons import DONE_KEY, lessons_done
from game.text.prompts import needs_flip
from game.ui import routes
from game.ui.scenes.learn.lesson import PLAIN_TURN, LessonScene
from game.ui.scenes.learn.lesson_list import LessonListScene
from game.ui.scenes.learn.practice_menu import PracticeScene
from game.ui.scenes.learn.puzzle import PuzzleScene
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.menu.welcome import ask_if_new
from game.ui.table.status import Wait
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.inspection import faults
from tests.support.notes import covered_by_note
from tests.support.tours.learn import MISPLAYED, WASTE, read_on

LESSONS = all_lessons()
BASICS = [lesson for lesson in LESSONS if not lesson.is_advanced]


def choose(driver, move):
    if needs_flip(driver.table.view, move) != driver.table.turn.flipped:
        driver.click("flip")
    driver.click(str(move))


def lit(scene):
    return next((c.key for c in scene.controls() if c.key == scene.focused().key), None)


@pytest.mark.parametrize(("speed", "text_size"), [("instant", "largest"), ("normal", "normal")])
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_says_everything_and_answers_every_wrong_move(driver, lesson, speed, text_size):
    driver.manager.change_setting("text_size", text_size)
    driver.manager.change_setting("four_colour", True)
    driver.manager.change_setting("speed", speed)
    for hurry in ("play_forced", "finish_decided", "auto_deal"):
        driver.manager.change_setting(hurry, True)
    driver.click("learn")
    driver.click("lessons")
    driver.click(f"advanced:{lesson.is_advanced}")
    driver.click(f"lesson:{lesson.key}")
    shown = []
    while isinstance(scene := driver.manager.scene, LessonScene):
        driver.settle()
        view, note, step = scene.table.view, scene.note, scene.step
        assert note.words and not covered_by_note(scene), note
        shown.append(note.words)
        for _ in range(3):
            driver.manager.update(60)
        assert (scene.table.view, scene.note) == (view, note)  # it waits for the reader
        if scene.controller.wait is not Wait.MOVE:
            driver.click("continue")
            continue
        assert lit(scene) == (note.told and str(note.told))
        for move in set(view.legal_moves()) - set(step.accepted(view)):
            choose(driver, move)
            assert scene.table.view == view and scene.note.words == step.objection(view, move)
            assert not covered_by_note(scene), scene.note
            assert lit(scene) == (scene.note.told and str(step.accepted(view)[0]))
        driver.key(pygame.K_h)
        assert scene.note.words not in ("", step.words) and not driver.control("show").enabled
        assert not covered_by_note(scene), scene.note
        assert lit(scene) in map(str, step.accepted(view))
        choose(driver, step.accepted(view)[-1 if speed == "normal" else 0])
    said = [step.words for deal in lesson.deals for step in deal.steps if step.words]
    assert [words for words in shown if words in said] == said
    assert lessons_done(driver.database) == [lesson.key]
    assert driver.database.history() == [] and load_mistakes(driver.database) == []


def test_the_gold_follows_the_note_and_a_key_wakes_it(driver):
    driver.start_lesson(BASICS[-1], 2)
    read_on(driver)
    assert lit(driver.table_scene) == "call H"
    driver.start_lesson(LESSONS[2], 0)
    read_on(driver)
    scene = driver.table_scene
    assert lit(scene) is None
    driver.key(pygame.K_RETURN)
    assert lit(scene) and len(scene.table.view.plays) == 3
    driver.click("play 9H")
    scene.on_move(driver.manager.pointer)
    assert lit(scene) == "play JH"


def test_a_stray_click_or_key_loses_no_note_and_leaving_is_not_finishing(driver):
    driver.click("learn")
    driver.click("lessons")
    driver.click("next")
    note = driver.table_scene.note
    driver.click_at((512, 540))
    for key in (pygame.K_1, pygame.K_p, pygame.K_u, pygame.K_h, pygame.K_l, pygame.K_s):
        driver.key(key)
    assert driver.manager.scene.note == note and not driver.table.view.plays
    read_on(driver)
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.manager.scene, LessonListScene)
    assert lessons_done(driver.database) == []


def test_the_list_offers_the_next_lesson_and_at_last_a_coached_game(driver):
    driver.database.put_setting(DONE_KEY, [7, *(lesson.key for lesson in BASICS[:-1])])
    driver.click("learn")
    driver.click("lessons")
    driver.key(pygame.K_RETURN)
    assert driver.table_scene.lesson is BASICS[-1]
    while isinstance(driver.manager.scene, LessonScene):
        driver.settle()
        driver.key(pygame.K_h)
        driver.key(pygame.K_RETURN)
    driver.rest()
    driver.key(pygame.K_RETURN)
    assert load_aids(driver.database, "You").tutor and driver.table_scene.coach.aids(0).tutor
    assert len(driver.database.history()) == 1


@pytest.mark.parametrize(("answer", "scene"), [("yes", LessonListScene), ("no", MenuScene)])
def test_the_first_opening_asks_once(driver, answer, scene):
    ask_if_new(driver.manager, driver.database)
    driver.rest()
    driver.click(answer)
    assert isinstance(driver.manager.scene, scene)
    driver.manager.go(routes.Menu())
    ask_if_new(driver.manager, driver.database)
    assert isinstance(driver.manager.scene, MenuScene)


def test_the_first_question_offers_larger_text_and_enter_still_declines(driver):
    ask_if_new(driver.manager, driver.database)
    driver.rest()
    assert driver.manager.scene.focused().key == "no"
    driver.click("text_size:largest")
    assert driver.database.setting("text_size") == "largest"
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.manager.scene, MenuScene)


def next_puzzle(driver):
    driver.until(lambda: isinstance(driver.manager.scene, PuzzleScene))
    driver.settle()
    return driver.manager.scene


@pytest.mark.parametrize("slips", [False, True])
def test_a_mistake_comes_back_and_only_the_first_answer_counts(driver, slips):
    for name in ("Ann", "Ben", "Cy", "Di"):
        remember_mistake(driver.database, name, MISPLAYED, WASTE, appraise(MISPLAYED, 100))
    for key in ("learn", "practice", *["person"] * 4, "mistakes"):
        driver.click(key)
    scene = next_puzzle(driver)
    assert scene.table.view.trump != MISPLAYED.trump and lit(scene) is None
    assert scene.table.view.seat == 0 and "suits are changed" in scene.note.words
    assert [player.name for player in scene.table.names.players] == ["You", "Walt", "Nora", "Edie"]
    if slips:
        driver.click(f"play J{scene.table.view.trump}")
        assert scene.note.is_warning
    choose(driver, scene.puzzle.accepted[-1])
    assert scene.note.heading.startswith("Right") and scene.note.words
    driver.click("continue")
    assert isinstance(driver.manager.scene, PracticeScene)
    kept = {each.name: (each.asked, each.streak) for each in load_mistakes(driver.database)}
    assert kept == {"Ann": (0, 0), "Ben": (0, 0), "Cy": (0, 0), "Di": (1, 0 if slips else 1)}
    assert driver.manager.scene.person == "Di" and not driver.control("mistakes").enabled


def test_failed_thinking_ends_the_round_with_a_word(driver, monkeypatch):
    def fail(*_):
        raise RuntimeError("the process died")

    monkeypatch.setattr(driver.manager.thinker, "ask", fail)
    driver.click("learn")
    driver.click("practice")
    driver.click("puzzles:leading")
    assert isinstance(driver.manager.scene, PracticeScene)
    assert "the process died" in driver.manager.notice


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_the_two_groups_fit_and_hold_every_lesson(driver, text_size):
    driver.manager.change_setting("text_size", text_size)
    driver.manager.open(routes.Lessons())
    driver.rest()
    listed = []
    for is_advanced in (False, True):
        driver.click(f"advanced:{is_advanced}")
        assert faults(driver.manager) == []
        listed += [c.key for c in driver.manager.scene.controls() if c.key.startswith("lesson:")]
    assert listed == [f"lesson:{lesson.key}" for lesson in LESSONS]


@pytest.mark.parametrize(
    ("done", "offer"),
    [
        ([], "Start: Tricks"),
        (["tricks", "ducking"], "Next: Trump"),
        (["counting-trump"], "Next: Reading the bids"),
        ([lesson.key for lesson in BASICS], "Start: Counting trump"),
    ],
)
def test_the_list_opens_on_the_group_in_hand(driver, done, offer):
    driver.database.put_setting(DONE_KEY, done)
    driver.manager.open(routes.Lessons())
    assert driver.control("next").label == offer


def test_a_lesson_resumes_at_its_part_and_once_finished_starts_again(driver):
    def play_while(goes_on):
        while isinstance(scene := driver.manager.scene, LessonScene) and goes_on(scene):
            driver.settle()
            driver.key(pygame.K_h)
            driver.key(pygame.K_RETURN)

    driver.manager.go(routes.Lesson("your-seat"))
    play_while(lambda scene: scene.number < 2)
    driver.manager.go(routes.Menu())
    driver.manager.open(routes.Lessons())
    driver.rest()
    assert driver.control("next").label == "Continue: Your seat"
    driver.click("next")
    assert driver.table_scene.number == 2
    play_while(lambda scene: True)
    driver.rest()
    driver.click("lesson:your-seat")
    assert driver.table_scene.number == 0


@pytest.mark.parametrize(("key", "part"), [("trump", 1), ("bowers", 3), ("real-table", 2)])
def test_the_table_does_not_answer_the_question(driver, key, part):
    driver.start_lesson(find_lesson(key), part)
    read_on(driver)
    scene = driver.table_scene
    assert scene.picture().line.words == PLAIN_TURN and not scene.table.snapshot.barred
    assert scene.table.snapshot.style.is_real  # so no bower has a badge


def test_the_table_does_not_speak_of_bidding_before_its_lesson(driver, monkeypatch):
    written, write = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, *a, **k: written.append(a[0]) or write(self, *a, **k)
    )
    driver.start_lesson(LESSONS[0], 1)
    driver.settle()
    driver.picture()
    assert "Trump: spades" in written
    assert not re.search("picked up|called|order", " ".join(written), re.IGNORECASE)
