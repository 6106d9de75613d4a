"""The statistics screens, for the screenshots."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from game.coach import quality
from game.coach.quality import Grader, Quality
from game.engine.rules import PRESETS
from game.records.record import Mark, Player
from game.ui import routes
from game.ui.scenes.statistics.scene import StatisticsScene
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME
from tests.support.tours.review import drawn, played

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


def show(driver: Driver) -> StatisticsScene:
    scene = StatisticsScene(driver.manager, driver.database, driver.thinker)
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
        grades = Quality(10, chance.uniform(20, 50) / (10 + number), 40, 3, 2)
        driver.database.put_stats(quality.KIND, game_id, {0: grades, 1: grades})
    with closing(sqlite3.connect(driver.database.path)) as connection, connection:
        for age in range(count):
            when = (datetime.now(UTC) - timedelta(days=20 * (age // 2))).isoformat()
            connection.execute("UPDATE games SET started = ? WHERE id = ?", (when, game_id - age))


def statistics(driver: Driver) -> Iterator[str]:
    show(driver)
    yield "statistics-empty"
    fill(driver, 24)
    show(driver)
    yield "statistics-games"
    driver.click("tab:calls")
    yield "statistics-calls"
    driver.click("tab:defence")
    yield "statistics-defence"
    driver.click("tab:decisions")
    yield "statistics-decisions"
    driver.click("person")
    yield "statistics-people"
    driver.click("back")
    driver.database.add(played(STANDARD, 1, 1, [LONG_NAME, *["steady"] * 3]))
    show(driver)
    yield "statistics-one-hand"
    driver.click("tab:decisions")
    yield "statistics-nothing-graded"
    driver.database.add(played(RULES[1], 1, 99, ["Ann", *["steady"] * 3]))
    with patch.object(Grader, "work", lambda *_: None):
        show(driver)
        driver.click("tab:decisions")
        yield "statistics-grading"
        driver.database.add(drawn())
        show(driver)
        yield "statistics-draw"
