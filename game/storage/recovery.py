"""Surviving damage: the file is moved aside, and what is left of it and the backups fill a new one.

The caller sees to it that no other process opens the file meanwhile.
"""

import itertools
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from game.storage import backup_folder, salvage, schema, write_ahead_log
from game.storage.raw_file import Row
from game.storage.salvage import GAME_COLUMNS, MOVES, RECENCY, UPDATED, Remains, Table
from game.text import backup_words


def recover(path: Path) -> str:
    """Leave a sound database at `path`, and return what to tell the player."""
    found, outcome = _gather(path)
    # The new file is finished before the old one moves, so a kill or a full disk loses nothing.
    kept = _free_name(path, "unreadable")
    opening = "The saved games were " + ("damaged." if path.exists() else "missing.")
    ending = f" The old file is kept as {kept}" if path.exists() else ""
    with replacing(path, kept) as draft, closing(schema.connect(draft)) as connection:
        _fill(connection, found)
    return f"{opening} {outcome}{ending}"


def recover_in_memory(path: Path) -> tuple[sqlite3.Connection, str]:
    """For when SQLite cannot read the file, and no new one can be written."""
    (found, outcome), connection = _gather(path), schema.empty_in_memory()
    _fill(connection, found)
    return connection, f"The saved games are damaged. {outcome}"


def create(path: Path) -> str:
    """Make a missing file: an empty one, unless there are signs that it had games."""
    if backup_folder.listed(path.parent) or any(write_ahead_log.commits(path)):
        return recover(path)
    with replacing(path) as draft:
        schema.connect(draft).close()
    return ""


def set_aside_foreign_log(path: Path) -> str:
    if not write_ahead_log.is_foreign(path):
        return ""
    (log, index), kept = write_ahead_log.side_files(path), _free_name(path, "leftover")
    index.unlink(missing_ok=True)
    log.rename(write_ahead_log.side_files(kept)[0])
    return (
        "The saved games have been replaced by a copy, and are as that copy has them."
        " Later games may be in the backups."
    )


@contextmanager
def replacing(path: Path, old_name: Path | None = None) -> Iterator[Path]:
    """Yields a draft to write. The file never exists half made, so an empty one is damage."""
    draft = path.with_stem(f"{path.stem}-new")
    for file in _with_side_files(draft):
        file.unlink(missing_ok=True)
    yield draft
    draft.replace(_finished_draft(path))
    for file, place in zip(_with_side_files(path), _with_side_files(old_name or path), strict=True):
        if file != place and file.exists():
            file.rename(place)
    _finished_draft(path).replace(path)


def finish_interrupted(path: Path) -> None:
    """A recovery that stopped just before its last step left a whole new file."""
    if not path.exists() and _finished_draft(path).exists():
        _finished_draft(path).replace(path)


def _gather(path: Path) -> tuple[Remains, str]:
    """All that the file and the backups still hold, and the outcome in words."""
    found = salvage.remains_of(path)
    games, settings = found.games, found.settings
    taken: dict[date, int] = {}
    needs_a_backup = True  # the newest sound one is always read
    for backup in backup_folder.listed(path.parent):
        if not (needs_a_backup or games.lost or settings.lost):
            break
        backed_up = salvage.read_by_sql(backup.path)
        _add_missing(settings, backed_up.settings)
        if count := _add_missing(games, backed_up.games) + _repair(games, backed_up.games):
            taken[backup.made.date()] = taken.get(backup.made.date(), 0) + count
        needs_a_backup = backed_up.games.lost != 0
    return found, backup_words.recovered(len(games.rows), taken, games.lost, settings.lost)


def _add_missing(table: Table, backed_up: Table) -> int:
    """Returns how many. A row that the table does not list was deleted on purpose."""
    wanted = backed_up.rows.keys() - table.rows.keys()
    if table.listed is not None:
        wanted &= table.listed
    table.rows |= {key: backed_up.rows[key] for key in wanted}
    return len(wanted)


def _repair(games: Table, backed_up: Table) -> int:
    """A record that changed though its game was not played on is damaged. Returns how many."""

    def state(row: Row) -> object:
        return row[UPDATED], row[MOVES], len(str(row[-1]))

    changed = [
        (row, old)
        for game_id, row in games.rows.items()
        if (old := backed_up.rows.get(game_id)) and state(row) == state(old) and row[-1] != old[-1]
    ]
    for row, old in changed:
        row[-1] = old[-1]
    return len(changed)


def _fill(connection: sqlite3.Connection, found: Remains) -> None:
    places = ", ".join("?" * GAME_COLUMNS)
    # Numbered afresh, since a damaged recency could clash with another's.
    in_order = sorted(found.games.rows.items(), key=lambda game: salvage.recency(game[1]))
    rows = (
        [game_id, *row[1:RECENCY], n, *row[RECENCY + 1 :]]
        for n, (game_id, row) in enumerate(in_order, 1)
    )
    # A lost game's id is not used again, so that a backup's game is never taken for another.
    # An impossibly high one comes from damage.
    ids = [n for n in found.games.listed or () if isinstance(n, int) and n < schema.LAST_FILE_ID]
    with schema.transaction(connection):
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (max([0, *ids]),))
        connection.executemany(f"INSERT INTO games VALUES ({places})", map(_without_gaps, rows))
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", found.settings.rows.values())


def _without_gaps(row: Row) -> Row:
    """A damaged column may be empty. Lists then read the game from its record."""
    return ["" if value is None and n != salvage.WINNER else value for n, value in enumerate(row)]


def _finished_draft(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-recovering")


def _with_side_files(path: Path) -> list[Path]:
    return [*write_ahead_log.side_files(path), path]


def _free_name(path: Path, word: str) -> Path:
    names = (path.with_stem(f"{path.stem}-{word}-{n}") for n in itertools.count(1))
    return next(name for name in names if not any(map(Path.exists, _with_side_files(name))))
