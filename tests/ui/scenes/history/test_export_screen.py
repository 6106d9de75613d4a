"""Exporting from the history. The folders are those of the `export_folders` fixture."""

import pygame
import pytest

from game.paths import usual_folders
from game.records import files
from game.ui import routes
from game.ui.scenes.history.export import ExportScene
from game.ui.scenes.history.scene import HistoryScene
from tests.support.games import STANDARD, having, records


@pytest.fixture(autouse=True)
def quick_grades(monkeypatch):
    monkeypatch.setattr("game.coach.review.LAYOUTS", 16)
    monkeypatch.setattr("game.coach.review.BOT_LAYOUTS", 16)


def one_hand(rules=STANDARD):
    return next(record for record in records(4, rules) if record.game.hand.is_over)


def open_export(driver, name="", record=None):
    driver.database.add(record or one_hand())
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("record")
    driver.click("history")
    driver.click("export")
    if name:
        driver.click("name")
        driver.send(pygame.TEXTINPUT, text=name)
    return driver.manager.scene


def told(driver):
    """Beside the list, where it stays and covers nothing."""
    assert not driver.manager.notice
    return driver.manager.scene.actions.details[:2]


def written(folders):
    return [path for folder in folders.values() for path in folder.iterdir()]


def test_enter_alone_writes_the_record_and_says_where(driver, export_folders):
    open_export(driver)
    driver.key(pygame.K_RETURN)
    (path,) = written(export_folders)
    assert path.parent == export_folders["Documents"] and path.name.endswith("game 1.euchre")
    assert files.read_record(path) == one_hand()
    assert told(driver) == ("Saved in Documents", [path.name])


def test_egn_is_graded_over_frames_and_the_folder_is_remembered(driver, export_folders):
    scene = open_export(driver, "Zoë’s game")
    for key in ("kind:.egn", "folder:Desktop", "save"):
        driver.click(key)
    assert scene.is_moving and 0 < scene.export.progress < 1 and not written(export_folders)
    driver.until(lambda: not scene.is_moving)
    path = export_folders["Desktop"] / "Zoë’s game.egn"
    assert told(driver) == ("Saved in Desktop", [path.name])
    assert files.read_record(path).game.hand.moves == one_hand().game.hand.moves
    assert "Best: " in path.read_text(encoding="utf-8")
    assert open_export(driver).folder == "Desktop"


def test_the_grading_can_be_cut_short(driver, export_folders):
    scene = open_export(driver, "mine.egn")
    for key in ("save", "now"):
        driver.click(key)
    (path,) = written(export_folders)
    assert files.read_record(path).game.hand.moves == one_hand().game.hand.moves
    assert told(driver) == ("Saved in Documents", ["mine.egn"]) and not scene.is_moving


def test_cancelling_the_grading_writes_nothing(driver, export_folders):
    open_export(driver)
    for key in ("kind:.egn", "save", "back"):
        driver.click(key)
    for _ in range(30):
        driver.rest()
    assert isinstance(driver.manager.scene, HistoryScene) and not written(export_folders)


def test_it_asks_before_it_overwrites(driver, export_folders):
    path = export_folders["Documents"] / "mine.EUCHRE"
    path.write_text("precious")
    open_export(driver, path.name)
    for _ in range(4):  # Export, No, Export, No
        driver.key(pygame.K_RETURN)
        driver.rest()
    assert path.read_text() == "precious" and isinstance(driver.manager.scene, ExportScene)
    driver.click("save")
    driver.click("agree")
    assert written(export_folders) == [path] and files.read_record(path) == one_hand()


def test_it_asks_about_a_file_that_appears_during_the_grading(driver, export_folders):
    scene = open_export(driver, "mine.egn")
    driver.click("save")
    path = export_folders["Documents"] / "mine.egn"
    path.write_text("precious")
    driver.until(lambda: driver.manager.scene is not scene)
    assert driver.manager.scene.title == "Replace that file?" and path.read_text() == "precious"


def test_a_rule_that_egn_lacks_is_named_in_the_players_words(driver, export_folders):
    scene = open_export(driver, "mine.egn", one_hand(having(super_euchre=True, target=7)))
    driver.click("kind:.egn")
    assert scene.suffix == ".euchre" and driver.manager.notice == scene.no_egn
    assert "super" in scene.no_egn and "=" not in scene.no_egn and "7" not in scene.no_egn
    driver.click("save")
    assert driver.manager.scene is scene and not written(export_folders)


@pytest.mark.parametrize("name", ["../up", "a/b", "a\\b", "C:x", "what?", ".hidden", "NUL"])
def test_a_name_that_will_not_do_is_refused(driver, export_folders, name):
    scene = open_export(driver, name)
    driver.click("save")
    assert driver.manager.scene is scene and driver.manager.notice.startswith("Not exported")
    assert scene.focused().key == "name" and not written(export_folders)


def test_after_a_failed_write_another_folder_can_be_tried(driver, export_folders):
    open_export(driver, "mine")
    export_folders["Documents"].rmdir()
    driver.click("save")
    assert driver.manager.notice.startswith("Not exported: cannot write")
    driver.click("folder:Desktop")
    driver.click("save")
    assert (export_folders["Desktop"] / "mine.euchre").is_file()


def test_only_folders_that_exist_are_offered(monkeypatch, tmp_path):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    for kind in ("documents", "desktop", "downloads"):
        monkeypatch.setattr(f"platformdirs.user_{kind}_path", lambda kind=kind: tmp_path / kind)
    assert usual_folders() == {"Home": tmp_path}
    (tmp_path / "desktop").mkdir()
    assert usual_folders() == {"Desktop": tmp_path / "desktop"}
