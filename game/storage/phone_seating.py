"""Who is on a phone in a game or a night, kept so that Continue can reopen the table.

It holds the seats' secrets, so it lies in the settings and never in a record.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Literal

import msgspec

from game.records.night import key_of
from game.records.record import Occasion
from game.storage.database import Database, StoreError

PREFIX = "phones/"


class Seating(msgspec.Struct):
    """People go by their seat, or in a night by their number."""

    version: Literal[1]
    phones: dict[int, str]  # each one's secret; empty until it has been used
    stand_ins: list[int] = []  # those for whom a bot plays
    listen: str | None = None  # the address that was asked for, if one was
    address: str = ""  # where the phones were sent
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] | None = None

    @classmethod
    def of(
        cls, phones: Iterable[int], listen: str | None = None, port: int | None = None
    ) -> "Seating":
        return cls(1, dict.fromkeys(phones, ""), listen=listen, port=port)


def night_key(night: str) -> str:
    return f"{PREFIX}night/{night}"


def game_key(game_id: int, occasion: Occasion | None = None) -> str:
    """The games of a night share the night's."""
    return night_key(night) if (night := key_of(occasion)) else f"{PREFIX}game/{game_id}"


def find(database: Database, key: str) -> Seating | None:
    """None also if it is damaged, or from a newer version. Then everyone plays at the laptop."""
    with suppress(msgspec.ValidationError, StoreError):
        return msgspec.convert(database.setting(key), Seating, str_keys=True)
    return None


def save(database: Database, key: str, seating: Seating) -> None:
    database.put_setting(key, seating)


def forget(database: Database, key: str) -> None:
    database.put_setting(key, None)
