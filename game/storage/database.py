"""Saved games, their statistics and settings, in one SQLite file."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

import msgspec

from game.paths import DATABASE_NAME
from game.records import record_format
from game.records.errors import RecordError, SaveConflict, StoreError
from game.records.record import PRACTICE, Occasion, Record
from game.storage import rows, schema
from game.storage.causes import FAILURES, cause
from game.storage.database_file import DatabaseFile
from game.storage.schema import LAST_FILE_ID
from game.storage.summary import Summary, UnreadableGame, columns, summary, to_json

if TYPE_CHECKING:  # the menu does not wait for these
    from game.stats import dealt, results
    from game.storage.memory_copy import MemoryCopy

__all__ = ["Database", "StoreError", "Summary", "UnreadableGame"]

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
Only = Literal["all", "unfinished", "finished", "practice"]

# How long to wait for another process's write. A window's frame is held up meanwhile.
WAIT_SECONDS, FALLBACK_WAIT_SECONDS = 5.0, 2.0
# Worded as in the schema, so that SQLite uses its indexes. Games of bots are only under "all".
# A practice game is only under "practice" until it is finished.
UNFINISHED = "winner IS NULL AND has_person"
IS_PRACTICE = f"""instr(record, '"occasion":{{"kind":"{PRACTICE.kind}"')"""
CONDITIONS: dict[Only, str] = {
    "all": f"id NOT IN (SELECT id FROM games WHERE {UNFINISHED} AND {IS_PRACTICE})",
    "unfinished": f"{UNFINISHED} AND NOT {IS_PRACTICE}",
    "practice": f"{UNFINISHED} AND {IS_PRACTICE}",
    "finished": "winner IS NOT NULL AND has_person",
}
SAVING_AGAIN = "Saving works again, and has caught up."
SETTING_LOST = "Saving works again, but a setting that you changed meanwhile could not be kept."


class Database:
    """Every failure is a `StoreError`. Use it from the thread that opened it.

    With `memory_fallback`, a file that cannot be written is not an error: changes go to a copy
    in memory, `failure` says why, and `retry` writes them to the file once that is possible.
    """

    def __init__(self, folder: Path, *, memory_fallback: bool = False) -> None:
        self.path = folder / DATABASE_NAME
        self.notice = ""  # something that the player should be told once
        self.failure = ""
        self._memory_fallback = memory_fallback
        self._file = self._open_file(FALLBACK_WAIT_SECONDS if memory_fallback else WAIT_SECONDS)
        self._copy: MemoryCopy | None = None
        self._new_ids: dict[int, int] = {}  # games that got another id when the copy was written
        self._hashes: dict[int, int] = {}  # of each record, as we last read or wrote it
        try:
            self._run("open the saved games", lambda db: None)
        except StoreError as error:
            self._fall_back(error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.retry()
        self._file.close()
        if self._copy:
            self._copy.connection.close()

    # Games

    def add(self, record: Record) -> int:
        """Store a new game, and return its id."""
        row = columns(record)
        game_id = self._write("save the game", lambda db: rows.insert_game(db, row, record))
        self._hashes[game_id] = hash(row["record"])
        self._new_ids.pop(game_id, None)
        if self._copy:
            self._copy.changed_games[game_id] = None
        return game_id

    def save(self, game_id: int, record: Record) -> None:
        """Replace a stored game. Raises `SaveConflict` if another window has changed it."""
        game_id, row = self._new_ids.get(game_id, game_id), columns(record)

        def update(db: sqlite3.Connection) -> None:
            if self._copy:
                self._copy.will_change_game(game_id)
            rows.update_game(db, game_id, row, record, self._hashes.get(game_id))

        self._write("save the game", update)
        self._hashes[game_id] = hash(row["record"])

    def load(self, game_id: int) -> Record:
        if game_id <= LAST_FILE_ID:
            # After a conflict our copy got a new id. Loading the old id asks for the file's game.
            self._new_ids.pop(game_id, None)
        game_id = self._new_ids.get(game_id, game_id)
        text = self._run(f"read game {game_id}", lambda db: rows.record_text(db, game_id))
        if text is None:
            raise StoreError(f"there is no game {game_id}")
        self._hashes[game_id] = hash(text)
        try:
            return record_format.decode(text.encode())
        except RecordError as error:
            raise RecordError(f"game {game_id} cannot be read: {error}") from None

    def delete(self, game_id: int) -> None:
        if game_id > LAST_FILE_ID:
            game_id = self._new_ids.get(game_id, game_id)

        def delete(db: sqlite3.Connection) -> None:
            if self._copy:
                self._copy.will_change_game(game_id)
            rows.delete_game(db, game_id)

        self._write(f"delete game {game_id}", delete)

    # Lists of games. Only `entries` and `every_game` include those that cannot be read.

    def history(self) -> list[Summary]:
        """Every game, the last one started first."""
        return _readable(self.every_game())

    def every_game(self) -> list[Summary | UnreadableGame]:
        return self._summaries("ORDER BY id DESC")

    def entries(self, only: Only, offset: int, limit: int) -> list[Summary | UnreadableGame]:
        """A range of the games, the last one played first."""
        clauses = f"WHERE {CONDITIONS[only]} ORDER BY recency DESC LIMIT ? OFFSET ?"
        return self._summaries(clauses, limit, offset)

    def page(self, only: Only, offset: int, limit: int) -> list[Summary]:
        return _readable(self.entries(only, offset, limit))

    def look_up(self, game_ids: Sequence[int]) -> list[Summary]:
        clauses = f"WHERE id IN ({', '.join('?' * len(game_ids))})"
        return _readable(self._summaries(clauses, *game_ids))

    def played_for(self, occasion: Occasion) -> list[Summary]:
        """The games of one occasion, the first one started first."""
        written = f'"occasion":{to_json(occasion)}'
        return [game for game in self._containing(written) if game.occasion == occasion]

    def dealt_from(self, seed: int) -> list[Summary]:
        """The games with this seed, the first one started first."""
        return self._containing(f'"seed":{seed},')

    def players_with_characters(self) -> dict[int, str]:
        """The players, as JSON, of each finished game that had a character in it."""
        query = (
            "SELECT id, CAST(players AS TEXT) FROM games"
            " WHERE winner IS NOT NULL AND instr(players, ?)"
        )
        return dict(self._select("read the statistics", query, '"character":"'))

    def count(self, only: Only) -> int:
        query = f"SELECT count(*) FROM games WHERE {CONDITIONS[only]}"
        return int(self._select("count the saved games", query)[0][0])

    # Statistics

    def stats(
        self, kind: str, type: type[T], *, latest: int = -1, games: Sequence[int] | None = None
    ) -> dict[int, T]:
        """By game, the oldest first: all, so many of the `latest`, or those of some `games`.

        A value that cannot be read is left out.
        """
        among = "" if games is None else f"AND game IN ({', '.join('?' * len(games))})"
        query = (
            f"SELECT game, CAST(value AS BLOB) FROM tallies WHERE kind = ? {among}"
            " ORDER BY game DESC LIMIT ?"
        )
        stored = self._select("read the statistics", query, kind, *games or (), latest)
        decoder, found = msgspec.json.Decoder(type), {}
        for game_id, value in reversed(stored):
            try:  # noqa: SIM105  (quicker than suppress, over thousands)
                found[game_id] = decoder.decode(value)
            except (ValueError, msgspec.DecodeError):
                pass
        return found

    def results(self) -> "dict[int, results.GameResult]":
        """Until a game from version 0.1 is recounted, its old tally stands in, with no defence."""
        from game.stats import results

        found = self.stats(results.KIND, results.GameResult)
        if older := self.games_without(results.KIND):
            first = self.stats(results.FIRST_KIND, results.GameResult)
            found |= {game_id: first[game_id] for game_id in older if game_id in first}
        return dict(sorted(found.items())) if older else found

    def cards_dealt(self) -> "dict[int, dealt.Deals]":
        from game.stats import dealt

        return self.stats(dealt.KIND, dealt.Deals)

    def put_stats(self, kind: str, game_id: int, value: object) -> None:
        self._write("save the statistics", lambda db: rows.put_stats(db, kind, game_id, value))

    def games_without(self, kind: str) -> list[int]:
        """Those that lack this kind of statistics, the newest first."""
        query = (
            "SELECT id FROM games WHERE id NOT IN (SELECT game FROM tallies WHERE kind = ?)"
            " ORDER BY id DESC"
        )
        return [game_id for (game_id,) in self._select("read the statistics", query, kind)]

    def record_texts(self, games: Sequence[int]) -> dict[int, str]:
        return self._run(
            "read the saved games", lambda db: {n: rows.record_text(db, n) or "" for n in games}
        )

    def add_stats(self, tallies: list[rows.Tally]) -> None:
        self._write("save the statistics", lambda db: rows.add_stats(db, tallies))

    # Settings

    def setting(self, key: str) -> object | None:
        """A value stored by `put_setting`, or None if there is none."""
        text = self._run(f"read the setting {key}", lambda db: rows.setting_text(db, key))
        try:
            return None if text is None else msgspec.json.decode(text)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise StoreError(f"cannot read the setting {key} ({self.path}): {error}") from None

    def setting_keys(self, prefix: str) -> list[str]:
        """In order, without those that have been set to None."""
        query = "SELECT key FROM settings WHERE instr(key, ?) = 1 AND value != 'null' ORDER BY key"
        return [str(key) for (key,) in self._select("list the settings", query, prefix)]

    def put_setting(self, key: str, value: object) -> None:
        """Store any JSON value."""

        def put(db: sqlite3.Connection) -> None:
            if self._copy:
                self._copy.will_change_setting(key)
            rows.put_setting(db, key, to_json(value))

        self._write(f"save the setting {key}", put)

    # Backups

    def reader(self) -> sqlite3.Connection:
        """A connection of its own to all that is stored, for any thread to read and close."""

        def connect(db: sqlite3.Connection) -> sqlite3.Connection:
            return schema.duplicate(db) if self._copy else schema.open_to_read(self.path)

        return self._run("read the saved games", connect)

    def note_damage(self) -> None:
        """Have the file recovered at its next use. Any thread may call it."""
        self._file.is_damaged = True

    # The copy in memory

    @property
    def is_behind(self) -> bool:
        """Whether some game would be lost if the program ended now."""
        return bool(self._copy and self._copy.changed_games)

    @property
    def is_unreadable(self) -> bool:
        """Whether the file could not even be read, so that its games are missing here."""
        return bool(self._copy and self._copy.began_empty)

    def retry(self) -> None:
        """Try, without waiting, to write the changes that are only in memory."""
        if (copy := self._copy) is None:
            return

        def write_back(db: sqlite3.Connection) -> tuple[bool, dict[int, int]]:
            with schema.transaction(db):
                # With no changes to write, this still finds out whether the file can be written.
                db.execute(f"PRAGMA user_version = {schema.VERSION}")
                return copy.write_settings(db), copy.write_games(db)

        file = self._open_file(wait=0)
        try:
            settings_kept, ids = file.run(write_back)
        except (StoreError, *FAILURES):
            return
        finally:
            file.close()
        copy.connection.close()
        self._copy, self.failure = None, ""
        self._hashes |= {new: self._hashes[old] for old, new in ids.items()}
        self._new_ids = {old: ids.get(new, new) for old, new in self._new_ids.items()} | ids
        self.notice = self.notice or (SAVING_AGAIN if settings_kept else SETTING_LOST)

    def _fall_back(self, error: StoreError) -> None:
        if self._copy or not self._memory_fallback or isinstance(error, SaveConflict):
            raise error
        logging.getLogger(__name__).warning("saving failed: %r", error)
        from game.storage.memory_copy import MemoryCopy

        self._copy = MemoryCopy(self.path, max(self._hashes, default=0))
        self._file.close()
        self.failure, self.notice = str(error), self.notice or self._copy.notice

    # Running SQL

    def _open_file(self, wait: float) -> DatabaseFile:
        return DatabaseFile(self.path, wait, lambda notice: setattr(self, "notice", notice))

    def _summaries(self, clauses: str, *parameters: object) -> list[Summary | UnreadableGame]:
        def read(db: sqlite3.Connection) -> list[Summary | UnreadableGame]:
            cursor = db.execute(f"SELECT * FROM games {clauses}", parameters)
            names = [column[0] for column in cursor.description]
            return [summary(dict(zip(names, row, strict=True))) for row in cursor]

        return self._run("list the saved games", read)

    def _containing(self, text: str) -> list[Summary]:
        """Searching the records as text is much quicker than parsing each one's JSON."""
        return _readable(self._summaries("WHERE instr(record, ?) ORDER BY id", text))

    def _select(self, action: str, query: str, *parameters: object) -> list[Any]:
        return self._run(action, lambda db: db.execute(query, parameters).fetchall())

    def _write(self, action: str, work: Work[T]) -> T:
        def in_transaction(db: sqlite3.Connection) -> T:
            with schema.transaction(db):
                return work(db)

        try:
            return self._run(action, in_transaction)
        except StoreError as error:
            self._fall_back(error)
        return self._run(action, in_transaction)

    def _run(self, action: str, work: Work[T]) -> T:
        """`action` completes the error message "cannot ..."."""
        try:
            return work(self._copy.connection) if self._copy else self._file.run(work)
        except FAILURES as error:
            reason = cause(error, self.path.parent)
            raise StoreError(f"cannot {action} ({self.path}): {reason}") from error


def _readable(games: list[Summary | UnreadableGame]) -> list[Summary]:
    return [game for game in games if isinstance(game, Summary)]
