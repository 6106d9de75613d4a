"""A stored game as a list shows it, read from columns so that it needs no replay."""

from datetime import UTC, datetime
from functools import lru_cache

import msgspec

from game.engine import Rules
from game.engine.scoring import Score
from game.engine.switches import Value
from game.records import record_format
from game.records.record import FaceUp, Occasion, Player, Record

# The column `winner` holds a side, this for a draw, or NULL until the game is over.
DRAW = -1


class Summary(msgspec.Struct, frozen=True):
    id: int
    finished: bool
    winner: int | None  # a side; None until the game is finished, and for a draw
    score: Score
    moves: int
    players: tuple[Player, ...]
    rules: Rules
    started: datetime  # both in UTC
    updated: datetime
    had_hints: bool
    had_undo: bool
    occasion: Occasion | None = None
    open_hands: FaceUp = False

    @property
    def is_draw(self) -> bool:
        return self.finished and self.winner is None


class UnreadableGame(msgspec.Struct, frozen=True):
    """A stored game of which neither the columns nor the record can be read."""

    id: int


class _Mark(msgspec.Struct):
    kind: str


class _Details(msgspec.Struct):
    """What a list needs of a record, beyond the columns. Decoding skips the deals."""

    marks: list[_Mark] = []
    open_hands: FaceUp = False
    occasion: Occasion | None = None


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def columns(record: Record) -> dict[str, object]:
    game, now = record.game, datetime.now(UTC).isoformat(timespec="seconds")
    return {
        "started": now,
        "updated": now,
        "winner": DRAW if game.is_over and game.winner is None else game.winner,
        "has_person": any(player.is_person for player in record.players),
        "moves": game.move_count,
        "score": to_json(game.score),
        "players": to_json(record.players),
        "rules": to_json(record_format.stored_switches(game.rules)),
        "record": record_format.encode(record).decode(),
    }


def summary(row: dict[str, object]) -> Summary | UnreadableGame:
    """If a column is damaged, the columns are worked out again from the record."""
    try:
        return _read(row)
    except (ValueError, msgspec.DecodeError):
        pass
    try:
        return _read(row | columns(record_format.decode(str(row["record"]).encode())))
    except ValueError:
        return UnreadableGame(msgspec.convert(row["id"], int))


def _read(row: dict[str, object]) -> Summary:
    details = _details(str(row["record"]))
    marks = {mark.kind for mark in details.marks}
    winner = None if row["winner"] is None else msgspec.convert(row["winner"], int)
    found = Summary(
        id=msgspec.convert(row["id"], int),
        finished=winner is not None,
        winner=None if winner == DRAW else winner,
        score=msgspec.json.decode(str(row["score"]), type=tuple[int, ...]),
        moves=msgspec.convert(row["moves"], int),
        players=msgspec.json.decode(str(row["players"]), type=tuple[Player, ...]),
        rules=_rules(str(row["rules"])),
        started=datetime.fromisoformat(str(row["started"])),
        updated=datetime.fromisoformat(str(row["updated"])),
        had_hints="hint" in marks,
        had_undo="undo" in marks,
        occasion=details.occasion,
        open_hands=details.open_hands,
    )
    rules = found.rules
    fits = len(found.players) == rules.players and len(found.score) == rules.sides
    if not fits or winner not in (None, *range(rules.sides), DRAW if rules.hands else None):
        raise ValueError("the columns do not fit the rules")
    return found


@lru_cache(64)  # thousands of games share a few sets of rules
def _rules(switches: str) -> Rules:
    return Rules().with_switches(msgspec.json.decode(switches, type=dict[str, Value]))


def _details(record: str) -> _Details:
    """A game whose record is damaged is still listed, by its columns."""
    try:
        return msgspec.json.decode(record, type=_Details)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return _Details()
