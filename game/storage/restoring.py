"""Adding what a backup holds to the saved games. Nothing that is here already is lost."""

import heapq
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from game import paths
from game.records import errors
from game.records.errors import StoreError, UnreadableFile
from game.records.json_input import DATABASE_START
from game.storage import rows, schema
from game.storage.backups import IS_LOCAL
from game.storage.causes import FAILURES, cause
from game.storage.merging import merged_setting
from game.storage.raw_file import Row
from game.storage.salvage import GAME_COLUMNS, RECENCY, STARTED, recency

MAX_BYTES = 1_000_000_000  # some 100,000 games. It is read into memory
NOT_A_BACKUP = "it is not a backup of Euchre Table"


@dataclass
class Restored:
    """Counts of the backup's games, and of the settings that it changed."""

    added: int = 0
    updated: int = 0
    known: int = 0
    settings: int = 0
    damaged: int = 0


class _Deal(msgspec.Struct):
    moves: list[str]


class _Outline(msgspec.Struct):
    """Enough of a record to compare two, with no replay."""

    seed: int
    players: list[Any]
    rules: dict[str, Any]
    deals: list[_Deal]
    marks: list[Any] = []

    def leads_to(self, other: "_Outline") -> bool:
        """Whether the other is this game, at the same point or a later one."""
        ours, theirs = ([move for d in game.deals for move in d.moves] for game in (self, other))
        return (
            (self.seed, self.players, self.rules) == (other.seed, other.players, other.rules)
            and len(self.deals) <= len(other.deals)
            and ours == theirs[: len(ours)]
            and self.marks == other.marks[: len(self.marks)]
        )


def restore(database_path: Path, backup: Path) -> Restored:
    """All of it or none. It has its own connection, so any thread may call it."""
    with closing(_read(backup)) as theirs:
        try:
            with closing(schema.connect(database_path)) as ours, schema.transaction(ours):
                done = _add_games(ours, theirs)
                done.settings = _add_settings(ours, theirs)
                return done
        except FAILURES as error:
            reason = cause(error, database_path.parent)
            raise StoreError(f"cannot save the games ({database_path}): {reason}") from error


def _read(path: Path) -> sqlite3.Connection:
    try:
        if not (reason := _refusal(path)):
            return schema.copy_in_memory(path)
    except schema.NewerFile:
        reason = "it was made by a newer version of the game, so update Euchre Table first"
    except schema.ForeignFile:
        reason = NOT_A_BACKUP
    except (*FAILURES, ValueError) as error:
        reason = "it is damaged or cut short" if schema.is_damage(error) else errors.cause(error)
    raise UnreadableFile(path, reason)


def _refusal(path: Path) -> str:
    size = path.stat().st_size
    if paths.is_database(path):
        return "it is the file that holds your saved games now"
    if not path.is_file():
        return "it is a folder, not a file" if path.is_dir() else NOT_A_BACKUP
    if size > MAX_BYTES:
        return f"it is larger than {MAX_BYTES // 10**9} GB"
    with path.open("rb") as file:
        start = file.read(len(DATABASE_START))
    if start.lstrip().startswith(b"{"):
        return f"{NOT_A_BACKUP}; to see a single game, open its file instead"
    if not size:
        return "it is empty"
    return "" if DATABASE_START.startswith(start) else NOT_A_BACKUP


def _outline(record: object) -> _Outline | None:
    try:
        return msgspec.json.decode(str(record), type=_Outline)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def _add_games(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> Restored:
    """A game is known by when it was started, since ids differ between computers."""
    done, added = Restored(), []
    theirs.execute("CREATE INDEX IF NOT EXISTS by_game ON tallies (game)")
    here: defaultdict[object, dict[int, str]] = defaultdict(dict)
    for game_id, started, record in ours.execute("SELECT id, started, record FROM games"):
        here[started][game_id] = record
    differing = []
    for row in theirs.execute("SELECT * FROM games ORDER BY id"):
        same_start = here[row[STARTED]]
        identical = next((n for n, record in same_start.items() if record == row[-1]), None)
        if identical is None:
            differing.append(row)
        else:
            del same_start[identical]
            done.known += 1
    for row in differing:
        if (outline := _outline(row[-1])) is None:
            done.damaged += 1
            continue
        outlines = {n: _outline(record) for n, record in here[row[STARTED]].items()}
        later = [n for n, own in outlines.items() if own and outline.leads_to(own)]
        earlier = [n for n, own in outlines.items() if own is None or own.leads_to(outline)]
        if later:
            done.known += 1
        elif earlier:
            done.updated += 1
            rows.delete_game(ours, earlier[0])
            added.append((recency(row), _insert(ours, theirs, row, earlier[0])))
        else:
            done.added += 1
            added.append((recency(row), _insert(ours, theirs, row, _free_id(ours, row[0]))))
        if later or earlier:
            del here[row[STARTED]][(later or earlier)[0]]
    _put_in_order(ours, [game_id for _, game_id in sorted(added)])
    return done


def _free_id(ours: sqlite3.Connection, wanted: int) -> int:
    """On a new computer, games keep their numbers."""
    (last,) = ours.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()
    return wanted if last < wanted <= schema.LAST_FILE_ID else int(last) + 1


def _insert(ours: sqlite3.Connection, theirs: sqlite3.Connection, row: Row, game_id: int) -> int:
    places = ", ".join(rows.NEXT_RECENCY if n == RECENCY else "?" for n in range(GAME_COLUMNS))
    values = [game_id, *row[1:RECENCY], *row[RECENCY + 1 : GAME_COLUMNS]]
    ours.execute(f"INSERT INTO games VALUES ({places})", values)
    tallies = theirs.execute("SELECT kind, ?, value FROM tallies WHERE game = ?", (game_id, row[0]))
    ours.executemany("REPLACE INTO tallies VALUES (?, ?, ?)", tallies)
    return game_id


def _put_in_order(ours: sqlite3.Connection, added: list[int]) -> None:
    """Among ours by when they were last played, so that Continue still offers the latest."""
    if not added:
        return
    updated = dict(ours.execute("SELECT id, updated FROM games ORDER BY recency"))
    new = set(added)
    own = [game_id for game_id in updated if game_id not in new]
    in_order = heapq.merge(added, own, key=lambda game_id: str(updated[game_id]))
    query = f"UPDATE games SET recency = {rows.NEXT_RECENCY} WHERE id = ?"
    ours.executemany(query, [(game_id,) for game_id in in_order])


def _add_settings(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> int:
    changed = 0
    query = f"SELECT key, CAST(value AS TEXT) FROM settings WHERE NOT ({IS_LOCAL})"
    for key, text in theirs.execute(query):
        if merged := merged_setting(str(key), rows.setting_text(ours, key), text):
            rows.put_setting(ours, key, merged)
            changed += 1
    return changed
