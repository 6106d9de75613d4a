import json
import sqlite3
from contextlib import closing

from game.engine import Rules
from game.engine.game import Game
from game.records.record import Mark, Occasion, Player, Record
from game.records.record_format import encode
from game.storage.database import Database

BOTS = (Player("Walt", "steady"),) * 3


def test_a_games_occasion_is_stored_and_listed(tmp_path):
    occasion = Occasion("daily", "2026-12-25")
    record = Record(Game.start(Rules(), 1), (Player("Ann"), *BOTS), occasion=occasion)
    with Database(tmp_path) as database:
        assert database.load(database.add(record)) == record
        assert [game.occasion for game in database.history()] == [occasion]
    assert json.loads(encode(record))["version"] == 2


def test_a_name_cannot_pass_for_an_occasion(tmp_path):
    name = '"occasion":{"kind":"daily"}'
    with Database(tmp_path) as database:
        database.add(Record(Game.start(Rules(), 1), (Player(name), *BOTS)))
        assert [game.occasion for game in database.history()] == [None]


def test_a_list_does_not_depend_on_how_a_records_json_is_spaced(tmp_path):
    game, marks = Game.start(Rules(), 1), (Mark("hint", 0, 0, 0), Mark("undo", 0, 0, 0))
    record = Record(game, (Player("Ann"), *BOTS), marks, open_hands=True)
    with Database(tmp_path) as database:
        database.add(record)
        replace_records(database, json.dumps(json.loads(encode(record)), indent=1))
        (listed,) = database.history()
    assert (listed.had_hints, listed.had_undo, listed.open_hands) == (True, True, True)


def test_a_damaged_game_is_listed_but_is_not_resumed_for_its_occasion(tmp_path):
    occasion = Occasion("daily", "2026-12-25")
    record = Record(Game.start(Rules(), 1), (Player("Ann"), *BOTS), occasion=occasion)
    with Database(tmp_path) as database:
        database.add(record)
        assert len(database.played_for(occasion)) == 1
        replace_records(database, encode(record).decode().replace("[", "", 1))
        assert len(database.history()) == 1
        assert database.played_for(occasion) == []


def replace_records(database, text):
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute("UPDATE games SET record = ?", (text,))
