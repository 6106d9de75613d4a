import json
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.coach import practice, rounds
from game.coach.appraisal import Appraisal
from game.coach.option import Option
from game.coach.practice import KEY, load_mistakes, record_answer, remember_mistake
from game.engine.moves import Move
from game.storage.database import Database
from tests.support.tours.learn import MISPLAYED, WASTE

GOOD = Move.parse("play 9S")
APPRAISAL = Appraisal((Option(GOOD, 0.6, 1, 1, 0, 0, 0), Option(WASTE, 0.5, 1, 1, 0, 1, 0.01)))


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def remember(database, name="Ann", score=(0, 0), move=WASTE):
    remember_mistake(database, name, replace(MISPLAYED, score=score), move, APPRAISAL)


def test_a_real_mistake_is_kept_once_for_each_person(database):
    remember(database, "Cy", move=GOOD)
    for name in ("Ann", "ann", "Ben"):
        remember(database, name)
    kept = load_mistakes(database)
    assert [mistake.name for mistake in kept] == ["ann", "Ben"]
    assert kept[0].view() == MISPLAYED
    stored = set(re.findall(r"\b[9TJQKA][CDHS]\b", json.dumps(database.setting(KEY))))
    assert stored and not stored & set(map(str, MISPLAYED.unseen))


def test_the_waits_grow_until_it_is_learned_and_a_slip_starts_again(database):
    remember(database)
    waits = []
    for is_right in (True, True, False, True, True, True, True):
        (mistake,) = load_mistakes(database)
        assert mistake.asked == len(waits)
        waits.append(record_answer(database, mistake, is_right, now=1000))
        assert all(each.due == 1000 + waits[-1] for each in load_mistakes(database))
    assert waits[2] < waits[3] < waits[4] < waits[5] and waits[:2] == waits[3:5]
    assert waits[6] is None and load_mistakes(database) == []


def test_one_persons_oldest_go_first(database, monkeypatch):
    monkeypatch.setattr(practice, "MOST_KEPT", 3)
    remember(database, "Ben")
    for points in range(5):
        remember(database, score=(points, 0))
    kept = [(mistake.name, mistake.position.score[0]) for mistake in load_mistakes(database)]
    assert kept == [("Ben", 0), ("Ann", 2), ("Ann", 3), ("Ann", 4)]


def test_a_bad_entry_loses_no_other_and_a_newer_one_is_left_alone(database):
    remember(database)
    (good,) = database.setting(KEY)
    newer = good | {"version": 2}
    impossible = good | {"position": good["position"] | {"upcard": "9S"}}
    database.put_setting(KEY, [7, newer, impossible, good | {"move": "pass"}, good])
    remember(database, "Ben")
    assert [mistake.name for mistake in load_mistakes(database)] == ["Ann", "Ben"]
    assert newer in database.setting(KEY)


@pytest.mark.parametrize(("hands", "asked"), [("abb", "bab"), ("aabb", "abab"), ("aaab", "aba")])
def test_no_two_puzzles_in_a_row_are_from_one_hand(database, hands, asked):
    remember(database)
    (one,) = load_mistakes(database)
    deals = {"a": one.position, "b": replace(one.position, hand=one.position.hand[::-1])}
    round_ = rounds.OwnMistakes(database, [replace(one, position=deals[hand]) for hand in hands])
    taken = ""
    while round_.take(0):
        taken += "a" if round_.mistake.position == deals["a"] else "b"
    assert taken == asked


def test_a_move_that_is_fine_on_a_second_look_is_dropped(database):
    remember(database)
    round_ = rounds.OwnMistakes(database, load_mistakes(database))
    assert round_.take(0)
    with pytest.raises(rounds.NoPuzzle):
        round_.solution(SimpleNamespace(ask=lambda *_: []))
    assert load_mistakes(database) == []


def test_a_failure_to_save_is_only_logged(database, caplog):
    database.close()
    database.path.unlink()
    database.path.mkdir()
    remember(database)
    assert "a mistake was not kept" in caplog.text
