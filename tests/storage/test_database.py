"""Saved games and settings: nothing is lost, and nothing counts twice."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import platformdirs
import pytest

from game.engine.public_state import Phase
from game.paths import data_folder
from game.records.files import read_record
from game.records.record import Mark, Player
from game.stats.kinds import STATS
from game.storage import schema
from game.storage.database import Database, StoreError
from tests.support.games import BOTS, PLAYERS, STANDARD, drawn_game, having, records
from tests.support.recount import recount

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME = records(1)


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def ids(summaries):
    return [summary.id for summary in summaries]


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "euchre.db")) as connection:
        connection.executescript(script)


def test_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.setenv("EUCHRE_HOME", "~/cards")
    assert data_folder() == Path.home() / "cards"
    monkeypatch.setenv("EUCHRE_HOME", "")
    assert data_folder() == platformdirs.user_data_path(appauthor=False) / "euchre-table"


def test_another_reader_sees_each_move_as_soon_as_it_is_saved(database, tmp_path):
    game_id, moments = database.add(GAME[0]), GAME[:90]
    house_rules = {Phase.NAME, Phase.DEFEND, Phase.GIVE}
    assert {record.game.hand.phase for record in moments} == set(Phase) - house_rules
    for record in moments:
        database.save(game_id, record)
        with Database(tmp_path) as reader:
            assert reader.load(game_id) == record
            (summary,) = reader.history()
        assert (summary.moves, summary.score) == (record.game.move_count, record.game.score)


@pytest.mark.parametrize("players", [2, 3])
def test_a_small_table_is_saved_and_listed_with_its_rules(database, players):
    rules = having(players=players, joker=True, farmers_hand="swap")
    record = records(1, rules)[-1]
    assert database.load(database.add(record)) == record
    (summary,) = database.history()
    assert (summary.rules, summary.winner) == (rules, record.game.winner)
    assert len(summary.score) == len(summary.players) == players


def test_a_reader_does_not_wait_for_a_write_in_progress(database, tmp_path):
    game_id = database.add(GAME[0])
    with closing(sqlite3.connect(database.path)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        writer.execute("DELETE FROM games")
        with Database(tmp_path) as reader:
            assert ids(reader.history()) == [game_id]


def test_a_new_game_keeps_the_unfinished_one(database):
    first, second = database.add(GAME[40]), database.add(records(2)[0])
    assert ids(database.history()) == ids(database.page("unfinished", 0, 9)) == [second, first]
    assert database.load(first) == GAME[40]
    database.save(first, GAME[41])
    assert ids(database.page("unfinished", 0, 9)) == [first, second]
    assert ids(database.page("unfinished", 0, 1)) == [first]
    assert ids(database.history()) == [second, first]


def test_a_finished_game_counts_once_and_is_not_resumed(database, tmp_path):
    game_id = database.add(GAME[0])
    database.save(game_id, GAME[-1])
    with Database(tmp_path) as restarted:
        restarted.save(game_id, restarted.load(game_id))
    (summary,) = database.history()
    assert (summary.finished, summary.winner) == (True, GAME[-1].game.winner)
    assert (summary.players, summary.rules) == (PLAYERS, STANDARD)
    assert database.page("unfinished", 0, 9) == []


def test_finished_games_with_a_person_are_listed_by_when_they_ended(database):
    first, second = database.add(GAME[0]), database.add(GAME[-1])
    database.add(GAME[40])
    database.add(records(1, players=BOTS)[-1])
    database.save(first, GAME[-1])
    assert ids(database.page("finished", 0, 9)) == [first, second]
    assert ids(database.page("finished", 0, 1)) == [first]


def test_a_forgotten_window_cannot_overwrite_what_another_has_played(database, tmp_path):
    game_id = database.add(GAME[0])
    with Database(tmp_path) as other:
        other.load(game_id)
        other.save(game_id, GAME[50])
        with pytest.raises(StoreError, match="another window"):
            database.save(game_id, GAME[1])
        assert database.load(game_id) == GAME[50]
        database.save(game_id, GAME[-1])
        with pytest.raises(StoreError, match="another window"):
            other.save(game_id, GAME[51])


def test_a_game_of_bots_is_listed_but_not_offered_to_continue(database):
    database.add(records(1, players=BOTS)[5])
    assert [summary.finished for summary in database.history()] == [False]
    assert database.page("unfinished", 0, 9) == []


@pytest.mark.parametrize("game_id", [0, 2, -1, 10**30])
def test_a_game_that_does_not_exist(database, game_id):
    database.add(GAME[0])
    with pytest.raises(StoreError, match=f"there is no game {game_id}"):
        database.load(game_id)
    with pytest.raises(StoreError, match=f"there is no game {game_id}"):
        database.save(game_id, GAME[0])


def test_one_damaged_game_does_not_spoil_the_others(database, tmp_path):
    bad, good = database.add(GAME[9]), database.add(GAME[9])
    run_sql(tmp_path, f"UPDATE games SET record = '{{' WHERE id = {bad}")
    assert ids(database.history()) == [good, bad]
    assert database.load(good) == GAME[9]
    with pytest.raises(StoreError, match=f"game {bad} cannot be read"):
        database.load(bad)


@pytest.mark.parametrize("value", [False, 0, 1.5, "", "7", "it's 李", [1, None], {"a": {"b": 2}}])
def test_a_setting_keeps_its_value_and_type(database, tmp_path, value):
    assert database.setting("key") is None
    database.put_setting("key", "older")
    database.put_setting("key", value)
    with Database(tmp_path) as restarted:
        assert repr(restarted.setting("key")) == repr(value)


def test_a_newer_database_is_left_untouched(tmp_path):
    run_sql(tmp_path, "CREATE TABLE matches (id); PRAGMA user_version = 7")
    before = (tmp_path / "euchre.db").read_bytes()
    with pytest.raises(StoreError, match=r"version 7.*update"):
        Database(tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("*.db*")] == [before]


def damaged_files():
    whole = (FIXTURES / "version-1.db").read_bytes()
    return [b"not a database" * 99, whole[:5000], whole[:4096] + b"\xff" * 4096 + whole[8192:]]


def test_each_unreadable_file_is_kept_aside(tmp_path):
    for number, data in enumerate(damaged_files(), 1):
        (tmp_path / "euchre.db").write_bytes(data)
        with Database(tmp_path) as database:
            assert f"euchre-unreadable-{number}.db" in database.notice
            assert database.load(database.add(GAME[0])) == GAME[0]
    kept = sorted(tmp_path.glob("euchre-unreadable-?.db"))
    assert [path.read_bytes() for path in kept] == damaged_files()
    with Database(tmp_path) as database:
        assert database.notice == ""


def test_another_programs_database_is_kept_aside(tmp_path):
    run_sql(tmp_path, "CREATE TABLE recipes (name)")
    before = (tmp_path / "euchre.db").read_bytes()
    with Database(tmp_path) as database:
        assert database.history() == []
    assert (tmp_path / "euchre-unreadable-1.db").read_bytes() == before


def test_a_locked_database_is_not_taken_for_a_damaged_one(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.database.WAIT_SECONDS", 0)
    with Database(tmp_path) as database, closing(sqlite3.connect(database.path)) as other:
        game_id = database.add(GAME[0])
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match=r"cannot save the game.*locked"):
            database.save(game_id, GAME[1])
        other.rollback()
        database.save(game_id, GAME[2])
        assert database.load(game_id) == GAME[2]
    with closing(sqlite3.connect(database.path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match=r"cannot open the saved games.*locked"):
            Database(tmp_path)
    assert [path.name for path in tmp_path.glob("*.db*")] == ["euchre.db"]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="cannot open the saved games"):
        Database(tmp_path / "file" / "games")


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_database_of_each_version_still_opens(tmp_path, version):
    """Players own such files. Never remake one: add another for each new version."""
    shutil.copy(FIXTURES / f"version-{version}.db", tmp_path / "euchre.db")
    with Database(tmp_path) as database:
        assert (database.notice, database.setting("speed")) == ("", "fast")
        assert [(game.id, game.finished) for game in database.history()] == [(2, False), (1, True)]
        assert database.load(1) == read_record(FIXTURES / "version-1.euchre")
        assert ids(database.page("unfinished", 0, 9)) == [2]
        assert database.load(2).game.move_count == 29
        recount(database)
        assert database.add(database.load(1)) == 3
        for kind in STATS:
            tallies = database.stats(kind, object)
            assert tallies[1] == tallies[3] and tallies[1]


def test_pages_counts_and_marks(database):
    hinted = replace(GAME[9], marks=(Mark("hint", 0, 0, 1),))
    undone = replace(GAME[-1], marks=(Mark("undo", 0, 0, 1),))
    sly = replace(GAME[9], players=(Player('"kind":"undo"'), *BOTS[1:]))
    for record in (hinted, undone, sly):
        database.add(record)
    assert [database.count(only) for only in ("all", "unfinished", "finished")] == [3, 2, 1]
    marks = [(game.had_hints, game.had_undo) for game in database.page("all", 0, 9)]
    assert marks == [(False, False), (False, True), (True, False)]
    assert ids(database.page("all", 1, 1)) == [2]


def test_tallies_follow_a_game_through_undo_and_go_with_it(database):
    def tallies(game_id):
        return [database.stats(kind, object).get(game_id) for kind in STATS]

    played = database.add(GAME[0])
    for record in GAME[:60]:
        database.save(played, record)
    assert tallies(played) == tallies(database.add(GAME[59]))
    undone = replace(GAME[2], marks=(Mark("undo", 0, 0, 2),))
    database.save(played, undone)
    assert tallies(played) == tallies(database.add(undone)) != tallies(2)
    database.delete(played)
    assert not any(tallies(played)) and played not in ids(database.history())


def test_a_draw_is_finished_and_has_no_winner(database):
    draw = drawn_game()
    game_id = database.add(replace(draw, game=draw.game.rewound(7, 0)))
    assert ids(database.page("unfinished", 0, 9)) == [game_id]
    database.save(game_id, draw)
    (summary,) = database.page("finished", 0, 9)
    assert (summary.finished, summary.is_draw, summary.winner) == (True, True, None)
    assert database.count("unfinished") == 0


def test_a_game_to_a_target_is_never_listed_as_a_draw(database, tmp_path):
    database.add(GAME[-1])
    run_sql(tmp_path, "UPDATE games SET winner = -1")
    assert database.history()[0].winner == GAME[-1].game.winner
