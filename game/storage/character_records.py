"""How a person's games have gone with each character, and against each."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec

from game.engine.rules import Rules
from game.records.record import Player
from game.records.seating import same_name
from game.storage.database import Database


@dataclass
class CharacterRecord:
    """Games by outcome: True is a win for the person, False a loss, and "draw" a draw."""

    as_partner: Counter[object] = field(default_factory=Counter)
    as_opponent: Counter[object] = field(default_factory=Counter)


def character_records(database: Database, name: str) -> dict[str, CharacterRecord]:
    """It counts the same games as the statistics do, and replays none."""
    records: defaultdict[str, CharacterRecord] = defaultdict(CharacterRecord)
    players = database.players_with_characters()
    for game_id, result in database.results().items() if players else ():
        for person in result.people:
            if game_id in players and person.finished and same_name(person.name, name):
                for character, is_partner in _characters(players[game_id], person.seat):
                    record = records[character]
                    (record.as_partner if is_partner else record.as_opponent)[person.outcome] += 1
    return dict(records)


@lru_cache(256)
def _characters(players_json: str, person: int) -> list[tuple[str, bool]]:
    """Each character among these players, and whether it partners the person in this seat."""
    with suppress(ValueError, msgspec.DecodeError):  # a damaged column counts for nobody
        players = msgspec.json.decode(players_json, type=tuple[Player, ...])
        partner = Rules(players=len(players)).partner(person)
        return [(p.character, seat == partner) for seat, p in enumerate(players) if p.character]
    return []
