"""A damaged database is moved aside, and whatever can be read goes into a new one."""

import itertools
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec

from game.storage import pages, schema
from game.storage.pages import Row

GAME_COLUMNS = 11
RECENCY = 3  # its place among them


def recover(path: Path) -> str:
    """Leave a sound database at `path`, and return what to tell the player."""
    games, settings = _readable(path)
    # Made first and moved in last, so that a kill or a full disk only means trying again.
    draft = _draft(path)
    for part in _parts(draft):
        part.unlink(missing_ok=True)
    with closing(schema.connect(draft)) as connection:
        _fill(connection, games, settings)
        (count,) = connection.execute("SELECT count(*) FROM games").fetchone()
    kept = _set_aside(path)
    draft.replace(path)
    found = {0: "No game was", 1: "One game was"}.get(count, f"{count:,} games were")
    return f"The saved games were damaged. {found} recovered, and the old file is kept as {kept}"


def finish_recovering(path: Path) -> None:
    """If the last try set the old file aside and then stopped, its new file is whole."""
    if not path.exists() and _draft(path).exists():
        _draft(path).replace(path)


def salvaged(path: Path) -> sqlite3.Connection:
    """A copy in memory, for when SQLite cannot read the file and nothing can be written."""
    readable, connection = _readable(path), schema.empty_in_memory()
    _fill(connection, *readable)
    return connection


def _readable(path: Path) -> tuple[dict[int, Row], list[Row]]:
    games: dict[int, Row] = {}
    settings: list[Row] = []
    for row_id, row in pages.rows(path):
        if not (row and _is_json(row[-1])):
            continue
        if len(row) == 2 and isinstance(row[0], str):
            settings.append(row)
        elif len(row) == GAME_COLUMNS:
            # A freed page may hold an older copy.
            games[row_id] = max(games.get(row_id, row), row, key=_recency)
    return games, settings


def _recency(row: Row) -> int:
    return recency if isinstance(recency := row[RECENCY], int) else 0


def _is_json(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(msgspec.json.decode(value, type=msgspec.Raw))
    except (msgspec.DecodeError, RecursionError):
        return False


def _fill(connection: sqlite3.Connection, games: dict[int, Row], settings: list[Row]) -> None:
    places = ", ".join("?" * GAME_COLUMNS)
    # Numbered afresh, since a spoiled recency could clash with another's.
    in_order = enumerate(sorted(games.items(), key=lambda game: _recency(game[1])), 1)
    rows = ([game_id, *row[1:RECENCY], n, *row[RECENCY + 1 :]] for n, (game_id, row) in in_order)
    with schema.transaction(connection):
        connection.executemany(f"INSERT OR IGNORE INTO games VALUES ({places})", rows)
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", settings)


def _draft(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-recovering")


def _parts(path: Path) -> list[Path]:
    return [Path(f"{path}{ending}") for ending in ("-wal", "-shm", "")]


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-unreadable-{n}") for n in itertools.count(1))
    kept = next(name for name in names if not any(map(Path.exists, _parts(name))))
    for part, place in zip(_parts(path), _parts(kept), strict=True):
        if part.exists():
            part.rename(place)
    return kept
