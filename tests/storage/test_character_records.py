from dataclasses import replace

from game.engine.game import Game
from game.records.record import Player
from game.storage.character_records import character_records
from game.storage.database import Database
from tests.support.tours.characters import finished

WALT, NORA = map(Player.of_character, ("walt", "nora"))


def test_games_are_counted_with_and_against_each_character(tmp_path):
    ann, plain_edie = Player("Ann"), Player("Edie", "steady")
    record = finished((ann, WALT, NORA, plain_edie))
    won = record.game.winner == 0
    three = finished((ann, WALT, NORA))
    with Database(tmp_path) as database:
        database.add(record)
        database.add(replace(record, players=(WALT, Player("ANN"), plain_edie, NORA)))
        database.add(replace(record, game=Game(record.game.seed, record.game.hands[:1])))
        database.add(replace(record, players=(Player("Bob"), *record.players[1:])))
        records = character_records(database, "ann")
        assert set(records) == {"walt", "nora"}
        assert records["nora"].as_partner == records["walt"].as_opponent == {True: 1, False: 1}
        assert not records["nora"].as_opponent and not records["walt"].as_partner
        assert character_records(database, "Bob")["nora"].as_partner == {won: 1}
        database.add(three)
        assert character_records(database, "Ann")["nora"].as_opponent == {three.game.winner == 0: 1}
