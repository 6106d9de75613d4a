"""Files as people really save them, broken ones, and hostile ones."""

import codecs
import json
import tracemalloc
from dataclasses import replace

import pytest

from game.engine.game import Game
from game.engine.moves import PASS
from game.records import egn
from game.records.errors import RecordError, StoreError
from game.records.files import MAX_DEALS, MAX_NAME, parse, read_record, record_text
from game.records.json_input import MAX_BYTES, MAX_DEPTH, MAX_TEXT, MAX_VALUES
from game.records.record import Mark, Player, Record
from tests.support.games import BOTS, having, records, write_record

NAMES = ("Zoë", "René €", "O’Neil", "Björn")
RECORD = replace(records(1)[40], players=tuple(map(Player, NAMES)))
WRITERS = {"euchre": record_text, "egn": egn.encode}
SAVED = {
    "marked UTF-8": lambda text: codecs.BOM_UTF8 + text.encode(),
    "marked UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "marked UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "bare UTF-16 LE": lambda text: text.encode("utf-16-le"),
    "bare UTF-16 BE": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: f"\n{text}\n".replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
}


def with_extra(kind, value):
    """A good file with one more key, which both formats pass over."""
    return f'{{"extra": {value}, {WRITERS[kind](RECORD).lstrip()[1:]}'.encode()


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", WRITERS)
def test_any_way_of_saving_gives_the_same_game(tmp_path, kind, saved):
    text, path = WRITERS[kind](RECORD), tmp_path / f"Noël chez Zoë (2).{kind.upper()}"
    assert "O’Neil" in text
    path.write_bytes(SAVED[saved](text))
    record = read_record(path)
    assert record == parse(text.encode()) and record.players == RECORD.players
    assert [hand.moves for hand in record.game.hands] == [h.moves for h in RECORD.game.hands]


def test_the_format_is_told_by_content_and_not_by_name(tmp_path):
    (tmp_path / "game.egn").write_text(record_text(RECORD), "utf-8")
    (tmp_path / "game.euchre").write_text(egn.encode(RECORD), "utf-8")
    assert read_record(tmp_path / "game.egn") == RECORD
    assert read_record(tmp_path / "game.euchre").game.score == RECORD.game.score


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "the file is empty"),
        (codecs.BOM_UTF16_LE + " \r\n".encode("utf-16-le"), "the file is empty"),
        (b"\x89PNG\r\n\x1a\n", "does not begin with {"),
        (b'{"format": "euchre-ta', "cut short"),
        (b'{"deals": [1,\n', "cut short"),
        ('{"a": 1}'.encode("utf-16")[:-1], "UTF-16 text is damaged"),
        (b'{\n"a": 1\n"b": 2}', "line 3, column 1: expecting ','"),
        (b'{"a": ' + b"9" * 5000 + b"}", "thousands of digits"),
        (b'{"name": "list"}', "no 'format'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_told_why(data, reason):
    with pytest.raises(RecordError, match=reason):
        parse(data)


def test_what_is_no_file_is_named(tmp_path):
    with pytest.raises(StoreError, match="it is a folder"):
        read_record(tmp_path)
    with pytest.raises(StoreError, match="cannot read"):
        read_record(tmp_path / "a\0b")


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize(
    ("value", "most", "reason"),
    [
        (lambda n: "[" * n + "]" * n, MAX_DEPTH - 1, "nested more than"),
        (lambda n: json.dumps("[" * n), MAX_TEXT, "a text in it is longer"),
        (lambda n: json.dumps([0] * 1000 * n), MAX_VALUES // 1000 - 1, "values"),
    ],
    ids=["depth", "text", "values"],
)
def test_a_limit_is_where_it_is_said_to_be(kind, value, most, reason):
    assert parse(with_extra(kind, value(most))).game.score == RECORD.game.score
    with pytest.raises(RecordError, match=reason):
        parse(with_extra(kind, value(most + 1)))


def test_quotes_and_brackets_within_a_text_are_not_counted():
    assert parse(with_extra("euchre", json.dumps(["\\", '"[{' * 99, '\\"', "[" * 99]))) == RECORD


@pytest.mark.parametrize("piece", ["[],", '"ab",', "[", "1,", '"\\\\'])
def test_a_hostile_file_just_under_the_size_limit_takes_little_memory(piece):
    data = with_extra("egn", "[" + piece * ((MAX_BYTES - 9000) // len(piece)) + "1]")
    tracemalloc.start()
    try:
        with pytest.raises(RecordError, match=r"values|nested"):
            parse(data)
        assert tracemalloc.get_traced_memory()[1] < 7 * MAX_BYTES
    finally:
        tracemalloc.stop()


def test_too_many_deals_and_too_long_a_name_are_refused():
    file = json.loads(record_text(RECORD))
    with pytest.raises(RecordError, match=f"may have {MAX_DEALS}"):
        parse(json.dumps(file | {"deals": file["deals"][:1] * (MAX_DEALS + 1)}).encode())
    long = replace(RECORD, players=(*BOTS[:3], Player("x" * (MAX_NAME + 1))))
    with pytest.raises(RecordError, match="name of seat 3 is longer"):
        parse(record_text(long).encode())


def test_the_longest_of_games_with_thousands_of_hints_still_opens():
    game = Game.start(having(stick_the_dealer=False), 10**100)
    while len(game.hands) < MAX_DEALS:
        game = game.next_hand() if game.hand.is_over else game.after(PASS)
    players = (Player("𝔷" * 40), *BOTS[1:])
    record = Record(game, players, (Mark("hint", 0, 0, 0),) * 10_000)
    assert parse(record_text(record).encode()) == record


def test_a_reason_that_quotes_the_file_is_one_short_line():
    file = json.loads(record_text(RECORD))
    file["deals"][0]["moves"][0] = "\x1b[2J\n" * 5000
    with pytest.raises(RecordError, match=r"deal 1, move 1.*is not a move") as caught:
        parse(json.dumps(file).encode())
    assert str(caught.value).isprintable() and len(str(caught.value)) < 500


def test_guessed_cards_are_never_written_as_dealt(tmp_path):
    guessed = tuple(frozenset(hand.kitty) for hand in RECORD.game.hands)
    with pytest.raises(RecordError, match="cards are unknown"):
        write_record(tmp_path / "game.euchre", replace(RECORD, guessed=guessed))
    assert not list(tmp_path.iterdir())
