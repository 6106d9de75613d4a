"""The screens of the lessons and of practice, for `tools.art.screenshots`."""

from collections.abc import Iterator

import pygame

from game.coach.appraisal import appraise
from game.coach.lessons import RULES, all_lessons, find_lesson, moves_in
from game.coach.practice import remember_mistake
from game.coach.puzzles import Puzzle
from game.coach.rounds import OwnMistakes
from game.coach.rule_drills.question import RuleDrill
from game.coach.rule_drills.quiz import Quiz
from game.coach.skills import Skill
from game.coach.themed_round import ThemedRound
from game.engine.moves import Move
from game.engine.rules import PRESETS
from game.engine.view import View
from game.storage.lessons import DONE_KEY
from game.ui import routes
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.scenes.learn.practice_menu import PracticeScene
from game.ui.scenes.learn.rule_drill import RuleDrillScene
from game.ui.scenes.menu.welcome import ask_if_new
from game.ui.table.status import Wait
from tests.support.driver import Driver, find_game
from tests.support.inspection import LONG_NAME

# Partner's ace is winning, and the right bower would be wasted on it.
MISPLAYED = View.from_moves(
    RULES,
    seat=0,
    dealer=0,
    hand=["TD", "9S", "TS", "QH", "9H"],
    upcard="JC",
    moves=moves_in("pass, call C, discard TD, AH, TH, KH, 9H, KD, AD, 9D"),
)
WASTE = Move.parse("play JC")


def read_on(driver: Driver, until: Wait = Wait.MOVE) -> None:
    """Read the coach's notes, and make the taught moves, until the table waits as wanted."""
    while True:
        driver.settle()
        scene = driver.table_scene
        assert isinstance(scene, LessonScene) and scene.step
        if scene.controller.wait is until:
            return
        if scene.controller.wait is Wait.MOVE:
            driver.key(pygame.K_h)
        driver.key(pygame.K_RETURN)


def learn(driver: Driver) -> Iterator[str]:
    manager, lessons = driver.manager, {lesson.key: lesson for lesson in all_lessons()}
    manager.go(routes.Menu())
    ask_if_new(manager, driver.database)
    driver.rest()
    yield "welcome"
    driver.click("yes")
    yield "lessons"
    driver.click("next")
    driver.settle()
    yield "lesson-note"
    read_on(driver)
    driver.click("play 9H")
    yield "lesson-try-again"
    driver.click("play AH")
    driver.settle()
    yield "lesson-trick"
    for key, number, until in (
        ("bowers", 1, Wait.MOVE),
        ("round-two", 2, Wait.MOVE),
        ("discard", 2, Wait.MOVE),
        ("scoring", 0, Wait.RESULT),
        ("partners-throw", 2, Wait.MOVE),
        ("real-table", 1, Wait.MOVE),
    ):
        driver.start_lesson(lessons[key], number)
        read_on(driver, until)
        yield f"lesson-{key}"

    remember_mistake(driver.database, "You", MISPLAYED, WASTE, appraise(MISPLAYED))
    manager.database.put_setting(DONE_KEY, list(lessons)[:4])
    manager.go(routes.Menu())
    driver.rest()
    driver.click("learn")
    driver.click("lessons")
    yield "lessons-done"
    driver.click("advanced:True")
    yield "lessons-advanced"
    driver.click("back")
    driver.click("practice")
    yield "practice"
    driver.click("mistakes")
    driver.until(lambda: manager.scene.rules)
    driver.settle()
    yield "puzzle"
    driver.click(f"play J{driver.table.view.trump}")
    yield "puzzle-try-again"
    driver.click("show")
    yield "puzzle-answer"
    driver.click("continue")
    yield "practice-done"
    yield from _puzzles(driver)
    yield from _rule_drills(driver)
    yield from _crowded(driver)


def _puzzles(driver: Driver) -> Iterator[str]:
    for subject in (Skill.ROUND_TWO, Skill.DEFENDING):
        driver.practice(ThemedRound(driver.database, "You", subject, RULES, 1)).show_next()
        driver.settle()
        yield f"puzzle-{subject}"
        driver.click("show")
        yield f"puzzle-{subject}-answer"
    driver.click("leave")


def _rule_drills(driver: Driver) -> Iterator[str]:
    manager = driver.manager
    for drill in RuleDrill:
        quiz = Quiz(driver.database, "You", drill, PRESETS["thirty-two"], 3)
        manager.open(scene := RuleDrillScene(manager, quiz, manager.close))
        driver.rest()
        if drill is RuleDrill.FOLLOWING:
            for control in scene.controls()[1:3]:
                driver.click(control.key)
        yield f"drill-{drill}"
        driver.click("check" if drill is RuleDrill.FOLLOWING else scene.controls()[1].key)
        yield f"drill-{drill}-answer"
        driver.click("back")


def _crowded(driver: Driver) -> Iterator[str]:
    """Many people with mistakes, and a late trick at a table for three."""
    manager, appraisal = driver.manager, appraise(MISPLAYED, 100)
    for name in (LONG_NAME, "Bartholomew", "Wilhelmina"):
        remember_mistake(driver.database, name, MISPLAYED, WASTE, appraisal)
    manager.open(PracticeScene(manager, driver.database, driver.thinker, LONG_NAME))
    yield "practice-many"
    rules = RULES.with_switches({"players": 3})
    game = find_game(rules, lambda v: len(v.tricks) == 3 and len(v.legal_moves()) == 2)
    view = game.hand.view(0)
    appraisal, round_ = appraise(view, 40), OwnMistakes(driver.database, [])
    manager.go(driver.solved(round_, Puzzle(view, appraisal, (appraisal.best.move,))))
    driver.settle()
    yield "puzzle-three-players"
    manager.change_setting("four_colour", True)
    driver.start_lesson(find_lesson("next-and-score"))
    driver.settle()
    driver.key(pygame.K_RETURN)
    yield "lesson-four-colours"
