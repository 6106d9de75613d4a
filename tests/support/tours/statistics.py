"""The statistics screens, for the screenshots."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from game.coach.rating.grader import Grader
from game.coach.rating.grades import KIND, Grades, HabitSum, SkillSum
from game.coach.rating.habits import HABITS
from game.coach.skills import Skill
from game.engine.rules import PRESETS
from game.records.record import Mark, Player
from game.ui import routes
from game.ui.scenes.statistics.scene import StatisticsScene
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME
from tests.support.tours.review import drawn, played

WORDIEST = max(HABITS, key=lambda habit: len(habit.sentence)).key
STANDARD = PRESETS["standard"]
RULES = (
    STANDARD,
    replace(STANDARD, target=5),
    replace(STANDARD, target=5, joker=True),
    replace(STANDARD, target=5, players=3),
    replace(PRESETS["thirty-two"], target=5),
    replace(PRESETS["thirty-two"], target=5, players=3),
    replace(STANDARD, target=5, players=2),
    replace(STANDARD, target=5, players=2, joker=True),
    *[STANDARD] * 3,
)


def made_up(name: str, loss: float, hands: int = 10, habit: str = "", hinted: int = 0) -> Grades:
    """A game's grades, in which the skills share the loss unevenly."""
    losses = [loss * hands * share for share in (0.3, 0.1, 0.05, 0.05, 0.25, 0.1, 0.15)]
    skills = {
        skill: SkillSum(6 + hinted, 6, lost, lost**2)
        for skill, lost in zip(Skill, losses, strict=True)
    }
    habits = {habit: HabitSum(4, 3, 1.0)} if habit else {}
    return Grades(name, hands, 3, 2, 1, skills, habits)


def show(driver: Driver, tab: str = "games") -> StatisticsScene:
    scene = StatisticsScene(driver.manager, driver.database, driver.thinker, tab)
    driver.manager.go(routes.Menu())
    driver.manager.open(scene)
    driver.rest()
    return scene


def fill(driver: Driver, count: int) -> None:
    """Copies of a few games, with made-up grades: real ones would take minutes."""
    chance = random.Random(0)
    records = [
        played(rules, seed, 99, ["steady"] * rules.players) for seed, rules in enumerate(RULES)
    ]
    for number in range(count):
        record = records[number % len(records)]
        level = chance.choice(("beginner", "casual", "steady"))
        players = [Player("Zoë"), *(Player(bot.name, level) for bot in record.players[1:])]
        if number % 9 == 0:
            players[1] = Player("Grandpa Joe")
        marks = (Mark("hint", 0, 0, 0),) * (number % 5 == 2)
        game_id = driver.database.add(replace(record, players=tuple(players), marks=marks))
        graded = {0: made_up("Zoë", chance.uniform(2, 5) / (10 + number), habit=WORDIEST)}
        if players[1].is_person:
            graded[1] = made_up("Grandpa Joe", 0.9, habit="orders-up", hinted=1)
        driver.database.put_stats(KIND, game_id, graded)
    with closing(sqlite3.connect(driver.database.path)) as connection, connection:
        for age in range(count):
            when = (datetime.now(UTC) - timedelta(days=20 * (age // 2))).isoformat()
            connection.execute("UPDATE games SET started = ? WHERE id = ?", (when, game_id - age))


def statistics(driver: Driver) -> Iterator[str]:
    show(driver)
    yield "statistics-empty"
    fill(driver, 24)
    driver.database.add(played(STANDARD, 1, 1, ["Zoë", *["steady"] * 3]))
    driver.manager.go(routes.Menu())
    driver.until(lambda: not driver.manager.is_moving)
    yield "menu-next-step"
    show(driver, "rating").show("grandpa joe")
    yield "statistics-provisional"
    show(driver, "rating")
    yield "statistics-rating"
    driver.click("tab:games")
    yield "statistics-games"
    driver.click("tab:calls")
    yield "statistics-calls"
    driver.click("tab:defence")
    yield "statistics-defence"
    driver.click("tab:progress")
    yield "statistics-progress"
    driver.click("person")
    yield "statistics-people"
    driver.click("back")
    driver.database.add(played(STANDARD, 1, 1, [LONG_NAME, *["steady"] * 3]))
    show(driver)
    yield "statistics-one-hand"
    driver.click("tab:progress")
    yield "statistics-nothing-graded"
    driver.database.add(played(RULES[1], 1, 99, ["Ann", *["steady"] * 3]))
    with patch.object(Grader, "work", lambda *_: None):
        show(driver)
        driver.click("tab:progress")
        yield "statistics-grading"
        driver.click("tab:rating")
        yield "statistics-no-rating"
        driver.database.add(drawn())
        show(driver)
        yield "statistics-draw"
