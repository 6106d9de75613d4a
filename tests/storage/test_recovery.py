"""A damaged database is kept aside, and what can be read is recovered."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.storage import schema
from game.storage.database import Database, StoreError
from game.storage.raw_file import TABLE_LEAF
from game.storage.recovery import recover
from game.storage.write_ahead_log import PAGE
from tests.support.faults import needs_posix, open_folder, read_only, reserve_bytes
from tests.support.games import records

# Short records share a page, and long ones run over several.
GAMES = [records(seed)[moves] for seed in range(6) for moves in (3, -1)]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    with Database(tmp_path_factory.mktemp("whole")) as database:
        for record in GAMES:
            database.add(record)
        database.delete(database.add(records(9)[-1]))
        database.put_setting("speed", "fast")
    return database.path.read_bytes()


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def games_in(database):
    return {game.id: database.load(game.id) for game in database.history()}


@pytest.mark.parametrize("page", [0, 1], ids=["header", "top of the games' tree"])
def test_every_game_outlives_the_loss_of_a_page_that_leads_to_them(tmp_path, whole, page):
    (tmp_path / "euchre.db").write_bytes(zeroed(whole, page))
    with Database(tmp_path) as database:
        assert "12 games were recovered" in database.notice
        assert games_in(database) == dict(enumerate(GAMES, 1))
        assert database.setting("speed") == "fast"
    assert (tmp_path / "euchre-unreadable-1.db").read_bytes() == zeroed(whole, page)


def test_the_loss_of_any_one_page_costs_at_most_the_games_on_it(tmp_path, whole):
    for page in range(len(whole) // PAGE):
        (folder := tmp_path / str(page)).mkdir()
        (folder / "euchre.db").write_bytes(zeroed(whole, page))
        found = 0
        with Database(folder) as database:
            for game in database.history():
                try:
                    assert database.load(game.id) == GAMES[game.id - 1]
                    found += 1
                except StoreError:
                    pass
        lost = whole[page * PAGE :]
        assert found >= len(GAMES) - (int.from_bytes(lost[3:5]) if lost[0] == TABLE_LEAF else 1)


def test_a_file_cut_short_keeps_its_earlier_games(tmp_path, whole):
    (tmp_path / "euchre.db").write_bytes(whole[: len(whole) * 3 // 4 + 100])
    with Database(tmp_path) as database:
        found = games_in(database)
    assert len(found) >= 6 and all(GAMES[n - 1] == record for n, record in found.items())


def test_moves_that_are_only_in_the_log_are_recovered(tmp_path):
    with Database(tmp_path / "live") as database:
        game = database.add(GAMES[0])
        database.save(game, GAMES[1])
        shutil.copytree(tmp_path / "live", tmp_path / "copy")
    (tmp_path / "copy" / "euchre.db").write_bytes(b"\xff" * PAGE)
    recover(tmp_path / "copy" / "euchre.db")
    with Database(tmp_path / "copy") as database:
        assert games_in(database) == {game: GAMES[1]}


def test_damage_in_a_large_file_is_mended_when_it_is_reached(tmp_path, whole, monkeypatch):
    monkeypatch.setattr(schema, "CHECKED_BYTES", 0)
    (tmp_path / "euchre.db").write_bytes(zeroed(whole, 1))
    with Database(tmp_path) as database, Database(tmp_path) as other_window:
        assert database.notice == ""
        assert len(database.history()) == len(GAMES)
        assert "recovered" in database.notice
        new = other_window.add(GAMES[0])
        assert database.load(new) == GAMES[0]
    assert len(list(tmp_path.glob("*unreadable*.db"))) == 1


def test_scattered_damage_never_stops_the_game(tmp_path, whole):
    rng = random.Random(0)
    for trial in range(60):
        data = bytearray(whole)
        for _ in range(rng.choice([1, 20, 400])):
            data[rng.randrange(64, rng.choice([PAGE, len(data)]))] = rng.randrange(256)
        (folder := tmp_path / str(trial)).mkdir()
        (folder / "euchre.db").write_bytes(data)
        with Database(folder) as database:
            database.history()
            assert database.load(database.add(GAMES[0])) == GAMES[0]


@pytest.mark.parametrize(
    "change",
    ["score = '['", "players = x'ff00'", "players = '[]'", "winner = 9", "started = 'never'"],
)
def test_a_spoiled_column_is_read_from_the_record(tmp_path, whole, change):
    (tmp_path / "euchre.db").write_bytes(whole)
    with closing(sqlite3.connect(tmp_path / "euchre.db")) as connection:
        connection.executescript(
            f"UPDATE games SET {change} WHERE id IN (2, 3);"
            "UPDATE games SET record = 'gone' WHERE id = 3"
        )
    with Database(tmp_path) as database:
        games = {game.id: game for game in database.history()}
    assert games.keys() == set(range(1, 13)) - {3}
    assert (games[2].score, games[2].winner) == (GAMES[1].game.score, GAMES[1].game.winner)


@pytest.mark.parametrize("recency", ["0", "-5", "'never'", "9223372036854775807"])
def test_a_game_is_recovered_whatever_its_place_in_the_list_has_become(tmp_path, whole, recency):
    (tmp_path / "euchre.db").write_bytes(whole)
    with closing(sqlite3.connect(tmp_path / "euchre.db")) as connection:
        connection.executescript(f"UPDATE games SET recency = {recency} WHERE id = 2")
    recover(tmp_path / "euchre.db")
    with Database(tmp_path) as database:
        assert games_in(database) == dict(enumerate(GAMES, 1))
        newest = [database.add(GAMES[0]) for _ in range(2)]
        assert [game.id for game in database.page("all", 0, 2)] == newest[::-1]


def test_a_recovery_that_stops_at_its_last_step_is_finished_later(tmp_path, whole, monkeypatch):
    def refuse(*arguments):
        raise PermissionError("the file is in use")

    (tmp_path / "euchre.db").write_bytes(zeroed(whole, 0))
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="in use"):
        patch.setattr(Path, "replace", refuse)
        Database(tmp_path)
    with Database(tmp_path) as database:
        assert games_in(database) == dict(enumerate(GAMES, 1))


@pytest.mark.parametrize(("reserved", "page"), [(12, 0), (12, 1), (32, 1)])
def test_pages_with_reserved_bytes_are_read(tmp_path, reserved, page):
    reserve_bytes(tmp_path / "euchre.db", reserved)
    with Database(tmp_path) as database:
        for record in GAMES:
            database.add(record)
    data = database.path.read_bytes()
    assert data[20] == reserved
    database.path.write_bytes(zeroed(data, page))
    with Database(tmp_path) as database:
        assert games_in(database) == dict(enumerate(GAMES, 1))


@needs_posix
def test_damage_is_told_even_if_the_folder_cannot_be_written(whole):
    with open_folder() as folder:
        (folder / "euchre.db").write_bytes(zeroed(whole, 1))
        with read_only(folder), Database(folder, memory_fallback=True) as database:
            assert "12 games were recovered. No game was lost." in database.notice
