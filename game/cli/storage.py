"""Opening the saved games for a command, and saying what went wrong with them."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli import terminal
from game.storage.database import Database, StoreError
from game.storage.home import data_folder
from game.storage.keeper import Keeper


@contextmanager
def open_to_read() -> Iterator[Database]:
    """Works in a folder that cannot be written, too."""
    with Keeper(data_folder()) as keeper:
        if keeper.is_blind:
            raise StoreError(keeper.failure)
        try:
            yield keeper
        finally:
            if keeper.notice:
                terminal.warn(keeper.notice)


@contextmanager
def open_to_play() -> Iterator[Database]:
    """The window tells of trouble as it comes. What is still so at the end is said here."""
    with Keeper(data_folder()) as keeper:
        yield keeper
    if keeper.notice:
        terminal.warn(keeper.notice)
    if keeper.is_behind:
        raise StoreError(keeper.failure)
    if keeper.failure:
        terminal.warn(keeper.failure)
