"""The help that each person wants at the table, kept by their name."""

from contextlib import suppress
from dataclasses import dataclass

import msgspec

from game.records.seating import name_key
from game.storage.database import Database, StoreError


@dataclass(frozen=True)
class Aids:
    ladder: bool = False
    tracker: bool = False
    trick_notes: bool = False
    terms: bool = False
    tutor: bool = False
    terms_seen: tuple[str, ...] = ()


NO_AIDS = Aids()


def _key(name: str) -> str:
    return f"aids/{name_key(name)}"


def load_aids(database: Database, name: str, default: Aids = NO_AIDS) -> Aids:
    with suppress(msgspec.ValidationError, StoreError):
        return msgspec.convert(database.setting(_key(name)), Aids)
    return default


def save_aids(database: Database, name: str, aids: Aids) -> None:
    database.put_setting(_key(name), aids)


def turn_all_on(database: Database, name: str) -> None:
    aids = Aids(ladder=True, tracker=True, trick_notes=True, terms=True, tutor=True)
    save_aids(database, name, aids)
