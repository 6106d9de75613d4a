"""The statistics screens, for the screenshots."""

import random
from collections.abc import Iterator
from dataclasses import replace

from game.engine.rules import PRESETS
from game.session import quality
from game.session.quality import Quality
from game.store.record import Mark, Player
from game.ui.statistics.scene import StatisticsScene
from tools.driver import Driver
from tools.tour_review import played

STANDARD = PRESETS["standard"]
RULES = (
    STANDARD,
    replace(STANDARD, target=5),
    replace(STANDARD, target=5, joker=True),
    replace(STANDARD, target=5, players=3),
    replace(PRESETS["thirty-two"], target=5),
)


def show(driver: Driver) -> StatisticsScene:
    scene = StatisticsScene(driver.stage)
    driver.stage.show_menu()
    driver.stage.open(scene)
    driver.rest()
    return scene


def fill(driver: Driver, count: int) -> None:
    """Copies of a few games, with made-up grades: real ones would take minutes."""
    chance = random.Random(0)
    records = [
        played(rules, seed, 99, ["steady"] * rules.players) for seed, rules in enumerate(RULES * 2)
    ]
    for number in range(count):
        record = chance.choice(records)
        level = chance.choice(("beginner", "casual", "steady"))
        players = [Player("Zoë"), *(Player(bot.name, level) for bot in record.players[1:])]
        if number % 9 == 0:
            players[1] = Player("Grandpa Joe")
        marks = (Mark("hint", 0, 0, 0),) * (number % 5 == 2)
        game_id = driver.database.add(replace(record, players=tuple(players), marks=marks))
        grades = Quality(10, chance.uniform(20, 50) / (10 + number), 40, 3, 2)
        driver.database.put_tally(quality.KIND, game_id, {0: grades, 1: grades})


def statistics(driver: Driver) -> Iterator[str]:
    show(driver)
    yield "statistics-empty"
    fill(driver, 24)
    show(driver)
    yield "statistics-games"
    driver.click("tab:calls")
    yield "statistics-calls"
    driver.click("tab:decisions")
    yield "statistics-decisions"
    driver.click("person")
    yield "statistics-people"
