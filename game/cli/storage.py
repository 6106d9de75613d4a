"""Opening the saved games for a command, and saying what went wrong with them."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli import terminal
from game.paths import data_folder
from game.storage.database import Database, StoreError


@contextmanager
def open_to_read() -> Iterator[Database]:
    """Works in a folder that cannot be written, too."""
    with Database(data_folder(), memory_fallback=True) as database:
        if database.is_unreadable:
            raise StoreError(database.failure)
        try:
            yield database
        finally:
            if database.notice:
                terminal.warn(database.notice)


@contextmanager
def open_to_play() -> Iterator[Database]:
    """The window reports trouble as it happens. Any that remains at the end is printed here."""
    with Database(data_folder(), memory_fallback=True) as database:
        yield database
    if database.notice:
        terminal.warn(database.notice)
    if database.is_behind:
        raise StoreError(database.failure)
    if database.failure:
        terminal.warn(database.failure)
