"""A stored game as a list shows it, read from columns so that it needs no replay."""

from dataclasses import dataclass
from datetime import UTC, datetime

import msgspec

from game.engine import Rules
from game.engine.scoring import Score
from game.engine.switches import Value
from game.records import record_format
from game.records.record import FaceUp, Occasion, Player, Record

# The column `winner` holds a side, this for a draw, or NULL until the game is over.
DRAW = -1


@dataclass(frozen=True, slots=True)
class Summary:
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


@dataclass(frozen=True, slots=True)
class UnreadableGame:
    """A stored game of which neither the columns nor the record can be read."""

    id: int


class _RecordsOccasion(msgspec.Struct):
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
    record = str(row["record"])
    switches = msgspec.json.decode(str(row["rules"]), type=dict[str, Value])
    winner = None if row["winner"] is None else msgspec.convert(row["winner"], int)
    found = Summary(
        id=msgspec.convert(row["id"], int),
        finished=winner is not None,
        winner=None if winner == DRAW else winner,
        score=msgspec.json.decode(str(row["score"]), type=tuple[int, ...]),
        moves=msgspec.convert(row["moves"], int),
        players=msgspec.json.decode(str(row["players"]), type=tuple[Player, ...]),
        rules=Rules().with_switches(switches),
        started=datetime.fromisoformat(str(row["started"])),
        updated=datetime.fromisoformat(str(row["updated"])),
        # A player's name cannot match these, since its quotes would be escaped.
        had_hints='"kind":"hint"' in record,
        had_undo='"kind":"undo"' in record,
        occasion=_occasion(record),
        open_hands=_open_hands(record),
    )
    rules = found.rules
    fits = len(found.players) == rules.players and len(found.score) == rules.sides
    if not fits or winner not in (None, *range(rules.sides), DRAW if rules.hands else None):
        raise ValueError("the columns do not fit the rules")
    return found


def _open_hands(record: str) -> FaceUp:
    return "partners" if '"open_hands":"partners"' in record else '"open_hands":true' in record


def _occasion(record: str) -> Occasion | None:
    if '"occasion":' not in record:
        return None
    return msgspec.json.decode(record, type=_RecordsOccasion).occasion
