"""Backing up and restoring, for the screenshots."""

import tempfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from game import paths
from game.storage.backups import DatedBackups
from tests.support.driver import Driver
from tests.support.games import records


def press_and_wait(driver: Driver, key: str) -> None:
    driver.click(key)
    driver.until(lambda: not driver.manager.is_moving)
    driver.rest()


def backup(driver: Driver) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "Documents")).mkdir()
        usual = dict.fromkeys(("Documents", "Desktop", "Downloads"), folder)
        with patch.object(paths, "usual_folders", lambda: usual):
            yield from _screens(driver, folder)


def _screens(driver: Driver, folder: Path) -> Iterator[str]:
    for key in ("record", "backup", "restore"):
        driver.click(key)
    yield "restore-none"
    driver.click("back")
    driver.click("back")
    games, dated = (
        [driver.database.add(records(1)[n]) for n in range(3)],
        DatedBackups(driver.database),
    )
    for days in range(4):
        dated.begin(datetime(2026, 9, 24, 20, 15) + timedelta(days))
        dated.wait()
    driver.click("backup")
    yield "backup"
    driver.click("back_up")
    yield "backup-folder"
    press_and_wait(driver, "save")
    yield "backup-done"
    driver.click("back")
    driver.database.delete(games[0])
    driver.click("restore")
    yield "restore"
    driver.click(f"file:{next(folder.iterdir())}")
    yield "restore-question"
    press_and_wait(driver, "agree")
    yield "restore-done"
    driver.click("back")
    (wrong := folder / "Holiday.euchre-backup").write_text("{}")
    driver.drop(wrong)
    driver.rest()
    press_and_wait(driver, "agree")
    yield "restore-refused"
