"""`euchre backup` and `restore`: all the games, results and settings as one file."""

import os
from dataclasses import astuple
from datetime import datetime
from pathlib import Path

from game import paths
from game.cli import terminal
from game.cli.storage import open_to_read
from game.storage import backup_folder, backups, restoring
from game.storage.database import Database, StoreError
from game.text import backup_words
from game.text.phrases import counted


def back_up(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112  (which never raises)
        path = backup_folder.free_name(path, datetime.now())
    elif os.path.lexists(path):
        raise StoreError(f"{path} already exists: choose another name, or name a folder")
    with open_to_read() as database:
        try:
            games = backups.writer(database, path)()
        finally:
            database.count("all")  # any use recovers the file, if the backup found it damaged
    print(terminal.plain(f"Backed up {counted(games, 'game')} to {path}"))


def restore(path: Path) -> None:
    with Database(paths.data_folder()) as database:
        if database.notice:
            terminal.warn(database.notice)
        restored = restoring.restore(database.path, path)
    print("\n".join(backup_words.restored(*astuple(restored))))
