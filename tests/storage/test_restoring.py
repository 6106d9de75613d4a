"""A backup moves everything to another computer, and costs that computer nothing."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.coach import practice, puzzle_bank, puzzle_results
from game.storage import backups, challenges, daily, lessons, phone_seating, rule_sets, saved_nights
from game.storage.database import Database, StoreError
from game.storage.kept_hands import keep_hand, kept_hands
from game.storage.restoring import Restored, restore
from tests.support.faults import full_disk, needs_posix
from tests.support.games import having, records
from tests.support.nights import a_night, with_made_up_rounds

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME, OTHER = records(1), records(2)


@pytest.fixture
def old(tmp_path):
    with Database(tmp_path / "old") as database:
        yield database


@pytest.fixture
def new(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path / "new"))
    with Database(tmp_path / "new") as database:
        yield database


def move(source, target):
    backups.writer(source, file := source.path.parent.parent / "moved.euchre-backup")()
    return restore(target.path, file)


def games_in(database):
    return [database.load(game.id) for game in reversed(database.history())]


def everything(database):
    settings = {key: database.setting(key) for key in database.setting_keys("")}
    return database.page("all", 0, 99), games_in(database), database.results(), settings


def run_sql(database, script):
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(script)


def test_a_new_computer_gets_all_that_the_release_stored(new, tmp_path):
    shutil.copy(FIXTURES / "release-0.1.db", tmp_path / "euchre.db")
    restore(new.path, FIXTURES / "release-0.1.db")
    with Database(tmp_path) as released:
        for key in ("window_size", "full_screen"):
            released.put_setting(key, None)
        assert everything(new) == everything(released) and len(games_in(new)) == 7


@pytest.mark.parametrize("name", ["version-1.db", "version-2.db", "backup-2.euchre-backup"])
def test_a_file_of_each_version_restores(new, name):
    assert restore(new.path, FIXTURES / name).added == len(games_in(new)) == 2
    assert new.setting("speed") == "fast"


def test_both_computers_games_are_kept_and_none_is_doubled(old, new):
    for record in (GAME[-1], GAME[-1], GAME[9]):
        old.add(record)
    old.put_stats("grades", 3, "marked")
    run_sql(old, "UPDATE games SET updated = '2020-01-01T00:00:00+00:00'")
    latest = new.add(OTHER[9])
    assert move(old, new) == Restored(added=3)
    assert games_in(new) == [OTHER[9], GAME[-1], GAME[-1], GAME[9]]
    assert new.page("unfinished", 0, 1)[0].id == latest
    assert new.stats("grades", str) == {4: "marked"}
    before = everything(new)
    assert move(old, new) == Restored(known=3) and everything(new) == before


def test_a_game_played_on_keeps_its_longer_line_or_both(old, new):
    passing, *_, calling = GAME[0].game.hand.legal_moves()
    one, another = (replace(GAME[0], game=GAME[0].game.after(m)) for m in (passing, calling))
    for record in (OTHER[5], records(3)[5], GAME[0]):
        old.add(record)
    move(old, new)
    old.save(1, OTHER[-1])
    new.save(2, records(3)[9])
    old.save(3, one)
    new.save(3, another)
    assert move(old, new) == Restored(added=1, updated=1, known=1)
    assert games_in(new) == [OTHER[-1], records(3)[9], another, one]
    assert new.count("finished") == 1


def test_a_damaged_game_is_mended_and_never_spreads(old, new):
    old.add(GAME[9])
    old.add(OTHER[9])
    move(old, new)
    run_sql(new, "UPDATE games SET record = '{' WHERE id = 1")
    run_sql(old, "UPDATE games SET record = '[' WHERE id = 2")
    assert move(old, new) == Restored(updated=1, damaged=1)
    assert games_in(new) == [GAME[9], OTHER[9]]


def earn(database, n):
    """One of everything that a person collects, different for each `n`."""
    problem = puzzle_bank.shipped()[n]
    results = puzzle_results.Results(1, "Ann")
    results.answer(replace(problem, theme=puzzle_bank.shipped()[0].theme), False, 0)
    puzzle_results.save_results(database, results)
    mistake = practice.Mistake(
        1, "Ann", problem.position, str(problem.position.restored().legal_moves()[0]), 0
    )
    practice.record_answer(database, mistake, False, 0)
    lessons.finish_lesson(database, f"lesson {n}")
    lessons.keep_part(database, "bowers", 3 - n)
    rule_sets.save_set(database, f"Set {n}", having(joker=True))
    keep_hand(database, records(n + 1)[0].game.hand.view(0), date(2026, 1, 1))
    days = {
        f"2026-01-0{n + 1}": daily.Day("late", 1),
        "2026-02-02": daily.Day("late", [4, None][n]),
    }
    daily.save_days(database, daily.Days("Ann", days))
    saved_nights.save(database, with_made_up_rounds(a_night(), 2 - n))
    database.put_setting(challenges.KEY.format(seed=5), {"version": 1, "codes": [str(n)]})
    database.put_setting("felt", ["blue", "red"][n])


def test_what_people_earned_on_each_computer_is_put_together(old, new):
    earn(old, 0)
    earn(new, 1)
    move(old, new)
    results = puzzle_results.load_results(new, "ann")
    assert [tally.asked for tally in results.tallies.values()] == [2]
    lists = (
        results.missed,
        practice.load_mistakes(new),
        lessons.lessons_done(new),
        kept_hands(new),
    )
    assert [len(each) for each in (*lists, rule_sets.saved_sets(new))] == [2] * 5
    assert lessons.parts_reached(new) == {"bowers": 3}
    assert sorted(day.points for day in daily.load_days(new, "Ann").days.values()) == [1, 1, 4]
    assert saved_nights.nights(new) == saved_nights.nights(old)
    assert new.setting(challenges.KEY.format(seed=5))["codes"] == ["1", "0"]
    assert new.setting("felt") == "red"
    assert move(old, new) == Restored()


def test_saved_rules_whose_names_differ_only_in_the_apostrophe_are_one_set(old, new):
    rule_sets.save_set(old, "Grandma’s", having(target=7))
    rule_sets.save_set(new, "Grandma's", having(target=5))
    move(old, new)
    assert rule_sets.saved_sets(new) == {"Grandma's": having(target=5)}


def test_phones_secrets_do_not_travel(old, new, tmp_path):
    key = phone_seating.game_key(old.add(GAME[0]))
    phone_seating.save(old, key, phone_seating.Seating(1, {0: "open-sesame"}))
    move(old, new)
    assert b"open-sesame" not in (tmp_path / "moved.euchre-backup").read_bytes()
    restore(new.path, old.path)
    assert phone_seating.find(old, key) and not phone_seating.find(new, key)


def test_a_wrong_file_gets_its_cause_and_changes_nothing(new, tmp_path):
    whole = (FIXTURES / "release-0.1.db").read_bytes()
    with closing(sqlite3.connect(":memory:")) as other:
        other.execute("CREATE TABLE recipes (name)")
        recipes = other.serialize()
    files = [
        (b"", "empty"),
        (b"\x89PNG" * 999, "not a backup"),
        (recipes, "not a backup"),
        ((FIXTURES / "version-1.euchre").read_bytes(), "a single game"),
        (whole[:60] + (9).to_bytes(4) + whole[64:], "newer version"),
        (whole[:10], "cut short"),
        (whole[:-5000], "cut short"),
        (whole[:4096] + bytes(4096) + whole[8192:], "damaged"),
    ]
    places = [(tmp_path, "a folder"), (tmp_path / "none", "No such"), (new.path, "games now")]
    for number, (data, cause) in enumerate(files):
        (tmp_path / str(number)).write_bytes(data)
        places.append((tmp_path / str(number), cause))
    for path, cause in places:
        with pytest.raises(StoreError) as refusal:
            restore(new.path, path)
        assert cause in refusal.value.reason and str(path) not in refusal.value.reason
    assert everything(new) == ([], [], {}, {})


@needs_posix
def test_a_restore_on_a_full_disk_changes_nothing(new, tmp_path):
    with full_disk(tmp_path), pytest.raises(StoreError, match="the disk is full"):
        restore(new.path, FIXTURES / "release-0.1.db")
    assert everything(new) == ([], [], {}, {})


def test_the_commands(new, tmp_path, monkeypatch, capsys):
    new.add(GAME[9])
    (stick := tmp_path / "Zoë’s stick #1").mkdir()
    assert main(["backup", str(stick)]) == main(["backup", str(stick)]) == 0
    first, _ = stick.iterdir()
    refused = {"already exists": first, "no folder": tmp_path / "none" / "a", "already": new.path}
    for cause, path in refused.items():
        assert main(["backup", str(path)]) == 2 and cause in capsys.readouterr().err
    assert main(["replay", str(first)]) == 2 and "Restore" in capsys.readouterr().err
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path / "third"))
    assert main(["restore", str(first)]) == 0
    assert capsys.readouterr().out == "One game was added to your history.\n"
