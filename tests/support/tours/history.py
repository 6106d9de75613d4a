"""The history and the export, for the screenshots."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import pygame

from game import paths
from game.engine.rules import PRESETS
from game.records.record import Mark
from game.ui import routes
from tests.support.driver import Driver
from tests.support.tours.review import drawn, played
from tests.support.tours.table import FAMILY

STANDARD = PRESETS["standard"]
LONG = ["Margarethe", "Bernadette", "Christopher", "Rosemarie"]
DAMAGED, UNREADABLE = 3, 2  # ids of games: one has lost its record, and one its summary too


def fill(driver: Driver) -> None:
    """A dozen games of every sort, a day or so apart."""
    short = STANDARD.with_switches({"target": 5})
    whole, hint, undo = played(short, 5, 99), Mark("hint", 0, 0, 0), Mark("undo", 0, 0, 0)
    branch = played(STANDARD, 8, 2)
    records = [
        *[whole] * 4,
        replace(whole, open_hands=True),
        replace(branch, game=replace(branch.game, seed=0), marks=(undo,)),
        replace(played(short.with_switches({"players": 3}), 1, 99), marks=(hint, undo)),
        played(short, 2, 99, FAMILY),
        replace(played(PRESETS["thirty-two"], 3, 1), marks=(hint, undo)),
        replace(played(short, 4, 99, LONG), marks=(hint, undo)),
        replace(whole, marks=(hint,)),
        played(STANDARD, 6, 2, ["Ann", "casual", "steady", "beginner"]),
    ]
    ids = [driver.database.add(record) for record in records]
    with closing(sqlite3.connect(driver.database.path)) as connection, connection:
        for age, game_id in enumerate(reversed(ids)):
            when = (datetime.now(UTC) - timedelta(minutes=1013 * age)).isoformat()
            connection.execute("UPDATE games SET updated = ? WHERE id = ?", (when, game_id))
        connection.execute("UPDATE games SET record = '{' WHERE id = ?", (DAMAGED,))
        connection.execute("UPDATE games SET record = '{', score = '{' WHERE id = ?", (UNREADABLE,))


def history(driver: Driver) -> Iterator[str]:
    driver.click("record")
    driver.click("history")
    yield "history-empty"
    fill(driver)
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("record")
    driver.click("history")
    yield "history"
    driver.click("delete")
    yield "history-delete"
    driver.click("back")
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "Documents")).mkdir()
        usual = dict.fromkeys(("Documents", "Desktop", "Downloads"), folder)
        with patch.object(paths, "usual_folders", lambda: usual):
            yield from _files(driver, folder)
            yield from _exports(driver)
    for _ in range(3):
        driver.key(pygame.K_DOWN)
    yield "history-branched"
    for _ in range(3):
        driver.key(pygame.K_DOWN)
    yield "history-damaged"
    driver.key(pygame.K_DOWN)
    yield "history-spoiled"
    driver.click("only:unfinished")
    yield "history-one-page"
    driver.database.add(drawn())
    driver.click("only:finished")
    yield "history-draw"


def _files(driver: Driver, folder: Path) -> Iterator[str]:
    """None, one column, and more than a page."""
    for count in (0, 3, 12):
        for number in range(count):
            (folder / f"Thursday’s game {number + 1}.egn").touch()
        driver.click("open")
        yield f"open-{count}-files"
        driver.click("back")


def _exports(driver: Driver) -> Iterator[str]:
    driver.click("export")
    yield "export"
    driver.click("save")
    yield "export-done"
    for key in ("export", "save"):
        driver.click(key)
    yield "export-replace"
    for key in ("back", "kind:.egn", "save"):
        driver.click(key)
    yield "export-grading"
    driver.click("now")
    driver.click("export")
    driver.click("name")
    driver.send(pygame.TEXTINPUT, text="Thursday’s game with Grandma and Maxwell")
    driver.click("save")
    yield "export-long-name"
    driver.key(pygame.K_HOME)
    for _ in range(3):
        driver.key(pygame.K_DOWN)
    driver.click("export")
    yield "export-refused"
    driver.click("back")
    driver.key(pygame.K_LEFT)
