"""Each person's mistakes, kept until they have been got right several times."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import msgspec

from game.coach.appraisal import Appraisal
from game.engine.errors import EuchreError
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.switches import spell
from game.engine.view import View
from game.records.seating import name_key, same_name
from game.storage.database import Database
from game.storage.stored_lists import read_entries

KEY = "mistakes"
MOST_KEPT = 100  # for each person; the oldest go first
MINUTE, DAY = 60, 24 * 60 * 60
# The wait after so many right answers in a row. One more, and the mistake is learned.
# Each is a little under whole days, so that it is over by the same time of day.
WAITS = (10 * MINUTE, 0.75 * DAY, 2.75 * DAY, 6.75 * DAY)


def saved_switches(rules: Rules) -> dict[str, str]:
    """Those that differ from the standard rules."""
    return {name: spell(value) for name, value in rules.changed_switches.items()}


@dataclass(frozen=True, kw_only=True)
class SavedPosition(Position):
    switches: dict[str, str]

    @classmethod
    def saved(cls, view: View) -> Self:
        return cls.of(view, switches=saved_switches(view.rules))

    def restored(self) -> View:
        return self.view(Rules().with_switches(self.switches))


@dataclass(frozen=True)
class Mistake:
    version: Literal[1]
    name: str
    position: SavedPosition
    move: str
    due: float  # in seconds, as `time.time` counts them
    streak: int = 0  # right answers in a row
    asked: int = 0

    @property
    def deal(self) -> object:
        """Identifies the hand in which the mistake was made."""
        return self.position.dealer, self.position.upcard, self.position.hand

    def view(self) -> View:
        return self.position.restored()

    def is_same(self, other: "Mistake") -> bool:
        return (name_key(self.name), self.position) == (name_key(other.name), other.position)

    def is_valid(self) -> bool:
        try:
            return self.streak >= 0 and Move.parse(self.move) in self.view().legal_moves()
        except EuchreError:
            return False


def remember_mistake(
    database: Database, name: str, view: View, move: Move, appraisal: Appraisal
) -> None:
    """Keep the move for practice if it was a mistake. A failure to save is only logged."""
    if not any(option.move == move and option.is_mistake for option in appraisal.options):
        return
    mistake = Mistake(1, name, SavedPosition.saved(view), str(move), time.time())
    try:
        _replace(database, mistake, [mistake])
    except EuchreError as error:
        logging.getLogger(__name__).warning("a mistake was not kept: %s", error)


def load_mistakes(database: Database) -> list[Mistake]:
    """Everyone's, the longest due first. Raises `StoreError`."""
    mistakes = (
        entry for entry in read_entries(database, KEY, Mistake) if isinstance(entry, Mistake)
    )
    return sorted(filter(Mistake.is_valid, mistakes), key=lambda mistake: mistake.due)


def record_answer(database: Database, mistake: Mistake, is_right: bool, now: float) -> float | None:
    """The wait until it comes back; None once it is learned. Raises `StoreError`."""
    streak = mistake.streak + 1 if is_right else 0
    if streak >= len(WAITS):
        forget(database, mistake)
        return None
    later = replace(mistake, due=now + WAITS[streak], streak=streak, asked=mistake.asked + 1)
    _replace(database, mistake, [later])
    return WAITS[streak]


def forget(database: Database, mistake: Mistake) -> None:
    _replace(database, mistake, [])


def _replace(database: Database, old: Mistake, new: Sequence[Mistake]) -> None:
    own: list[Mistake] = []
    others: list[object] = []
    for entry in read_entries(database, KEY, Mistake):
        if not isinstance(entry, Mistake) or not same_name(entry.name, old.name):
            others.append(entry)
        elif not entry.is_same(old):
            own.append(entry)
    database.put_setting(KEY, msgspec.to_builtins(others + [*own, *new][-MOST_KEPT:]))
