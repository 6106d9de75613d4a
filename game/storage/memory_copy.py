"""A copy of the database in memory, so that play goes on while the file cannot be written."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from game.records import record_format
from game.records.errors import StoreError
from game.storage import recovery, rows, schema
from game.storage.summary import columns


class MemoryCopy:
    """It remembers what was changed, and later writes only that to the file."""

    def __init__(self, path: Path, last_id_in_use: int) -> None:
        copy, self.notice = _copy_of(path)
        self.began_empty = copy is None
        self.connection = copy or schema.empty_in_memory()
        self.connection.execute("DELETE FROM sqlite_sequence")
        last_id = max(schema.LAST_FILE_ID, last_id_in_use)
        self.connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last_id,))
        # Each changed game and setting, with its text before the change. None if it is new.
        self.changed_games: dict[int, str | None] = {}
        self._changed_settings: dict[str, str | None] = {}

    def will_change_game(self, game_id: int) -> None:
        # Moved to the end, so that games reach the file in the order they were played.
        before = self.changed_games.pop(game_id, rows.record_text(self.connection, game_id))
        self.changed_games[game_id] = before

    def will_change_setting(self, key: str) -> None:
        self._changed_settings.setdefault(key, rows.setting_text(self.connection, key))

    def write_settings(self, file: sqlite3.Connection) -> bool:
        """Whether all were kept. If another window changed the same one, its change stays."""
        all_kept = True
        for key, before in self._changed_settings.items():
            ours, in_file = rows.setting_text(self.connection, key), rows.setting_text(file, key)
            if ours and in_file == before:
                rows.put_setting(file, key, ours)
            elif ours not in (before, in_file):
                all_kept = False
        return all_kept

    def write_games(self, file: sqlite3.Connection) -> dict[int, int]:
        """Returns the file's id for each game that got a new one.

        If another window changed the same game, ours is added as a separate game.
        """
        new_ids = {}
        for game_id, before in self.changed_games.items():
            ours = rows.record_text(self.connection, game_id)
            file_is_unchanged = rows.record_text(file, game_id) == before
            if ours == before:
                continue
            if ours is None:
                if file_is_unchanged:
                    rows.delete_game(file, game_id)
                continue
            record = record_format.decode(ours.encode())
            if before is not None and file_is_unchanged:
                rows.update_game(file, game_id, columns(record), record)
                rows.update_stats(file, game_id, record)
            elif (new_id := rows.insert_game(file, columns(record), record)) != game_id:
                new_ids[game_id] = new_id
        return new_ids


def _copy_of(path: Path) -> tuple[sqlite3.Connection | None, str]:
    """With what to tell the player, if the file was damaged."""
    with suppress(OSError, StoreError):
        try:
            return schema.copy_in_memory(path), ""
        except (sqlite3.Error, UnicodeError) as error:
            copy, notice = recovery.recover_in_memory(path)
            return copy, notice if schema.is_damage(error) else ""
    return None, ""
