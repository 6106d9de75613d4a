"""Saved games and settings, in one SQLite file."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

import msgspec

from game.records import record_format
from game.records.errors import RecordError, StoreError, cause
from game.records.record import Record
from game.stats import dealt, results
from game.stats.tallies import TALLIES
from game.storage import schema, writes
from game.storage.recovery import finish_recovering, recover
from game.storage.summary import Summary, UnreadableGame, columns, summary, to_json

__all__ = ["Database", "StoreError", "Summary", "UnreadableGame"]

T = TypeVar("T")
Only = Literal["all", "unfinished", "finished"]

FILE_NAME = "euchre.db"
# Worded as in the schema, so that SQLite uses its indexes. Games of bots are only under "all".
CONDITIONS: dict[Only, str] = {
    "all": "true",
    "unfinished": "winner IS NULL AND has_person",
    "finished": "winner IS NOT NULL AND has_person",
}


class Database:
    """Every failure is a `StoreError`. Use it from the thread that opened it."""

    failure = ""  # why changes are not reaching the file, for a `Keeper`
    _wait: float | None = None  # for another process's write, if not the usual time

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notice = ""  # something that the player should be told once
        self._connection: sqlite3.Connection | None = None
        self._file = 0  # which file the connection has open
        self._last_seen: dict[int, int] = {}  # the hash of a record, as we last read or wrote it
        self._untallied: list[int] = []
        self._run("open the saved games", lambda connection: None)

    @property
    def is_behind(self) -> bool:
        """Whether some game would be lost if the program ended now."""
        return False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._disconnect()

    def retry(self) -> None:
        """Write whatever could not be written before. Only a `Keeper` holds any."""

    def add(self, record: Record) -> int:
        """Store a new game, and return its id."""
        row = columns(record)
        game_id = self._write("save the game", lambda link: writes.insert(link, row, record))
        self._last_seen[game_id] = hash(row["record"])
        return game_id

    def save(self, game_id: int, record: Record) -> None:
        """Replace a stored game, unless another window has played on in it: `SaveConflict`."""
        row, seen = columns(record), self._last_seen.get(game_id)
        self._write(
            "save the game", lambda link: writes.update(link, game_id, seen, row, record), game_id
        )
        self._last_seen[game_id] = hash(row["record"])

    def load(self, game_id: int) -> Record:
        text = self._record_text(game_id)
        self._last_seen[game_id] = hash(text)
        try:
            return record_format.decode(text.encode())
        except RecordError as error:
            raise RecordError(f"game {game_id} cannot be read: {error}") from None

    def delete(self, game_id: int) -> None:
        self._write(f"delete game {game_id}", lambda link: writes.delete(link, game_id), game_id)

    def history(self) -> list[Summary]:
        """Every game, the last one started first."""
        return _readable(self._summaries("ORDER BY id DESC"))

    def page(self, only: Only, offset: int, limit: int) -> list[Summary]:
        """The `entries` that can be read."""
        return _readable(self.entries(only, offset, limit))

    def entries(self, only: Only, offset: int, limit: int) -> list[Summary | UnreadableGame]:
        """Some of the games that `count` counts, the last one played first."""
        clauses = f"WHERE {CONDITIONS[only]} ORDER BY recency DESC LIMIT ? OFFSET ?"
        return self._summaries(clauses, limit, offset)

    def look_up(self, game_ids: Sequence[int]) -> list[Summary]:
        """Those of a few games that can be read."""
        clauses = f"WHERE id IN ({', '.join('?' * len(game_ids))})"
        return _readable(self._summaries(clauses, *game_ids))

    def count(self, only: Only) -> int:
        query = f"SELECT count(*) FROM games WHERE {CONDITIONS[only]}"
        return int(self._rows("count the saved games", query)[0][0])

    def tallies(self, kind: str, type: type[T]) -> dict[int, T]:
        """By game, the oldest first. One that cannot be read is left out."""
        query = "SELECT game, CAST(value AS BLOB) FROM tallies WHERE kind = ? ORDER BY game"
        decoder, found = msgspec.json.Decoder(type), {}
        for game_id, value in self._rows("read the statistics", query, kind):
            try:  # noqa: SIM105  (quicker than suppress, over thousands)
                found[game_id] = decoder.decode(value)
            except (ValueError, msgspec.DecodeError):
                pass
        return found

    def results(self) -> dict[int, results.Result]:
        return self.tallies(results.KIND, results.Result)

    def cards_dealt(self) -> dict[int, dealt.Tally]:
        return self.tallies(dealt.KIND, dealt.Tally)

    def put_tally(self, kind: str, game_id: int, value: object) -> None:
        self._write(
            "save the statistics", lambda link: writes.put_tally(link, kind, game_id, value)
        )

    def untallied(self, kind: str, only: Only = "finished") -> list[int]:
        """The games that lack a tally, the last one played first."""
        query = (
            f"SELECT id FROM games WHERE {CONDITIONS[only]}"
            " AND id NOT IN (SELECT game FROM tallies WHERE kind = ?) ORDER BY recency DESC"
        )
        return [game_id for (game_id,) in self._rows("read the statistics", query, kind)]

    def catch_up(self) -> int:
        """Tally one game from an older or a recovered file, and return how many are left."""
        if not self._untallied:
            self._untallied = sorted({n for kind in TALLIES for n in self.untallied(kind, "all")})
        if self._untallied:
            game_id = self._untallied.pop()
            self._write("save the statistics", lambda link: writes.tally_stored(link, game_id))
        return len(self._untallied)

    def setting(self, key: str) -> object | None:
        """A value stored by `put_setting`, or None if there is none."""
        text = self._run(f"read the setting {key}", lambda link: writes.setting_text(link, key))
        try:
            return None if text is None else msgspec.json.decode(text)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise StoreError(f"cannot read the setting {key} ({self.path}): {error}") from None

    def put_setting(self, key: str, value: object) -> None:
        """Store any JSON value."""
        self._write(
            f"save the setting {key}",
            lambda link: writes.put_setting(link, key, to_json(value)),
            setting=key,
        )

    def _record_text(self, game_id: int) -> str:
        text = self._run(f"read game {game_id}", lambda link: writes.stored_text(link, game_id))
        if text is None:
            raise StoreError(f"there is no game {game_id}")
        return text

    def _summaries(self, clauses: str, *parameters: int) -> list[Summary | UnreadableGame]:
        def read(connection: sqlite3.Connection) -> list[Summary | UnreadableGame]:
            cursor = connection.execute(f"SELECT * FROM games {clauses}", parameters)
            names = [column[0] for column in cursor.description]
            rows = (dict(zip(names, row, strict=True)) for row in cursor)
            return list(map(summary, rows))

        return self._run("list the saved games", read)

    def _rows(self, action: str, query: str, *parameters: object) -> list[Any]:
        return self._run(action, lambda link: link.execute(query, parameters).fetchall())

    def _write(
        self,
        action: str,
        work: Callable[[sqlite3.Connection], T],
        game_id: int | None = None,
        setting: str | None = None,
    ) -> T:
        """One transaction. The last two say what it changes, for a `Keeper` to note."""

        def whole(connection: sqlite3.Connection) -> T:
            with schema.transaction(connection):
                return work(connection)

        return self._run(action, whole)

    def _run(self, action: str, work: Callable[[sqlite3.Connection], T]) -> T:
        """Damage may come to light at any time. The work is then done again on what was saved."""
        try:
            try:
                return work(self._connected())
            except (sqlite3.Error, UnicodeError) as error:
                if not schema.is_damage(error):
                    raise
            self._disconnect()
            self.notice = recover(self.path)
            return work(self._connected())
        except (sqlite3.Error, OSError, UnicodeError) as error:
            raise StoreError(f"cannot {action} ({self.path}): {cause(error)}") from error

    def _connected(self) -> sqlite3.Connection:
        # Another window may have set the file aside. Moves written there would be lost.
        if self._connection is None or self._file != _identity(self.path):
            self._disconnect()
            finish_recovering(self.path)
            self._connection = schema.connect(self.path, self._wait)
            self._file = _identity(self.path)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _readable(games: list[Summary | UnreadableGame]) -> list[Summary]:
    return [game for game in games if isinstance(game, Summary)]


def _identity(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_ino
    return -1
