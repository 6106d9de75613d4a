"""Puzzles follow each person's results, and remember them."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.coach import puzzle_bank, themed_round
from game.coach.difficulty import Difficulty
from game.coach.practice import DAY, MINUTE, SavedPosition
from game.coach.puzzle_results import KEY, Tally, load_results
from game.coach.rounds import LENGTH
from game.coach.skills import Skill
from game.coach.themed_round import ThemedRound
from game.engine.dealing import deal
from game.engine.rules import Rules
from game.jobs.worker import WorkerLost
from game.storage.database import Database

STORED = Path(__file__).parents[1] / "fixtures" / "puzzle-results-1.json"
THREE = Rules(players=3)


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def start(database, name="Ann", theme=Skill.ORDERING_UP, rules=Rules(), seed=0):  # noqa: B008
    return ThemedRound(database, name, theme, rules, seed)


def play(round_, answers, now=0):
    """The problems that were set."""
    problems = []
    for is_right in answers:
        assert round_.take(now)
        problems.append(round_.problem)
        round_.answer(bool(is_right), now)
    return problems


def test_right_answers_bring_harder_puzzles_and_wrong_ones_easier(database):
    round_ = start(database)
    problems = play(round_, [1, 1, 1, 1, 1, 1, 0, 0, 1, 1])
    assert [problem.difficulty for problem in problems] == [0, 0, 0, 1, 1, 1, 2, 1, 0, 1]
    assert len(set(map(str, problems))) == LENGTH and round_.take(0) is None


def test_results_are_kept_for_each_person_and_theme(database):
    seen = play(start(database), [1, 1, 1])
    (fourth,) = play(start(database, "ANN"), [1])
    assert fourth.difficulty is Difficulty.MEDIUM and fourth not in seen
    assert load_results(database, "ann").tallies == {"ordering_up": Tally(4, 4, 4)}
    assert play(start(database, "Ben"), [1])[0].difficulty is Difficulty.EASY
    assert play(start(database, theme=Skill.LEADING), [1])[0].difficulty is Difficulty.EASY


def test_a_missed_puzzle_comes_back_in_other_suits_until_it_is_right_twice(database):
    (missed,) = play(start(database), [0])
    assert missed not in play(start(database), [1], now=MINUTE)
    for now in (10 * MINUTE, DAY):
        round_ = start(database, theme=None)
        view = round_.take(now)
        assert round_.problem == missed and str(view.upcard) != missed.position.upcard
        round_.answer(True, now)
    assert missed not in play(start(database), [1], now=99 * DAY)
    assert load_results(database, "Ann").tally(Skill.ORDERING_UP).asked == 3


def test_a_mixture_visits_every_theme_that_the_rules_allow(database):
    assert {p.theme for p in play(start(database, theme=None), [1] * 7)} == set(Skill)
    problems = play(start(database, theme=None, rules=Rules(loners="off")), [1] * LENGTH)
    assert Skill.GOING_ALONE not in {problem.theme for problem in problems}


def test_house_rules_get_puzzles_of_their_own_with_no_wait(database):
    position = SavedPosition.saved(deal(THREE, 0, 0, dealer=2).view(0))
    own = puzzle_bank.Problem(Skill.ORDERING_UP, Difficulty.EASY, position)
    assert not start(database).is_preparing
    round_ = start(database, rules=THREE)
    assert round_.take(0).rules == Rules() and round_.is_preparing
    round_.prepare(SimpleNamespace(ask=lambda *_: [own]))
    assert not round_.is_preparing and round_.take(0).rules == THREE
    assert start(database, "Ben", rules=THREE).take(0).rules == THREE
    assert {p.position.restored().rules for p in play(start(database), [1] * 9)} == {Rules()}


def test_a_search_that_finds_nothing_ends(database):
    round_ = start(database, rules=THREE)
    for _ in range(themed_round.MOST_TRIES):
        round_.prepare(SimpleNamespace(ask=lambda *_: []))
    assert not round_.is_preparing


def test_a_search_that_fails_does_not_end_the_round(database):
    def fail(*_):
        raise WorkerLost("no answer")

    round_ = start(database, rules=THREE)
    round_.prepare(SimpleNamespace(ask=fail))
    assert not round_.is_preparing and round_.take(0).rules == Rules()


def test_stored_results_open_and_what_cannot_be_read_is_kept(database):
    stored = json.loads(STORED.read_text(encoding="utf-8"))
    newer = stored[0] | {"version": 2, "name": "Ben"}
    database.put_setting(KEY, [7, newer, *stored])
    database.put_setting(puzzle_bank.SPARES_KEY, [{"theme": "juggling"}])
    results = load_results(database, "Ann")
    assert results.tallies == {"ordering_up": Tally(5, 4, 3), "scoring": Tally(2, 1, 0)}
    round_ = start(database)
    assert round_.take(DAY) and round_.problem == results.missed[0].problem
    round_.answer(True, DAY)
    assert database.setting(KEY)[:2] == [7, newer]
