"""Reading and writing single rows of the tables. The caller holds the transaction."""

from contextlib import suppress
from sqlite3 import Connection

from game.records import record_format
from game.records.errors import GameGone, RecordError, SaveConflict
from game.records.record import Record
from game.storage.summary import to_json

NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
Tally = tuple[str, str, int]  # its kind, its value as JSON, and its game


def record_text(connection: Connection, game_id: int) -> str | None:
    if game_id.bit_length() >= 64:  # too large for SQLite to compare
        return None
    query = "SELECT CAST(record AS TEXT) FROM games WHERE id = ?"
    row = connection.execute(query, (game_id,)).fetchone()
    return None if row is None else str(row[0])


def setting_text(connection: Connection, key: str) -> str | None:
    query = "SELECT CAST(value AS TEXT) FROM settings WHERE key = ?"
    row = connection.execute(query, (key,)).fetchone()
    return None if row is None else str(row[0])


def put_setting(connection: Connection, key: str, text: str) -> None:
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, text))


def insert_game(connection: Connection, row: dict[str, object], record: Record) -> int:
    names, places = ", ".join(row), ", ".join(f":{name}" for name in row)
    query = f"INSERT INTO games (recency, {names}) VALUES ({NEXT_RECENCY}, {places})"
    game_id = connection.execute(query, row).lastrowid
    assert game_id is not None
    update_stats(connection, game_id, record)
    return game_id


def update_game(
    connection: Connection,
    game_id: int,
    row: dict[str, object],
    record: Record,
    expected_hash: int | None = None,
) -> None:
    """Raises `SaveConflict` if the stored record is gone, or is not the one expected."""
    text = record_text(connection, game_id)
    if text is None:
        raise GameGone(f"there is no game {game_id}")
    if expected_hash not in (None, hash(text)):
        raise SaveConflict("this game has moved on in another window")
    changes = ", ".join(f"{name} = :{name}" for name in row if name != "started")
    query = f"UPDATE games SET recency = {NEXT_RECENCY}, {changes} WHERE id = :id"
    connection.execute(query, {**row, "id": game_id})
    # Statistics change only when a hand ends, or with a hint or an undo.
    game, marks = record.game, record.marks
    position = len(game.hands) - 1, len(game.hand.log)
    if game.hand.is_over or (marks and (marks[-1].hand, marks[-1].move) == position):
        update_stats(connection, game_id, record)


def delete_game(connection: Connection, game_id: int) -> None:
    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
    connection.execute("DELETE FROM tallies WHERE game = ?", (game_id,))


def put_stats(connection: Connection, kind: str, game_id: int, value: object) -> None:
    query = "REPLACE INTO tallies SELECT ?, id, ? FROM games WHERE id = ?"
    connection.execute(query, (kind, to_json(value), game_id))


def update_stats(connection: Connection, game_id: int, record: Record) -> None:
    from game.stats.kinds import STATS  # the menu does not wait for them

    for kind, of_game in STATS.items():
        put_stats(connection, kind, game_id, of_game(record))


def stats_of_texts(texts: dict[int, str]) -> list[Tally]:
    """A game that cannot be read gets null statistics, so that it is not tried again."""
    from game.stats.kinds import STATS

    tallies = []
    for game_id, text in texts.items():
        record = None
        with suppress(RecordError):
            record = record_format.decode(text.encode())
        tallies += [(kind, to_json(record and of(record)), game_id) for kind, of in STATS.items()]
    return tallies


def add_stats(connection: Connection, tallies: list[Tally]) -> None:
    """Any that are there already were stored by a later move, and stay."""
    query = "INSERT OR IGNORE INTO tallies SELECT ?, id, ? FROM games WHERE id = ?"
    connection.executemany(query, tallies)
