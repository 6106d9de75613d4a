"""The results that friends have sent, kept by the seed of their deals."""

from contextlib import suppress

import msgspec

from game.engine.errors import EuchreError
from game.records.challenge import code
from game.records.challenge.challenge import Challenge
from game.records.code_letters import CodeError
from game.records.errors import StoreError
from game.records.record import Record
from game.records.seating import clean_name
from game.storage.database import Database

KEY = "challenges:{seed}"
NAME_KEY = "challenge_name"
VERSION = 1
MOST_KEPT = 20  # for one seed


class _Stored(msgspec.Struct):
    version: int = VERSION
    codes: list[str] = []  # the newest first


def keep(database: Database, text: str) -> None:
    """Keep the code of a friend's result."""
    seed = code.read(text).game.seed
    stored = _stored(database, seed)
    if stored.version != VERSION:
        raise StoreError("a newer version has kept results for these cards: update Euchre Table")
    codes = list(dict.fromkeys([text, *stored.codes]))[:MOST_KEPT]
    database.put_setting(KEY.format(seed=seed), _Stored(codes=codes))


def friends_results(database: Database, record: Record) -> list[Challenge]:
    """Those that were played on this game's cards from one of its people's seats, newest first."""
    occasion, found = record.occasion, []
    own = [occasion.key] if occasion and occasion.kind == "challenge" else []
    for text in dict.fromkeys([*_stored(database, record.game.seed).codes, *own]):
        with suppress(CodeError):
            found.append(code.read(text))
    return [challenge for challenge in found if challenge.is_met_by(record)]


def last_name(database: Database) -> str:
    """What someone who is just "You" at the table last put on a message."""
    name = database.setting(NAME_KEY)
    try:
        return clean_name(name) if isinstance(name, str) else ""
    except EuchreError:
        return ""


def keep_name(database: Database, name: str) -> None:
    database.put_setting(NAME_KEY, name)


def _stored(database: Database, seed: int) -> _Stored:
    try:
        return msgspec.convert(database.setting(KEY.format(seed=seed)), _Stored)
    except msgspec.ValidationError:
        return _Stored()
