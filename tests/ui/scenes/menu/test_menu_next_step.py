"""The next step that the menu offers."""

from game.coach.rating.grades import KIND
from game.coach.themes import Theme
from game.records.record import Record
from game.ui import routes
from game.ui.scenes.menu.scene import MenuScene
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
    driver.manager.scenes = [MenuScene(driver.manager, driver.database)]
    assert offered(driver) == [("Ben", "misses-loners"), ("Ann", "discards")]
    click(driver, "step-lesson", "step-person", "step-lesson", "step-puzzles")
    assert gone_to == [
        routes.Lesson("alone"),
        routes.Lesson("discard"),
        routes.Puzzles(Theme.DISCARDING, "Ann"),
    ]


def test_a_step_follows_what_changed_under_your_record(driver):
    driver.click("record")
    store(driver, "Zoë", "discards", 3)
    driver.click("back")
    assert offered(driver) == [("Zoë", "discards")]
