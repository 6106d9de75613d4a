"""Each person's text size and deck, as they were first stored."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage.database import Database
from game.storage.looks import PERSONAL, look_key, with_look_of
from game.storage.settings import Settings, load_settings

STORED = json.loads((Path(__file__).parents[1] / "fixtures" / "looks-1.json").read_bytes())
SHARED = Settings(text_size="large", large_print=True, felt="blue")


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        for key, value in STORED.items():
            database.put_setting(key, value)
        yield database


@pytest.mark.parametrize(
    ("person", "own"),
    [
        ("ZOË", {"text_size": "largest", "large_print": True, "four_colour": True}),
        ("Ann", {"large_print": False}),
        ("Mr Strauß/Jr", {"text_size": "normal"}),
        ("Mr Strauß", {}),
    ],
)
def test_a_person_gets_what_they_chose_and_the_rest_as_everyone_does(database, person, own):
    assert with_look_of(database, person, SHARED) == replace(SHARED, **own)


def test_nobodys_look_changes_the_shared_settings(database):
    assert load_settings(database) == Settings()


def test_the_fixture_has_every_personal_setting_under_the_key_that_is_written():
    assert {look_key("Zoë", name) for name in PERSONAL} <= STORED.keys()
