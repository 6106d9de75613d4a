from argparse import Namespace

import pytest

from game.cli import game_options
from game.engine import PRESETS, EuchreError, Rules
from game.records.code_rules import FIRST_SWITCHES
from game.storage.database import Database
from game.storage.rule_sets import RULE_SETS_KEY, delete_set, save_set, saved_sets
from game.storage.setup import SETUP_KEY, Setup, load_setup

BAD = [
    7,
    {"name": "No rules"},
    {"name": "Newer", "rules": {"railroad": True}},
    {"name": "Refused", "rules": {"joker": True, "no_trump": True}},
    {"name": "", "rules": {}},
    {"name": "Standard", "rules": {"target": 5}},
]


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def test_another_spelling_replaces_and_deletes_the_same_set(database):
    save_set(database, "Mémé's", Rules(target=5))
    save_set(database, "Lake", Rules(players=2))
    save_set(database, " ME\u0301MÉ’S ", Rules(target=7))
    assert saved_sets(database) == {"MÉMÉ’S": Rules(target=7), "Lake": Rules(players=2)}
    delete_set(database, "mémé's")
    assert list(saved_sets(database)) == ["Lake"]


@pytest.mark.parametrize("name", ["Standard", " THIRTY-TWO", " ", "a" * 41, "a\x1b"])
def test_reserved_and_bad_names_are_refused(database, name):
    with pytest.raises(EuchreError):
        save_set(database, name, Rules())
    assert database.setting(RULE_SETS_KEY) is None


def test_bad_entries_lose_no_others_and_are_not_lost(database):
    database.put_setting(RULE_SETS_KEY, [*BAD, {"name": "Lake", "rules": {"target": 5}}])
    save_set(database, "Club", Rules())
    assert saved_sets(database) == {"Club": Rules(), "Lake": Rules(target=5)}
    delete_set(database, "Club")
    assert database.setting(RULE_SETS_KEY)[:-1] == BAD


def test_bad_remembered_rules_do_not_lose_the_names(database):
    stored = {"switches": {"target": "9"}, "names": ["Ann", "", "", ""], "bot_names": ["x"]}
    database.put_setting(SETUP_KEY, stored)
    setup = load_setup(database)
    assert setup.rules == Rules()
    assert [player.name for player in setup.players] == ["Ann", "Walt", "Nora", "Edie"]


@pytest.mark.parametrize("name", ["british", "British"])
def test_a_set_saved_before_the_british_preset_wins_on_the_command_line(
    database, tmp_path, monkeypatch, name
):
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path))
    options = Namespace(rules="british", set=[])
    assert game_options.rules(options) == PRESETS["british"]
    database.put_setting(RULE_SETS_KEY, [{"name": name, "rules": {"target": 7}}])
    assert game_options.rules(options) == Rules(target=7)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_setup_stores_a_later_switch_only_if_it_is_changed(preset):
    setup = Setup()
    for changes in ({"hands": 8}, {"target": 7}):
        rules = PRESETS[preset].with_switches(changes)
        setup.use_set(preset, rules)
        assert setup.rules == rules
        assert setup.switches.keys() == FIRST_SWITCHES.keys() | changes.keys()
