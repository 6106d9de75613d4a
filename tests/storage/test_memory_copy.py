"""When the file cannot be written, play goes on and saving catches up."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.match import Match
from game.storage import rows, schema
from game.storage.database import Database, StoreError
from game.storage.write_ahead_log import PAGE
from tests.support.faults import full_disk, needs_posix, open_folder, read_only
from tests.support.games import records

pytestmark = needs_posix
FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME, OTHER = records(1), records(2)


@pytest.fixture
def folder():
    with open_folder() as folder:
        yield folder


def with_fallback(folder):
    return Database(folder, memory_fallback=True)


def on_disk(folder):
    with Database(folder) as database:
        return [database.load(game.id) for game in reversed(database.history())]


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_everything_works_meanwhile_and_reaches_the_file_later(folder, fault):
    with Database(folder) as database:
        kept, doomed = database.add(GAME[5]), database.add(OTHER[5])
        database.put_setting("speed", "slow")
    with fault(folder):
        database = with_fallback(folder)
        assert (database.load(kept), database.setting("speed")) == (GAME[5], "slow")
        database.save(kept, GAME[-1])
        database.delete(doomed)
        new = database.add(OTHER[0])
        database.put_setting("speed", "fast")
        database.retry()
        assert database.failure and database.is_behind
        assert [game.id for game in database.page("all", 0, 9)] == [new, kept]
    assert on_disk(folder) == [GAME[5], OTHER[5]]
    database.retry()
    assert not (database.failure or database.is_behind)
    database.save(new, OTHER[1])
    assert on_disk(folder) == [GAME[-1], OTHER[1]]
    assert database.setting("speed") == "fast"
    database.close()


def test_a_disk_that_fills_in_mid_game_catches_up_on_closing(folder):
    with with_fallback(folder) as database:
        game = database.add(GAME[0])
        database.save(game, GAME[1])
        with full_disk(folder):
            database.save(game, GAME[2])
            assert "cannot save the game" in database.failure
            assert database.load(game) == GAME[2]
    assert on_disk(folder) == [GAME[2]]


def test_a_folder_that_cannot_be_made_yet(folder):
    (folder / "home").touch()
    with with_fallback(folder / "home") as database:
        database.save(database.add(GAME[0]), GAME[9])
        (folder / "home").unlink()
    assert on_disk(folder / "home") == [GAME[9]]


def test_an_older_file_in_a_read_only_folder_can_be_read(folder):
    shutil.copy(FIXTURES / "version-1.db", folder / "euchre.db")
    with read_only(folder), with_fallback(folder) as database:
        assert (database.count("all"), database.is_unreadable) == (2, False)
    assert (folder / "euchre.db").read_bytes() == (FIXTURES / "version-1.db").read_bytes()


def test_catching_up_overwrites_nothing_that_another_window_wrote(folder):
    with with_fallback(folder) as first, with_fallback(folder) as second:
        shared = first.add(GAME[0])
        with full_disk(folder):
            first.save(shared, GAME[3])
            new = first.add(OTHER[0])
            first.put_setting("rule_sets", ["mine"])
        second.save(shared, GAME[50])
        second.add(GAME[7])
        second.put_setting("rule_sets", ["theirs"])
        first.retry()
        first.save(shared, GAME[4])
        first.save(new, OTHER[1])
        assert first.setting("rule_sets") == ["theirs"]
    assert on_disk(folder) == [GAME[50], GAME[7], GAME[4], OTHER[1]]


def test_a_locked_file_is_waited_out(folder, monkeypatch):
    monkeypatch.setattr("game.storage.database.FALLBACK_WAIT_SECONDS", 0)
    with with_fallback(folder) as database, closing(sqlite3.connect(database.path)) as other:
        game = database.add(GAME[0])
        other.execute("BEGIN EXCLUSIVE")
        database.save(game, GAME[1])
        assert "locked" in database.failure
        other.rollback()
    assert on_disk(folder) == [GAME[1]]


def test_a_newer_file_is_played_beside_and_never_touched(folder):
    with closing(sqlite3.connect(folder / "euchre.db")) as newer:
        newer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (a); PRAGMA user_version=7")
    before = (folder / "euchre.db").read_bytes()
    with with_fallback(folder) as database:
        database.add(GAME[0])
        database.retry()
        assert "update Euchre Table" in database.failure
    assert [path.read_bytes() for path in folder.glob("*.db*")] == [before]


def play(match, move):
    match.submit(match.turn, move, match.move_number)


def test_two_windows_on_one_game_each_keep_their_own(folder):
    with with_fallback(folder) as first, with_fallback(folder) as second:
        game = first.add(GAME[0])
        one, two = Match.resume(first, game), Match.resume(second, game)
        passing, *_, calling = GAME[0].game.hand.legal_moves()
        play(one, passing)
        play(two, calling)
        play(one, one.view(one.turn).legal_moves()[0])
        assert "Another window" in second.notice and not first.notice
    kept, split_off = (record.game for record in on_disk(folder))
    assert (kept.hand.moves[0], kept.move_count) == (passing, 2)
    assert split_off.hand.moves == (calling,)
    assert split_off.seed != kept.seed


def test_a_game_deleted_in_another_window_is_not_lost_from_the_table(folder):
    with with_fallback(folder) as first, with_fallback(folder) as second:
        match = Match.resume(first, first.add(GAME[0]))
        second.delete(match.game_id)
        play(match, match.view(match.turn).legal_moves()[0])
    assert [record.game.move_count for record in on_disk(folder)] == [1]


def test_a_game_begun_while_the_file_was_out_of_reach_is_never_taken_for_another(folder):
    with Database(folder / "away") as database:
        database.add(OTHER[5])
    (folder / "home").touch()
    with with_fallback(folder / "home") as database:
        kept, doomed = database.add(GAME[0]), database.add(GAME[7])
        (folder / "home").unlink()
        (folder / "away").rename(folder / "home")
        database.retry()
        assert database.load(kept) == GAME[0]
        database.save(kept, GAME[1])
        database.delete(doomed)
        assert on_disk(folder / "home") == [OTHER[5], GAME[1]]
        database.delete(kept)
    assert on_disk(folder / "home") == [OTHER[5]]


def test_a_table_follows_its_game_through_two_failures(folder):
    with with_fallback(folder) as first, with_fallback(folder) as second:
        with full_disk(folder):
            game = first.add(GAME[0])
        first.retry()
        with full_disk(folder):
            first.save(game, GAME[1])
            first.add(OTHER[0])
        second.save(1, GAME[50])
        first.retry()
        first.save(game, GAME[2])
    assert on_disk(folder) == [GAME[50], GAME[2], OTHER[0]]


def test_the_last_game_played_is_still_the_last_after_catching_up(folder):
    with with_fallback(folder) as database:
        game = database.add(GAME[0])
        with full_disk(folder):
            database.save(game, GAME[1])
            database.add(OTHER[0])
            database.save(game, GAME[2])
        database.retry()
        assert database.page("unfinished", 0, 1)[0].id == game


def test_a_setting_that_could_not_be_carried_over_is_not_called_saved(folder):
    with with_fallback(folder) as first, with_fallback(folder) as second:
        with full_disk(folder):
            first.put_setting("rule_sets", ["mine"])
        second.put_setting("rule_sets", ["theirs"])
        first.retry()
        assert "could not be kept" in first.notice


def test_an_interrupted_retry_loses_nothing(folder, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    with with_fallback(folder) as database:
        with full_disk(folder):
            database.add(GAME[0])
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(rows, "insert_game", interrupt)
            database.retry()
    assert on_disk(folder) == [GAME[0]]


def test_a_large_damaged_file_in_a_read_only_folder_is_played_on(folder, monkeypatch):
    monkeypatch.setattr(schema, "CHECKED_BYTES", 0)
    with Database(folder) as database:
        game, *_ = map(database.add, [GAME[-2], *OTHER[:9]])
    with database.path.open("r+b") as file:
        file.seek(PAGE)  # the top of the games' tree
        file.write(bytes(PAGE))
    with read_only(folder):
        database = with_fallback(folder)
        database.save(game, GAME[-1])
    assert len(database.history()) == 10
    database.close()
    assert on_disk(folder) == [GAME[-1], *OTHER[:9]]
    assert len(list(folder.glob("*unreadable*.db"))) == 1


def test_a_key_that_is_not_text_is_refused_with_our_own_error(folder):
    with with_fallback(folder) as database, pytest.raises(StoreError):
        database.put_setting("aids/\ud800", True)
