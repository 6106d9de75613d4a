import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.cast import CAST
from game.coach.presentable import presentable
from game.records.portraits import BOT_PORTRAITS, PEOPLE_PORTRAITS, portrait_of, portraits_of
from game.records.record import Player
from game.records.record_format import decode, encode

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = (FIXTURES / "version-2-characters.euchre").read_bytes()
PLAIN = (Player("Ann"), *(Player(name, "casual") for name in ("Walt", "Nora", "Edie")))


def test_the_fixture_opens_and_is_written_as_it_was():
    record = decode(STORED)
    assert record.players == (
        Player("Zoë", portrait="face3"),
        Player("Walt", "steady", "walt"),
        Player("Mabel", "casual", "mabel"),
        Player("Edie", "casual"),
    )
    assert encode(record) == STORED.strip()
    assert presentable(record.players) == record.players


@pytest.mark.parametrize(
    ("first", "version"),
    [(PLAIN[0], 1), (Player("Ann", portrait="face1"), 2), (Player.of_character("gus"), 2)],
)
def test_version_2_is_written_only_when_it_is_needed(first, version):
    written = json.loads(encode(replace(decode(STORED), players=(first, *PLAIN[1:]))))
    assert written["version"] == version
    assert written["players"][1] == {"name": "Walt", "level": "casual"}


def test_an_old_bot_has_its_namesakes_face_but_plays_at_its_own_level():
    assert portraits_of(PLAIN)[1:] == ("walt", "nora", "edie")
    assert [player.bot for player in PLAIN] == [None, "casual", "casual", "casual"]


def test_a_character_or_portrait_of_a_later_version_falls_back():
    stranger = Player("Zed", "steady", "zed")
    assert stranger.bot == "steady" and portrait_of(stranger) in BOT_PORTRAITS
    assert portrait_of(Player("Ann", portrait="../walt")) in PEOPLE_PORTRAITS


def test_no_two_players_look_alike_and_a_character_keeps_its_face():
    twins = (Player("Ann", portrait="face1"), Player("Bob", portrait="face1"))
    faces = portraits_of((*twins, Player("Walt", "casual"), Player("Walt 2", "steady", "walt")))
    assert len(set(faces)) == 4 and (faces[0], faces[3]) == ("face1", "walt")


def test_a_plain_bot_with_a_name_of_its_own_has_a_face_of_its_level():
    for level in {character.level for character in CAST.values()}:
        assert CAST[portrait_of(Player("Expert", level))].level == level
