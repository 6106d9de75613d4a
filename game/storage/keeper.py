"""The database for a table, where play goes on even if the file cannot be written."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.records import record_format
from game.records.errors import SaveConflict, StoreError
from game.records.record import Record
from game.storage import schema, writes
from game.storage.database import Database
from game.storage.recovery import salvaged
from game.storage.summary import columns

T = TypeVar("T")

WAIT_SECONDS = 2.0  # a frame is held up meanwhile
# A game begun in the copy is numbered from here, so that it is never taken for one in the file.
SPARE_IDS = 1_000_000
CAUGHT_UP = "Saving works again, and has caught up."
SETTING_LOST = "Saving works again, but a setting that you changed meanwhile could not be kept."


class Keeper(Database):
    """When a write fails it carries on in a copy in memory, and `retry` catches the file up."""

    _wait = WAIT_SECONDS

    def __init__(self, folder: Path) -> None:
        self._stand_in: sqlite3.Connection | None = None
        self.is_blind = False  # the file could not even be read, so the copy began empty
        # What has changed in the copy, each with what the file held before.
        self._games: dict[int, str | None] = {}
        self._settings: dict[str, str | None] = {}
        self._new_ids: dict[int, int] = {}  # where catching up put the games that it added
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
        super().save(self._current(game_id), record)

    def load(self, game_id: int) -> Record:
        if game_id <= SPARE_IDS:
            self._new_ids.pop(game_id, None)  # it is the other window's game that is asked for
        return super().load(self._current(game_id))

    def delete(self, game_id: int) -> None:
        super().delete(self._current(game_id) if game_id > SPARE_IDS else game_id)

    def retry(self) -> None:
        stand_in, self._stand_in = self._stand_in, None
        if stand_in is None:
            return
        self._wait = 0
        try:
            ids, news = super()._write("save", lambda link: self._carry_over(stand_in, link))
        except BaseException as error:
            self._stand_in = stand_in
            if isinstance(error, StoreError):
                return
            raise
        finally:
            self._wait = WAIT_SECONDS
            self._disconnect()
        stand_in.close()
        self._last_seen |= {new: self._last_seen[old] for old, new in ids.items()}
        self._new_ids = {old: ids.get(new, new) for old, new in self._new_ids.items()} | ids
        self._games, self._settings, self.failure, self.is_blind = {}, {}, "", False
        self.notice = self.notice or news

    def _current(self, game_id: int) -> int:
        return self._new_ids.get(game_id, game_id)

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
                if isinstance(error, SaveConflict):
                    raise
                self._fall_back(error)

        def noted(copy: sqlite3.Connection) -> T:
            if game_id is not None:
                # Put last, so that the games reach the file in the order that they were played.
                self._games[game_id] = self._games.pop(game_id, writes.stored_text(copy, game_id))
            if setting is not None:
                self._settings.setdefault(setting, writes.setting_text(copy, setting))
            return work(copy)

        return super()._write(action, noted)

    def _connected(self) -> sqlite3.Connection:
        return self._stand_in or super()._connected()

    def _fall_back(self, error: StoreError) -> None:
        logging.getLogger(__name__).warning("saving failed: %r", error)
        with suppress(OSError, StoreError):
            try:
                self._stand_in = schema.copy_in_memory(self.path)
            except (sqlite3.Error, UnicodeError):
                self._stand_in = salvaged(self.path)
        self.is_blind = self._stand_in is None
        self._stand_in = self._stand_in or schema.empty_in_memory()
        writes.skip_ids(self._stand_in, max([SPARE_IDS, *self._last_seen]))
        self._disconnect()
        self.failure = str(error)

    def _carry_over(
        self, copy: sqlite3.Connection, file: sqlite3.Connection
    ) -> tuple[dict[int, int], str]:
        """Never overwrites what another window has written. Returns the new ids, and the news."""
        # With nothing to carry over, this still finds out whether the file can be written.
        file.execute(f"PRAGMA user_version = {schema.VERSION}")
        news = CAUGHT_UP
        for key, before in self._settings.items():
            now, in_file = writes.setting_text(copy, key), writes.setting_text(file, key)
            if now and in_file == before:
                writes.put_setting(file, key, now)
            elif now not in (before, in_file):
                news = SETTING_LOST
        return self._carry_games(copy, file), news

    def _carry_games(self, copy: sqlite3.Connection, file: sqlite3.Connection) -> dict[int, int]:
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
