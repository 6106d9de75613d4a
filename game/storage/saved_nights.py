"""Nights as they are stored: JSON in the settings, one key for each night."""

from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

import msgspec

from game.ai.levels import LEVELS
from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.engine.switches import Value
from game.records.night import HANDS, HandResult, Night, TableId
from game.records.record import Player
from game.records.record_format import stored_switches
from game.storage.database import Database

PREFIX = "night/"

Points = Annotated[int, msgspec.Meta(ge=0, le=99)]
Seat = Annotated[int, msgspec.Meta(ge=0, le=3)]


class _Player(msgspec.Struct, omit_defaults=True):
    name: str
    level: str | None
    character: str | None = None
    portrait: str | None = None


class _Hand(msgspec.Struct, omit_defaults=True):
    points: tuple[Points, Points]
    loner: Seat | None = None


class _Table(msgspec.Struct):
    round: int  # both from 1
    table: int
    hands: Annotated[list[_Hand], msgspec.Meta(min_length=HANDS, max_length=HANDS)]


class _Night(msgspec.Struct):
    version: Literal[1]
    day: date
    rules: dict[str, Value]
    players: list[_Player]
    rounds: int
    seed: int
    results: list[_Table]


def save(database: Database, night: Night) -> None:
    results = [
        _Table(table.round + 1, table.number + 1, [_Hand(*hand) for hand in hands])
        for table, hands in sorted(night.results.items())
    ]
    players = [_Player(p.name, p.level, p.character, p.portrait) for p in night.players]
    stored = _Night(
        1, night.day, stored_switches(night.rules), players, night.rounds, night.seed, results
    )
    database.put_setting(PREFIX + night.key, stored)


def find(database: Database, key: str) -> Night | None:
    """None also for a night that is damaged, or from a newer version. That one stays stored."""
    with suppress(msgspec.ValidationError, EuchreError):
        return _read(key, msgspec.convert(database.setting(PREFIX + key), _Night))
    return None


def keys(database: Database) -> list[str]:
    """The newest first, since a key begins with the time."""
    return [key.removeprefix(PREFIX) for key in reversed(database.setting_keys(PREFIX))]


def nights(database: Database) -> list[Night]:
    """Those that can be read, the newest first."""
    return [night for key in keys(database) if (night := find(database, key))]


def count(database: Database) -> int:
    """With those that cannot be read."""
    return len(keys(database))


def forget(database: Database, key: str) -> None:
    database.put_setting(PREFIX + key, None)


def _read(key: str, stored: _Night) -> Night:
    if any(player.level not in (None, *LEVELS) for player in stored.players):
        raise EuchreError("there is no such level")
    players = tuple(Player(p.name, p.level, p.character, p.portrait) for p in stored.players)
    results = {
        TableId(t.round - 1, t.table - 1): tuple(HandResult(h.points, h.loner) for h in t.hands)
        for t in stored.results
    }
    rules = Rules().with_switches(stored.rules)
    return Night(key, stored.day, rules, players, stored.rounds, stored.seed, results)
