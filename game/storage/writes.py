"""Changes to the tables, and what they replace. The caller holds the transaction."""

import sqlite3
from contextlib import suppress

from game.records import record_format
from game.records.errors import RecordError, SaveConflict
from game.records.record import Record
from game.stats.tallies import TALLIES
from game.storage.summary import to_json

NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


def stored_text(connection: sqlite3.Connection, game_id: int) -> str | None:
    if game_id.bit_length() >= 64:  # SQLite cannot even compare it
        return None
    query = "SELECT CAST(record AS TEXT) FROM games WHERE id = ?"
    row = connection.execute(query, (game_id,)).fetchone()
    return None if row is None else str(row[0])


def setting_text(connection: sqlite3.Connection, key: str) -> str | None:
    query = "SELECT CAST(value AS TEXT) FROM settings WHERE key = ?"
    row = connection.execute(query, (key,)).fetchone()
    return None if row is None else str(row[0])


def insert(connection: sqlite3.Connection, row: dict[str, object], record: Record) -> int:
    names, places = ", ".join(row), ", ".join(f":{name}" for name in row)
    query = f"INSERT INTO games (recency, {names}) VALUES ({NEXT_RECENCY}, {places})"
    game_id = connection.execute(query, row).lastrowid
    assert game_id is not None
    tally(connection, game_id, record)
    return game_id


def skip_ids(connection: sqlite3.Connection, last: int) -> None:
    """New games get ids beyond this one."""
    connection.execute("DELETE FROM sqlite_sequence")
    connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last,))


def update(
    connection: sqlite3.Connection,
    game_id: int,
    seen: int | None,
    row: dict[str, object],
    record: Record,
) -> None:
    text = stored_text(connection, game_id)
    if text is None:
        raise SaveConflict(f"there is no game {game_id}")
    if seen not in (None, hash(text)):
        raise SaveConflict("this game has moved on in another window")
    changes = ", ".join(f"{name} = :{name}" for name in row if name != "started")
    query = f"UPDATE games SET recency = {NEXT_RECENCY}, {changes} WHERE id = :id"
    connection.execute(query, {**row, "id": game_id})
    game, marks = record.game, record.marks
    here = len(game.hands) - 1, len(game.hand.log)
    if game.hand.is_over or (marks and (marks[-1].hand, marks[-1].move) == here):
        tally(connection, game_id, record)


def delete(connection: sqlite3.Connection, game_id: int) -> None:
    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
    connection.execute("DELETE FROM tallies WHERE game = ?", (game_id,))


def put_setting(connection: sqlite3.Connection, key: str, text: str) -> None:
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, text))


def tally(connection: sqlite3.Connection, game_id: int, record: Record | None) -> None:
    for kind, count in TALLIES.items():
        put_tally(connection, kind, game_id, record and count(record))


def tally_stored(connection: sqlite3.Connection, game_id: int) -> None:
    """A game that cannot be read is tallied as nothing, so that it is not tried again."""
    record = None
    with suppress(RecordError):
        record = record_format.decode((stored_text(connection, game_id) or "").encode())
    tally(connection, game_id, record)


def put_tally(connection: sqlite3.Connection, kind: str, game_id: int, value: object) -> None:
    query = "REPLACE INTO tallies SELECT ?, id, ? FROM games WHERE id = ?"
    connection.execute(query, (kind, to_json(value), game_id))
