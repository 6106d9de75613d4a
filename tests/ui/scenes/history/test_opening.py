"""Opening a file in the window, and showing whatever text it holds."""

import os
from dataclasses import replace

import pygame
import pytest

from game.records.record import Player
from game.ui import routes
from game.ui.scenes.history.open_file import OpenFileScene
from game.ui.scenes.review.report import ReportScene
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from tests.support.faults import needs_posix
from tests.support.games import STANDARD, records, write_record

GAME = records(4)[40]


@pytest.fixture
def path(tmp_path):
    write_record(tmp_path / "Zoë’s game.EUCHRE", GAME)
    return tmp_path / "Zoë’s game.EUCHRE"


def test_a_file_opens_over_what_is_showing_and_the_next_replaces_it(driver, path):
    for _ in range(3):
        driver.drop(path)
    assert isinstance(driver.manager.scene, ReportScene) and len(driver.manager.scenes) == 2
    assert driver.manager.scene.review.hands == GAME.game.hands[:1]


@pytest.mark.parametrize("name", ["gone.egn", "a\0\udcff\u202e\n" + "W" * 900])
def test_a_file_that_will_not_open_is_told_why(driver, tmp_path, name):
    driver.drop(tmp_path / name)
    driver.picture()
    notice = driver.manager.notice
    assert len(driver.manager.scenes) == 1 and "could not be opened: " in notice
    assert str(tmp_path) not in notice


@pytest.mark.parametrize("is_good", [True, False])
def test_dropping_a_file_in_hot_seat_covers_the_cards(driver, path, is_good):
    driver.start(STANDARD, 1, ["Ann", "Ben", "Cy", "Di"])
    driver.settle()
    driver.click("reveal")
    assert driver.table.controller.viewing.viewer is not None
    driver.drop(path if is_good else path.parent)
    assert driver.table.controller.viewing.viewer is None


def test_a_file_of_the_hand_in_play_is_not_laid_open(driver, path):
    driver.start(STANDARD, 1, ["Ann", "Ben", "Cy", "Di"])
    write_record(path, driver.database.load(driver.match.game_id))
    driver.drop(path)
    assert driver.manager.scene is driver.table_scene and "you are playing" in driver.manager.notice
    driver.manager.go(routes.Menu())
    driver.drop(path)
    assert driver.manager.scene.review.is_unfinished


def test_the_dialog_lists_games_newest_first_and_opens_one(driver, path, monkeypatch):
    folder = path.parent
    for name in ("old.egn", "notes.txt", "._old.egn"):
        (folder / name).touch()
        os.utime(folder / name, (0, 10**9))
    (folder / "folder.egn").mkdir()
    usual = {"Documents": folder, "Desktop": folder / "missing"}
    monkeypatch.setattr("game.paths.usual_folders", lambda: usual)
    driver.manager.open(OpenFileScene(driver.manager))
    driver.rest()
    assert [c.label for c in driver.manager.scene.controls()] == [path.name, "old.egn", "Back"]
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.manager.scene, ReportScene)


def test_any_name_can_be_drawn(driver, path):
    names = ("\u202e\u200b", "李小龍", "e" + "\u0301" * 150, "Wolfeschlegel " * 9)
    write_record(path, replace(GAME, players=tuple(map(Player, names))))
    driver.drop(path)
    driver.picture()
    shown = [player.name for player in driver.manager.scene.review.players]
    assert shown[0] == "Player 1" and shown[3].startswith("Wolfeschlegel")


def test_what_a_font_cannot_draw_has_one_stand_in(driver):
    def drawn(words):
        line = text.render(words, theme.REGULAR, 20, theme.IVORY)
        return pygame.image.tobytes(line, "RGBA"), text.width(words, theme.BODY)

    assert len({drawn(f"a{odd}b") for odd in "\0\x1b\ud800李😀\ufffd"}) == 1
    assert drawn("a李b") != drawn("ab") == drawn("a\u202eb")
    assert drawn("a\nb") == drawn("a b") and drawn("Zoe\u0308") == drawn("Zoë") != drawn("Zo李")


@needs_posix
def test_a_dropped_pipe_is_not_waited_for(driver, tmp_path):
    os.mkfifo(tmp_path / "pipe.egn")
    driver.send(pygame.DROPFILE, file=str(tmp_path / "pipe.egn"))
    assert "a pipe" in driver.manager.notice
