"""What happens to files on real computers is mended, or is named for what it is."""

import errno
import multiprocessing
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.cli import main
from game.match import Match
from game.records.files import read_record
from game.storage.database import Database, StoreError
from game.storage.write_ahead_log import PAGE
from tests.support.faults import NOBODY, full_disk, needs_posix, open_folder, read_only
from tests.support.games import records

pytestmark = needs_posix
GAME, OTHER = records(1), records(2)


def store(folder, games):
    with Database(folder) as database:
        for record in games:
            database.add(record)
    return database.path


def on_disk(folder):
    with Database(folder) as database:
        return [database.load(game.id) for game in reversed(database.history())]


def count_games(folder, together, counts):
    together.wait()
    with Database(folder, memory_fallback=True) as database:
        counts.put(len(database.history()))


@pytest.mark.parametrize("checked", [10**9, 0], ids=["at the start", "when it is reached"])
def test_copies_that_meet_damage_together_recover_it_once(tmp_path, monkeypatch, checked):
    monkeypatch.setattr("game.storage.schema.CHECKED_BYTES", checked)
    whole, context = store(tmp_path, GAME[-10:]).read_bytes(), multiprocessing.get_context("fork")
    for trial in range(4):
        (folder := tmp_path / str(trial)).mkdir()
        (folder / "euchre.db").write_bytes(whole[:PAGE] + bytes(PAGE) + whole[2 * PAGE :])
        given = (folder, context.Barrier(3), counts := context.Queue())
        copies = [context.Process(target=count_games, args=given) for _ in range(3)]
        for copy in copies:
            copy.start()
        for copy in copies:
            copy.join()
        assert [counts.get(timeout=1) for _ in copies] == [10] * 3
        assert len(list(folder.glob("*unreadable*.db"))) == 1
        with Database(folder) as database:
            assert database.count("all") == 10


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_history_names_the_games_that_it_cannot_list(tmp_path, monkeypatch, capsys, flags):
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path))
    with closing(sqlite3.connect(store(tmp_path, GAME[:3]))) as connection:
        connection.executescript("UPDATE games SET record = '{', score = '[' WHERE id = 2")
    assert main(["history", *flags]) == 0
    assert "game 2 is damaged" in capsys.readouterr().err


@pytest.mark.parametrize("size", [0, 1, 15, 100, PAGE])
def test_a_file_cut_to_almost_nothing_is_not_taken_for_a_new_one(tmp_path, size):
    os.truncate(store(tmp_path, GAME[:3]), size)
    with Database(tmp_path) as database:
        assert "damaged" in database.notice


def test_an_index_that_hides_a_game_is_noticed(tmp_path):
    path = store(tmp_path, GAME[:3])
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'unfinished'"
        (page,) = connection.execute(query).fetchone()
    data = bytearray(path.read_bytes())
    data[page * PAGE - 6] ^= 0x40  # the id of the second game
    path.write_bytes(data)
    with Database(tmp_path) as database:
        assert "3 games were recovered" in database.notice
        assert [game.id for game in database.page("unfinished", 0, 9)] == [3, 2, 1]


@pytest.mark.parametrize("also", ["", "*"], ids=["the file", "every file"])
def test_saving_works_again_once_a_read_only_file_may_be_written(also):
    user = os.geteuid()
    with open_folder() as folder:
        os.chown(folder, user or NOBODY, -1)
        os.seteuid(user or NOBODY)  # root ignores modes
        try:
            path = store(folder, GAME[:1])
            for file in folder.glob(also or path.name):
                file.chmod(0o444)
            with Database(folder, memory_fallback=True) as database:
                database.add(GAME[1])
                assert "may not be written" in database.failure
                path.chmod(0o644)
                database.retry()
                assert not database.failure
            assert on_disk(folder) == GAME[:2]
        finally:
            os.seteuid(user)


def test_a_full_disk_is_called_full(tmp_path):
    database = Database(tmp_path)
    with full_disk(tmp_path), pytest.raises(StoreError, match="the disk is full"):
        database.add(GAME[0])
    database.close()
    for folder in (tmp_path, tmp_path / "new"):
        with full_disk(tmp_path), pytest.raises(StoreError, match="the disk is full"):
            Database(folder)


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT])
def test_the_systems_own_word_for_a_full_disk(tmp_path, monkeypatch, number):
    def refuse(*arguments, **named):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("pathlib.Path.mkdir", refuse)
    with pytest.raises(StoreError, match="the disk is full"):
        Database(tmp_path / "new")


@pytest.mark.parametrize("gone", ["", "euchre.db"], ids=["folder", "file"])
def test_what_is_deleted_in_mid_game_is_written_again(tmp_path, gone):
    store(home := tmp_path / "home", [OTHER[-1]])
    with Database(home, memory_fallback=True) as database:
        match = Match.resume(database, database.add(GAME[0]))
        (home / gone).unlink() if gone else shutil.rmtree(home)
        match.submit(match.turn, match.view(match.turn).legal_moves()[0], match.move_number)
        assert "deleted" in database.notice and "window" not in database.notice
    kept, played = on_disk(home)
    assert (kept, played.game.seed, played.game.move_count) == (OTHER[-1], GAME[0].game.seed, 1)


def test_a_game_that_is_gone_is_not_said_to_have_changed(tmp_path):
    with Database(home := tmp_path / "home", memory_fallback=True) as database:
        match = Match.resume(database, database.add(GAME[0]))
        shutil.rmtree(home)
        Database(home).close()
        match.submit(match.turn, match.view(match.turn).legal_moves()[0], match.move_number)
        assert "no longer among the saved games" in database.notice


def crashed(live, folder, games):
    """Leaves in `folder` what a kill would leave, once these games are added to `live`."""
    with Database(live) as database:
        for record in games:
            database.add(record)
        shutil.copytree(live, folder)


def test_a_copy_put_back_after_a_crash_is_not_mixed_with_the_log():
    with open_folder() as top:
        live, home = top / "live", top / "home"
        top.chmod(0o755)
        spare = store(live, GAME[:3]).read_bytes()
        store(live, OTHER[-4:])
        crashed(live, home, GAME[-2:])
        (home / "euchre.db").write_bytes(spare)
        with read_only(home), Database(home, memory_fallback=True) as database:
            assert len(database.history()) == 3
        with Database(home) as database:
            assert "replaced" in database.notice and "damaged" not in database.notice
        assert on_disk(home) == GAME[:3]


@pytest.mark.parametrize("added", [1, 250], ids=["short", "past a checkpoint"])
def test_a_files_own_log_is_kept_after_a_crash(tmp_path, added):
    store(tmp_path / "live", GAME[:3])
    crashed(tmp_path / "live", tmp_path / "home", [GAME[0]] * added)
    with Database(tmp_path / "home") as database:
        assert (database.notice, database.count("all")) == ("", 3 + added)


@pytest.mark.parametrize("name", ["euchre.db", "euchre.db-shm", "link.euchre", "hard.euchre"])
def test_opening_the_live_file_as_a_game_loses_no_later_save(tmp_path, monkeypatch, name):
    def count_elsewhere():
        script = "import sqlite3; c = sqlite3.connect('euchre.db');"
        script += "print(*c.execute('SELECT count(*) FROM games').fetchone()); c.close()"
        return int(subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path))

    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path))
    with Database(tmp_path) as database:
        database.add(GAME[0])
        (tmp_path / "link.euchre").symlink_to(database.path)
        (tmp_path / "hard.euchre").hardlink_to(database.path)
        with pytest.raises(StoreError) as refusal:
            read_record(tmp_path / name)
        count_elsewhere()
        database.add(GAME[1])
        assert count_elsewhere() == 2
    assert "all your saved games" in str(refusal.value)
