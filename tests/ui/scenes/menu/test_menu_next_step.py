"""The next step that the menu offers."""

import shutil
from dataclasses import replace
from pathlib import Path

from game.coach.appraisal import Appraisal
from game.coach.grading import Verdict
from game.coach.option import Option
from game.coach.rating.grades import KIND
from game.coach.rating.scale import rating_of
from game.coach.skills import Skill
from game.records.record import Record
from game.ui import routes
from game.ui.scenes.menu.scene import MenuScene
from tests.support.driver import Driver
from tests.support.games import PLAYERS, having, positions
from tests.support.tours.rules import click
from tests.support.tours.statistics import made_up

RECORD = Record(list(positions(1, having(target=5)))[-1], PLAYERS)


def store(driver, name, habit, games):
    for _ in range(games):
        grades = made_up(name, 0.3, habit=habit)
        driver.database.put_stats(KIND, driver.database.add(RECORD), {0: grades})


def offered(driver):
    driver.until(lambda: not driver.manager.is_moving)
    return [(name, step.habit.key) for name, step in driver.manager.base.next_steps.steps]


def test_nothing_is_said_on_one_game_nor_read_before_the_first_frame(driver):
    store(driver, "Zoë", "orders-up", 1)
    driver.manager.go(routes.Menu())
    assert offered(driver) == []
    store(driver, "ZOË", "orders-up", 2)
    driver.manager.go(routes.Menu())
    driver.manager.update(0)
    assert driver.manager.base.next_steps.steps == []
    assert offered(driver) == [("ZOË", "orders-up")]


def test_each_persons_step_leads_to_its_lesson_and_puzzles(driver, monkeypatch):
    store(driver, "Ann", "discards", 3)
    store(driver, "Ben", "misses-loners", 3)
    gone_to = []
    monkeypatch.setattr(driver.manager, "go", gone_to.append)
    driver.manager.scenes = [MenuScene(driver.manager, driver.database, driver.thinker)]
    assert offered(driver) == [("Ben", "misses-loners"), ("Ann", "discards")]
    click(driver, "step-lesson", "step-person", "step-lesson", "step-puzzles")
    assert gone_to == [
        routes.Lesson("alone"),
        routes.Lesson("discard"),
        routes.Puzzles(Skill.DISCARDING, "Ann"),
    ]


def test_a_step_follows_what_changed_under_your_record(driver):
    driver.click("record")
    store(driver, "Zoë", "discards", 3)
    driver.click("back")
    assert offered(driver) == [("Zoë", "discards")]


def test_the_releases_games_are_graded_behind_the_menu_and_rated(tmp_path, monkeypatch):
    def flawless(decision):
        best = Option(decision.move, 0.5, 0.5, None, None, 0, 0)
        return Verdict(decision.view, decision.move, Appraisal((best,)))

    monkeypatch.setattr("game.coach.review._graded", flawless)
    shutil.copy(Path(__file__).parents[3] / "fixtures" / "release-0.1.db", tmp_path / "euchre.db")
    driver = Driver(tmp_path)
    with driver.database as database:
        offered(driver)
        assert rating_of(database, "Zoë") is None  # the coach has been told not to think unasked
        driver.manager.settings = replace(driver.manager.settings, think_ahead=True)
        driver.manager.go(routes.Menu())
        offered(driver)
        finished = {game.id for game in database.page("finished", 0, 99)}
        assert set(database.stats(KIND, object)) == finished
        assert rating_of(database, "Zoë").games >= 2


def test_a_step_appears_when_the_last_game_is_graded(driver, monkeypatch):
    grades = {0: made_up("Zoë", 0.3, habit="discards")}
    monkeypatch.setattr("game.coach.rating.grader._of_people", lambda review: grades)
    monkeypatch.setattr("game.coach.review.decisions_in", lambda *_: ())
    for _ in range(3):
        driver.database.add(RECORD)
    driver.manager.settings = replace(driver.manager.settings, think_ahead=True)
    driver.manager.go(routes.Menu())
    assert offered(driver) == [("Zoë", "discards")]
