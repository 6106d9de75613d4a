"""Moving to a new computer, by the window."""

import threading

import pygame

from game.storage import backups
from game.ui import routes
from tests.support.driver import Driver
from tests.support.faults import full_disk, needs_posix
from tests.support.games import records
from tests.support.tours.backup import press_and_wait

GAME = records(1)


def open_back_up(driver):
    for key in ("record", "backup", "back_up", "folder:Desktop"):
        driver.click(key)


def test_a_dropped_backup_brings_games_and_settings_at_once(driver, export_folders, tmp_path):
    driver.database.add(GAME[9])
    driver.manager.change_setting("felt", "blue")
    open_back_up(driver)
    press_and_wait(driver, "save")
    (file,) = export_folders["Desktop"].iterdir()
    assert file.stem in driver.manager.scene.paragraphs[0]

    new = Driver(tmp_path / "new")
    new.drop(file)
    new.rest()
    assert new.database.history() == []
    press_and_wait(new, "agree")
    assert new.manager.settings.felt == "blue"
    new.click("back")
    assert new.database.load(1) == GAME[9]
    new.click("continue")
    assert new.match.game_id == 1
    new.database.close()


@needs_posix
def test_games_that_the_disk_refused_can_still_be_backed_up(driver, tmp_path):
    with full_disk(tmp_path):
        driver.database.add(GAME[9])
    open_back_up(driver)
    assert driver.database.is_behind
    press_and_wait(driver, "save")
    assert "holds 1 game." in driver.manager.scene.paragraphs[0]


def test_frames_go_on_while_the_disk_is_slow(driver, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(backups, "writer", lambda *given: lambda: disk.wait(30) and 7)
    open_back_up(driver)
    driver.click("save")
    driver.key(pygame.K_ESCAPE)
    assert driver.manager.scene.title == "Backing up…"
    disk.set()
    driver.until(lambda: not driver.manager.is_moving)
    assert "7 games" in driver.manager.scene.paragraphs[0]


def test_a_backup_dropped_on_the_history_shows_in_its_list(driver, export_folders, tmp_path):
    driver.database.add(GAME[9])
    file = export_folders["Desktop"] / "Old.euchre-backup"
    backups.writer(driver.database, file)()
    new = Driver(tmp_path / "new")
    new.manager.open(routes.History())
    new.drop(file)
    new.rest()
    press_and_wait(new, "agree")
    new.click("back")
    assert new.manager.scene.listing.total == 1
    new.database.close()


def test_an_own_backup_is_offered_only_if_it_holds_games(driver, export_folders):
    dated = backups.DatedBackups(driver.database)
    for key in ("record", "backup"):
        driver.click(key)
    for notes in ([], ["1 game"]):
        dated.finish()
        driver.click("restore")
        offered = [c for c in driver.manager.scene.controls() if c.key.startswith("file:")]
        assert [control.note.partition(",")[0] for control in offered] == notes
        driver.click("back")
        driver.database.add(GAME[9])


def test_the_news_of_a_recovery_waits_for_a_slow_reader(tmp_path):
    (tmp_path / "euchre.db").write_bytes(b"damaged")
    driver = Driver(tmp_path)
    driver.manager.notices.age(30)
    assert "were damaged" in driver.manager.notice
    driver.database.close()
