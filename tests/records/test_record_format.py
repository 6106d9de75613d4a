"""Records: what is written is read back, and what could not have been played is refused."""

import codecs
import json
import os
import random
from pathlib import Path

import pytest

from game.engine import Rules
from game.engine.dealing import deal
from game.engine.game import Game
from game.records.code_rules import FIRST_SWITCHES
from game.records.errors import RecordError, StoreError
from game.records.files import read_record
from game.records.json_input import MAX_BYTES
from game.records.record import Mark, Player, Record
from game.records.record_format import decode, encode
from tests.support.games import (
    BOTS,
    LATER_RULES,
    PLAYERS,
    REFUSED,
    STANDARD,
    after,
    dealt,
    having,
    random_rules,
    records,
    write_record,
)

FINISHED = records(1)[-1]


def edited(record, *keys, to):
    """The record's JSON with one value replaced."""
    data = part = json.loads(encode(record))
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = to(part[keys[-1]]) if callable(to) else to
    return json.dumps(data).encode()


def test_a_record_reads_back_under_any_switches():
    for seed in range(6):
        for record in records(seed, random_rules(random.Random(seed)))[::-7]:
            assert decode(encode(record)) == record


def test_marks_a_starting_score_and_any_seed_or_name_are_kept(tmp_path):
    players = (Player('李 "O\'Neil" \\ %s\n🂡'), *BOTS[1:])
    marks = (Mark("hint", 0, 3, 7), Mark("undo", 0, 0, 0))  # an undo can leave a hint ahead of it
    record = Record(Game.start(STANDARD, -(2**70), (9, 6)), players, marks)
    write_record(tmp_path / "game.euchre", record)
    assert read_record(tmp_path / "game.euchre") == record
    assert "李" in (tmp_path / "game.euchre").read_text("utf-8")


def test_the_cards_come_from_the_record_and_not_from_its_seed():
    assert decode(edited(FINISHED, "seed", to=99)).game.hands == FINISHED.game.hands


def test_a_missing_switch_takes_its_default():
    assert decode(edited(FINISHED, "rules", to={"target": 15})).game.rules == Rules(target=15)


@pytest.mark.parametrize("switches", REFUSED, ids=str)
def test_a_refused_combination_is_named_when_it_is_loaded(switches):
    with pytest.raises(RecordError, match="cannot go with") as caught:
        decode(edited(FINISHED, "rules", to=switches))
    assert all(f"{name}=" in str(caught.value) for name in switches)


def test_a_byte_order_mark_from_an_editor_does_no_harm():
    assert decode(codecs.BOM_UTF8 + encode(FINISHED)) == FINISHED


@pytest.mark.parametrize(
    ("keys", "value", "reason"),
    [
        (["format"], "chess", "its format is 'chess'"),
        (["version"], 0, "$.version"),
        (["rules", "jokers"], True, "there is no switch 'jokers'"),
        (["rules", "target"], 9, "target cannot be 9"),
        (["rules", "target"], 5, "the game was already over"),
        (["players"], lambda players: players[:3], "there must be 4 players, not 3"),
        (["starting_score"], [1], "the score must be 2 whole numbers"),
        (["deals"], [], "$.deals"),
        (["deals", 1, "dealer"], lambda seat: (seat + 1) % 4, "deal 2: the dealer must be seat"),
        (["deals", 1, "upcard"], "7H", "deal 2: 7H is not in the 24-card deck"),
        (["deals", 1, "hands"], "JH", "$.deals[1].hands"),
        (["deals", 1, "moves", 0], "fold", "deal 2, move 1: 'fold' is not a move"),
        (["deals", 1, "moves"], lambda moves: moves[:-1], "deal 3: the deal before it is not"),
        (["deals", -1, "moves"], lambda moves: [*moves, "pass"], "(pass): The hand is over"),
        (["marks"], [{"kind": "hint", "seat": 4, "hand": 0, "move": 0}], "seat of a mark"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(keys, value, reason):
    with pytest.raises(RecordError) as caught:
        decode(edited(FINISHED, *keys, to=value))
    assert reason in str(caught.value)


def test_a_renege_is_named_by_deal_move_and_seat():
    record = Record(Game(0, (after(dealt(), "call H, discard 9D, play 9C, play AC"),)), PLAYERS)
    with pytest.raises(RecordError, match=r"^deal 1, move 4 \(play AD\) by seat 1: Clubs were led"):
        decode(edited(record, "deals", 0, "moves", 3, to="play AD"))


def test_a_newer_version_is_refused_by_name_whatever_its_shape():
    with pytest.raises(RecordError, match=r"version 7.*update"):
        decode(b'{"format": "euchre-table-record", "version": 7, "deals": "elsewhere"}')


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[]",
        b"{}",
        b'{"format": "\xff"}',
        b'{"x":' * 100_000,
        encode(FINISHED)[:-9],
        b" " * (MAX_BYTES + 1),
    ],
    ids=["empty", "list", "no keys", "not UTF-8", "deep", "cut short", "huge"],
)
def test_other_files_are_refused_with_their_name(tmp_path, data):
    (tmp_path / "odd.euchre").write_bytes(data)
    with pytest.raises(RecordError, match=r"odd\.euchre: not a game record"):
        read_record(tmp_path / "odd.euchre")


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.euchre"
    write_record(path, FINISHED)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(StoreError, match=r"cannot write .*: the disk is full"):
        write_record(path, records(2)[0])
    assert read_record(path) == FINISHED
    assert list(tmp_path.iterdir()) == [path]


def test_a_version_1_file_still_opens():
    """Players own such files. Never remake this one: add another for each new version."""
    record = read_record(Path(__file__).parents[1] / "fixtures" / "version-1.euchre")
    assert (record.game.score, record.game.move_count) == ((5, 16), 135)
    assert (record.game.rules.deck_size, record.game.rules.stick_the_dealer) == (32, False)
    assert record.players[:2] == (Player("Zoë"), Player("West", "steady"))
    assert record.marks == (Mark("hint", 0, 0, 2), Mark("undo", 0, 1, 0))


def test_the_example_in_the_docs_is_a_record():
    page = (Path(__file__).parents[2] / "docs/developers/files.md").read_text("utf-8")
    example = page.split("```json")[1].split("```")[0]
    assert decode(example.encode()).game.move_count == 3


@pytest.mark.parametrize("switches", LATER_RULES, ids=str)
def test_a_later_switch_is_carried(switches):
    record = records(2, having(**switches))[-1]
    assert switches.items() <= json.loads(encode(record))["rules"].items()
    assert decode(encode(record)) == record


def test_the_first_releases_rules_are_written_as_it_wrote_them():
    data = (Path(__file__).parents[1] / "fixtures" / "version-1.euchre").read_bytes()
    written = json.loads(encode(decode(data)))
    assert written["version"] == 1 and written["rules"].keys() == FIRST_SWITCHES.keys()
    assert json.loads(data)["rules"].items() <= written["rules"].items()


def test_a_set_number_of_hands_takes_no_more_deals():
    game = records(3, having(hands=8))[-1].game
    extra = deal(game.rules, 3, 99, game.next_dealer, game.score)
    with pytest.raises(RecordError, match=rf"deal {len(game.hands) + 1}: .* over: .* 8 hands"):
        decode(encode(Record(Game(3, (*game.hands, extra)), PLAYERS)))


def test_cards_may_be_written_with_suit_signs():
    record = Record(Game(0, (after(dealt(), "call H, discard TH, play JH"),)), PLAYERS)
    text = encode(record).decode().replace("TH", "10♥").replace("JH", "J♥").replace("9H", "9♥")
    assert decode(text.encode()) == record


def test_a_version_2_file_still_opens():
    fixtures = Path(__file__).parents[1] / "fixtures"
    ordinary, face_up = (read_record(fixtures / f"version-{n}.euchre") for n in (1, 2))
    assert face_up.open_hands and not ordinary.open_hands
    assert (face_up.game, face_up.players) == (ordinary.game, ordinary.players)


def test_only_a_record_that_needs_version_2_is_written_in_it():
    fixtures = Path(__file__).parents[1] / "fixtures"
    ordinary, face_up = (
        json.loads(encode(read_record(fixtures / f"version-{n}.euchre"))) for n in (1, 2)
    )
    assert ordinary["version"] == 1 and "open_hands" not in ordinary
    assert face_up == ordinary | {"version": 2, "open_hands": True}
