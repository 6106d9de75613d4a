"""What a player sees when saving fails, a bot fails, or the game itself does."""

import pygame
import pytest

from game.ai import levels
from game.cli import main
from game.records.record_format import decode
from game.storage import log
from game.storage.database import Database
from game.ui.app import run as app
from game.ui.app.loop import Loop
from game.ui.app.notices import RETRY_SECONDS
from game.ui.scenes.menu.errors import FaultScene, UnsavedScene
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.table.scene import TableScene
from game.ui.table.status import Wait
from tests.support.faults import full_disk, needs_posix
from tests.support.games import STANDARD


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path))


def play(driver, turns):
    for _ in range(turns):
        driver.settle()
        driver.key(pygame.K_RETURN)
    driver.until(lambda: driver.table.controller.wait is Wait.MOVE)


def moves_on_disk(folder):
    with Database(folder) as database:
        return database.history()[0].moves


@needs_posix
def test_play_goes_on_with_a_notice_and_saving_catches_up_unasked(driver, tmp_path):
    driver.start(STANDARD, 1)
    play(driver, 1)
    before = moves_on_disk(tmp_path)
    with full_disk(tmp_path):
        play(driver, 2)
        assert "nothing is being saved" in driver.manager.notice
    assert moves_on_disk(tmp_path) == before < len(driver.table.view.log)
    driver.manager.update(RETRY_SECONDS)
    assert "caught up" in driver.manager.notice
    assert moves_on_disk(tmp_path) == len(driver.table.view.log)


@needs_posix
def test_quitting_asks_only_while_moves_would_be_lost(driver, tmp_path):
    driver.start(STANDARD, 1)
    with full_disk(tmp_path):
        play(driver, 2)
        driver.send(pygame.WINDOWCLOSE)
        driver.send(pygame.QUIT)
        assert isinstance(driver.manager.scene, UnsavedScene)
        driver.rest()
        driver.key(pygame.K_RETURN)
        assert driver.manager.running and driver.manager.scene is driver.table_scene
    driver.send(pygame.QUIT)
    assert not driver.manager.running
    assert moves_on_disk(tmp_path) == len(driver.table.view.log)


def test_a_failed_bot_is_replaced_with_a_notice_and_a_log_entry(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda level, view: 1 / 0)
    with log.keeping_log():
        driver.start(STANDARD, 1)
        play(driver, 2)
    assert "the Steady player made" in driver.manager.notice
    assert "ZeroDivisionError" in (tmp_path / "euchre.log").read_text()


def test_an_unexpected_error_is_reported_and_the_game_can_be_resumed(driver, tmp_path, monkeypatch):
    """Through the real loop, which is fed its events by the frames that it draws."""
    driver.start(STANDARD, 1)
    play(driver, 3)
    match, seen = driver.match, []

    def frame(loop):
        manager = loop.manager
        seen.append(manager.scene)
        if len(seen) == 1:
            raise KeyError("planted")
        manager.draw()
        manager.update(1)
        if isinstance(manager.scene, TableScene):
            pygame.event.post(pygame.Event(pygame.QUIT))
            return
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))

    monkeypatch.setattr(Loop, "_draw", frame)
    app.run(driver.database, match)
    assert list(driver.database.path.parent.glob("backups/*.euchre-backup"))
    assert list(map(type, dict.fromkeys(seen))) == [TableScene, FaultScene, MenuScene, TableScene]
    (report,) = tmp_path.glob("error-*.log")
    assert str(report) in " ".join(seen[1].paragraphs)
    assert "KeyError: 'planted'" in report.read_text()
    assert decode(report.read_bytes().splitlines()[-1]) == match.record_for_log()
    assert seen[-1].match.view(0) == match.view(0)


def test_an_error_that_spoils_every_screen_ends_in_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(Loop, "_draw", lambda loop: 1 / 0)
    assert main([]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert any(line.endswith(str(report)) for report in tmp_path.glob("error-*.log"))


def test_a_report_that_cannot_go_with_the_games_goes_elsewhere(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path / "file"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "planted" in log.report(KeyError("planted")).read_text()
