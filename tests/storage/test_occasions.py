import json

from game.engine import Rules
from game.engine.game import Game
from game.records.record import Occasion, Player, Record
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
