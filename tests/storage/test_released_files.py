"""What version 0.1 stored opens whole.

That version wrote the database and the record, and `release-0.1.json` holds what it read back
from them. Never remake these files: add others for a later release.
"""

import json
import shutil
from dataclasses import astuple
from pathlib import Path

import msgspec
import pytest

from game.coach.practice import load_mistakes
from game.records.files import read_record
from game.records.record import Mark
from game.stats import dealt, fairness, statistics
from game.storage.aids import Aids, load_aids
from game.storage.database import Database
from game.storage.lessons import lessons_done
from game.storage.rule_sets import saved_sets
from game.storage.settings import Settings, load_settings
from game.storage.setup import load_setup
from tests.support.games import having
from tests.support.recount import recount

RELEASED = Path(__file__).parents[1] / "fixtures" / "release-0.1.db"
EXPECTED = json.loads(RELEASED.with_suffix(".json").read_text(encoding="utf-8"))
OWN_BRITISH = having(joker=True, farmers_hand="swap", partners_best=True, target=5)


@pytest.fixture
def database(tmp_path):
    shutil.copy(RELEASED, tmp_path / "euchre.db")
    with Database(tmp_path) as database:
        yield database
        assert database.notice == ""


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_games_are_listed_and_replay_to_their_scores(database):
    games = database.history()
    listed = [
        (g.id, g.finished, g.winner, g.score, g.moves, g.had_hints, g.had_undo) for g in games
    ]
    assert as_json(listed) == EXPECTED["games"]
    for listed in games:
        game = database.load(listed.id).game
        assert (game.rules, game.score, game.winner) == (listed.rules, listed.score, listed.winner)
        assert game.follows_its_seed
    assert [game.id for game in database.page("unfinished", 0, 9)] == [7]


def test_a_record_keeps_its_house_rules_and_marks(database):
    record = read_record(RELEASED.with_suffix(".euchre"))
    assert record == database.load(2) and record.game.rules == OWN_BRITISH
    assert record.marks == (Mark("hint", 0, 0, 3), Mark("undo", 0, 1, 2))


@pytest.mark.parametrize("is_recounted", [False, True])
def test_statistics_keep_their_figures_and_the_names_of_rules(database, is_recounted):
    if is_recounted:
        recount(database)
    games = statistics.people(database.results())["zoë"].games
    figures = statistics.Figures(games, saved_sets(database))
    found = {
        "by_rules": [(*rules, *astuple(wins)[:3]) for rules, wins in figures.by_rules.items()],
        "calls": figures.calls(),
        "loners": figures.calls(alone=True),
        "hands": figures.hands,
        "unfinished": figures.unfinished,
        "streaks": figures.winning_streaks,
        "dealt": [
            (seat.role, seat.hands, [total.dealt for total in seat.totals])
            for seat in fairness.of_all_games(database.cards_dealt())
        ],
    }
    assert as_json(found) == {key: EXPECTED[key] for key in found}


def test_the_cards_dealt_are_still_stored_in_the_same_form(database):
    copies = {game.id: database.add(database.load(game.id)) for game in database.history()}
    stored = database.stats(dealt.KIND, object)
    assert all(stored[old] == stored[new] for old, new in copies.items())


def test_settings_aids_and_lessons(database):
    assert as_json(load_settings(database)) == as_json(Settings()) | EXPECTED["settings"]
    assert load_aids(database, "ZOË") == Aids(True, False, True, True, True, ("bower",))
    assert lessons_done(database) == EXPECTED["lessons"]


def test_saved_rules_keep_a_name_that_a_later_preset_has(database):
    saved, setup = saved_sets(database), load_setup(database)
    assert list(saved) == ["Pub night", "british"] and saved["british"] == OWN_BRITISH
    assert (setup.preset, setup.rules, setup.players[0].name) == ("british", OWN_BRITISH, "Zoë")


def test_mistakes(database):
    mistakes = [
        (m.name, m.move, m.streak, list(map(str, m.view().cards)), m.view().rules.joker)
        for m in load_mistakes(database)
    ]
    assert as_json(mistakes) == EXPECTED["mistakes"]
