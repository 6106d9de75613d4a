"""Dated backups, and the recovery that draws on them."""

import os
import sqlite3
import threading
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from game.storage import backup_folder, schema
from game.storage.backups import DAYS_KEPT, DatedBackups
from game.storage.database import Database
from game.storage.write_ahead_log import PAGE
from tests.support.faults import full_disk, needs_posix
from tests.support.games import records

GAME, FIRST_DAY = records(1), datetime(2026, 3, 1, 9)


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path, memory_fallback=True) as database:
        for record in GAME[1:5]:
            database.add(record)
        database.put_setting("speed", "fast")
        yield database


def back_up(database, day=0.0):
    backups = DatedBackups(database)
    backups.begin(FIRST_DAY + timedelta(day))
    backups.wait()


def days_kept(folder):
    return [(backup.made - FIRST_DAY).days for backup in reversed(backup_folder.listed(folder))]


def games_in(database):
    return {game.id: database.load(game.id) for game in database.history()}


def overwrite(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def test_the_last_of_each_recent_day_is_kept(database, tmp_path):
    back_up(database)
    (own := tmp_path / "backups" / "Mine.euchre-backup").touch()
    for day in (*range(1, 7), 6.1):
        back_up(database, day)
    assert days_kept(tmp_path) == list(range(7))[-DAYS_KEPT:]
    assert len(list(own.parent.iterdir())) == DAYS_KEPT + 1 and own.exists()


@pytest.mark.parametrize("left", [0, 1])
def test_an_emptied_database_never_pushes_out_the_good_backup(database, tmp_path, left):
    back_up(database)
    for game in database.history()[left:]:
        database.delete(game.id)
    for day in (0.1, *range(1, 7)):
        back_up(database, day)
    assert backup_folder.listed(tmp_path)[-1].made == FIRST_DAY
    assert len(days_kept(tmp_path)) == 1 + left * DAYS_KEPT


def test_a_backup_never_waits_in_the_caller_nor_stops_a_save(database, tmp_path, monkeypatch):
    disk, check = threading.Event(), schema.check_pages
    monkeypatch.setattr(schema, "check_pages", lambda copy: disk.wait(30) and check(copy))
    backups = DatedBackups(database)
    backups.begin(FIRST_DAY)
    database.save(1, GAME[9])
    assert not days_kept(tmp_path) and not database.failure
    disk.set()
    backups.wait()
    assert days_kept(tmp_path) == [0]


@needs_posix
def test_a_backup_that_fails_says_so_and_leaves_nothing(database, tmp_path):
    with full_disk(tmp_path):
        back_up(database)
    assert database.notice == "No backup was made: the disk is full."
    assert not list((tmp_path / "backups").iterdir())


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"seed":1,', b'"seed"?1,'), (b'"seed":1,', b'"seed":7,'), (b'"fast"', b'?fast"')],
)
def test_a_spoiled_letter_is_not_backed_up_but_mended(database, tmp_path, old, new):
    before = games_in(database)
    back_up(database)
    database.close()
    overwrite(database.path, old, new)
    with Database(tmp_path) as reopened:
        back_up(reopened, 1)
        assert days_kept(tmp_path) == [0]
        assert (games_in(reopened), reopened.setting("speed")) == (before, "fast")
        assert "No game was lost." in reopened.notice
        back_up(reopened, 1)
    assert days_kept(tmp_path) == [0, 1]


def test_a_backup_finds_damage_in_a_large_file(database, tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "CHECKED_BYTES", 0)
    database.close()
    with database.path.open("r+b") as file:
        file.seek(PAGE)
        file.write(bytes(PAGE))
    with Database(tmp_path) as reopened:
        back_up(reopened)
        # The file is recovered at its next use, even one that would not meet the damage.
        assert reopened.setting("speed") == "fast"
    assert not days_kept(tmp_path) and "4 games were recovered" in reopened.notice


@pytest.mark.parametrize("harm", [os.remove, lambda path: os.truncate(path, 1)])
def test_a_file_that_is_gone_comes_back_from_the_newest_sound_backup(database, tmp_path, harm):
    back_up(database)
    database.add(GAME[9])
    before = games_in(database)
    back_up(database, 1)
    back_up(database, 2)
    database.close()
    os.truncate(backup_folder.listed(tmp_path)[0].path, 200)
    harm(database.path)
    with Database(tmp_path) as reopened:
        assert (games_in(reopened), reopened.setting("speed")) == (before, "fast")
    assert "5 games were recovered, as backed up on 2 March 2026. Some games may" in reopened.notice


def test_nothing_that_was_backed_up_is_lost_wherever_the_file_is_cut(database, tmp_path):
    settings = {f"daily/player {n}": n for n in range(30)}
    for key, value in settings.items():
        database.put_setting(key, value)
    before = games_in(database)
    back_up(database)
    database.close()
    whole = database.path.read_bytes()
    # A page is filled from its end, so these cuts leave some of its rows and spoil the others.
    for page in range(1, len(whole) // PAGE + 1):
        for short in (9, 300):
            database.path.write_bytes(whole[: page * PAGE - short])
            with Database(tmp_path) as reopened:
                reopened.note_damage()
                assert games_in(reopened) == before, (page, short)
                assert {key: reopened.setting(key) for key in settings} == settings, (page, short)
                assert reopened.setting("speed") == "fast", (page, short)


def test_recovery_keeps_what_is_newer_than_the_backup_and_counts_what_is_lost(database, tmp_path):
    back_up(database)
    database.delete(1)
    database.save(2, GAME[20])
    lost = database.add(GAME[30])
    database.put_setting("speed", "slow")
    database.close()
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(f"UPDATE games SET record = '{{' WHERE id IN (3, {lost})")
    with Database(tmp_path) as reopened:
        reopened.note_damage()
        assert games_in(reopened) == {2: GAME[20], 3: GAME[3], 4: GAME[4]}
        assert reopened.setting("speed") == "slow" and reopened.add(GAME[0]) > lost
    assert "3 games were recovered, 1 of them" in reopened.notice
    assert "One game was lost." in reopened.notice
