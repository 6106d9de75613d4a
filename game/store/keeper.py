"""The database for a table, where play goes on even if the file cannot be written."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.store import record_format, schema, writes
from game.store.database import Database
from game.store.errors import MovedOn, StoreError
from game.store.record import Record
from game.store.recovery import salvaged
from game.store.summary import columns

T = TypeVar("T")

WAIT_SECONDS = 2.0  # a frame is held up meanwhile


class Keeper(Database):
    """When a write fails it carries on in a copy in memory, and `retry` catches the file up."""

    _wait = WAIT_SECONDS

    def __init__(self, folder: Path) -> None:
        self._stand_in: sqlite3.Connection | None = None
        self.is_blind = False  # the file could not even be read, so the copy began empty
        # What has changed in the copy, each with what the file held before.
        self._games: dict[int, str | None] = {}
        self._settings: dict[str, str | None] = {}
        self._new_ids: dict[int, int] = {}  # for games whose id another window took meanwhile
        try:
            super().__init__(folder)
        except StoreError as error:
            self._fall_back(error)

    @property
    def is_behind(self) -> bool:
        return bool(self._games)

    def close(self) -> None:
        self.retry()
        super().close()
        if self._stand_in:
            self._stand_in.close()

    def add(self, record: Record) -> int:
        game_id = super().add(record)
        self._new_ids.pop(game_id, None)
        if self._stand_in:
            self._games[game_id] = None
        return game_id

    def save(self, game_id: int, record: Record) -> None:
        super().save(self._new_ids.get(game_id, game_id), record)

    def load(self, game_id: int) -> Record:
        self._new_ids.pop(game_id, None)
        return super().load(game_id)

    def retry(self) -> None:
        stand_in, self._stand_in = self._stand_in, None
        if stand_in is None:
            return
        self._wait = 0
        try:
            ids = super()._write("save the game", lambda link: self._carry_over(stand_in, link))
        except StoreError:
            self._stand_in = stand_in
            return
        finally:
            self._wait = WAIT_SECONDS
            self._disconnect()
        stand_in.close()
        self._last_seen |= {new: self._last_seen[old] for old, new in ids.items()}
        self._new_ids |= ids
        self._games, self._settings, self.failure, self.is_blind = {}, {}, "", False
        self.notice = self.notice or "Saving works again, and has caught up."

    def _write(
        self,
        action: str,
        work: Callable[[sqlite3.Connection], T],
        game_id: int | None = None,
        setting: str | None = None,
    ) -> T:
        if self._stand_in is None:
            try:
                return super()._write(action, work)
            except StoreError as error:
                if isinstance(error, MovedOn):
                    raise
                self._fall_back(error)
        copy = self._connected()
        if game_id is not None:
            self._games.setdefault(game_id, writes.stored_text(copy, game_id))
        if setting is not None:
            self._settings.setdefault(setting, writes.setting_text(copy, setting))
        return super()._write(action, work)

    def _connected(self) -> sqlite3.Connection:
        return self._stand_in or super()._connected()

    def _fall_back(self, error: StoreError) -> None:
        logging.getLogger(__name__).warning("saving failed: %s", error)
        with suppress(OSError, StoreError):
            try:
                self._stand_in = schema.copy_in_memory(self.path)
            except (sqlite3.Error, UnicodeError):
                self._stand_in = salvaged(self.path)
        self.is_blind = self._stand_in is None
        self._stand_in = self._stand_in or schema.empty_in_memory()
        self._disconnect()
        self.failure = str(error)

    def _carry_over(self, copy: sqlite3.Connection, file: sqlite3.Connection) -> dict[int, int]:
        """Never overwrites what another window has written. Returns the ids that had to change."""
        # With nothing to carry over, this still finds out whether the file can be written.
        file.execute(f"PRAGMA user_version = {schema.VERSION}")
        for key, before in self._settings.items():
            if writes.setting_text(file, key) == before and (now := writes.setting_text(copy, key)):
                writes.put_setting(file, key, now)
        ids = {}
        for game_id, before in self._games.items():
            text, in_file = writes.stored_text(copy, game_id), writes.stored_text(file, game_id)
            if text == before:
                continue
            if text is None:
                if in_file == before:
                    writes.delete(file, game_id)
                continue
            record = record_format.decode(text.encode())
            if before is not None and in_file == before:
                writes.update(file, game_id, None, columns(record), record)
                writes.tally(file, game_id, record)
            elif (new := writes.insert(file, columns(record), record)) != game_id:
                ids[game_id] = new
        return ids
