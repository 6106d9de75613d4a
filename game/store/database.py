"""Saved games and settings, in one SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import msgspec

from game.engine import Rules
from game.engine.rules import Value
from game.engine.scoring import Score
from game.store import record_format, schema
from game.store.errors import RecordError, StoreError, cause
from game.store.record import Player, Record

__all__ = ["Database", "StoreError", "Summary"]

FILE_NAME = "euchre.db"
NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


@dataclass(frozen=True, slots=True)
class Summary:
    """A stored game, as a list shows it."""

    id: int
    winner: int | None  # a side
    score: Score
    moves: int
    players: tuple[Player, ...]
    rules: Rules
    started: datetime  # both in UTC
    updated: datetime

    @property
    def finished(self) -> bool:
        return self.winner is not None


class Database:
    """Every failure is a `StoreError`. Use it from the thread that opened it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._last_seen: dict[int, object] = {}  # each game's record, as we last read or wrote it
        with self._trying("open the saved games"):
            self._connection, kept = schema.connect(self.path)
        # Something that the player should be told once; usually empty.
        self.notice: str = (
            f"The saved games could not be read. The old file is kept as {kept}" if kept else ""
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with self._trying("close the saved games"):
            self._connection.close()

    def add(self, record: Record) -> int:
        """Store a new game, and return its id."""
        columns = _columns(record)
        columns["started"] = columns["updated"]
        names, places = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        with self._trying("save the game"):
            cursor = self._connection.execute(
                f"INSERT INTO games (recency, {names}) VALUES ({NEXT_RECENCY}, {places})", columns
            )
        assert cursor.lastrowid is not None
        self._last_seen[cursor.lastrowid] = columns["record"]
        return cursor.lastrowid

    def save(self, game_id: int, record: Record) -> None:
        """Replace a stored game in one transaction, unless another window has played on in it."""
        columns = _columns(record)
        changes = ", ".join(f"{name} = :{name}" for name in columns)
        with self._trying("save the game"):
            cursor = self._connection.execute(
                f"UPDATE games SET recency = {NEXT_RECENCY}, {changes}"
                " WHERE id = :id AND record = coalesce(:seen, record)",
                {**columns, "id": _key(game_id), "seen": self._last_seen.get(game_id)},
            )
        if cursor.rowcount == 0 and game_id in self._last_seen:
            raise StoreError("this game has moved on in another window: open it from the menu")
        if cursor.rowcount == 0:
            raise StoreError(f"there is no game {game_id}")
        self._last_seen[game_id] = columns["record"]

    def load(self, game_id: int) -> Record:
        with self._trying(f"read game {game_id}"):
            row = self._connection.execute(
                "SELECT CAST(record AS TEXT) FROM games WHERE id = ?", (_key(game_id),)
            ).fetchone()
        if row is None:
            raise StoreError(f"there is no game {game_id}")
        self._last_seen[game_id] = row[0]
        try:
            return record_format.decode(row[0].encode())
        except RecordError as error:
            raise RecordError(f"game {game_id} cannot be read: {error}") from None

    def history(self) -> list[Summary]:
        """Every game, the last one started first."""
        return self._summaries("ORDER BY id DESC")

    def unfinished(self, limit: int) -> list[Summary]:
        """The games that a person could continue, the last one played first."""
        return self._summaries(
            "WHERE winner IS NULL AND has_person ORDER BY recency DESC LIMIT ?", limit
        )

    def finished(self, limit: int) -> list[Summary]:
        """The games with a person in them that are over, the last one played first."""
        return self._summaries(
            "WHERE winner IS NOT NULL AND has_person ORDER BY recency DESC LIMIT ?", limit
        )

    def setting(self, key: str) -> object | None:
        """A value stored by `put_setting`, or None if there is none."""
        with self._trying(f"read the setting {key}"):
            query = "SELECT value FROM settings WHERE key = ?"
            row = self._connection.execute(query, (key,)).fetchone()
            return None if row is None else msgspec.json.decode(row[0])

    def put_setting(self, key: str, value: object) -> None:
        """Store any JSON value."""
        with self._trying(f"save the setting {key}"):
            self._connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, _json(value)))

    def _summaries(self, clauses: str, *parameters: int) -> list[Summary]:
        columns = "id, winner, score, moves, players, rules, started, updated"
        with self._trying("list the saved games"):
            rows = self._connection.execute(f"SELECT {columns} FROM games {clauses}", parameters)
            return [_summary(*row) for row in rows.fetchall()]

    @contextmanager
    def _trying(self, action: str) -> Iterator[None]:
        try:
            yield
        except StoreError:
            raise
        # A ValueError comes from a column that is not what we wrote there.
        except (sqlite3.Error, OSError, ValueError) as error:
            raise StoreError(f"cannot {action} ({self.path}): {cause(error)}") from error


def _key(game_id: int) -> int | None:
    """SQLite cannot even compare a number beyond 64 bits; NULL matches no game."""
    return game_id if game_id.bit_length() < 64 else None


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _columns(record: Record) -> dict[str, object]:
    game = record.game
    return {
        "record": record_format.encode(record).decode(),
        "updated": datetime.now(UTC).isoformat(timespec="seconds"),
        "winner": game.winner,
        "has_person": any(player.is_person for player in record.players),
        "moves": game.move_count,
        "score": _json(game.score),
        "players": _json(record.players),
        "rules": _json(game.rules.switches),
    }


def _summary(
    game_id: int,
    winner: int | None,
    score: str,
    moves: int,
    players: str,
    rules: str,
    started: str,
    updated: str,
) -> Summary:
    return Summary(
        id=game_id,
        winner=winner,
        score=msgspec.json.decode(score, type=tuple[int, ...]),
        moves=moves,
        players=msgspec.json.decode(players, type=tuple[Player, ...]),
        rules=Rules().with_switches(msgspec.json.decode(rules, type=dict[str, Value])),
        started=datetime.fromisoformat(started),
        updated=datetime.fromisoformat(updated),
    )
