"""How each person has done at puzzles and at the drills on the rules."""

from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec

from game.coach.difficulty import Difficulty
from game.coach.practice import WAITS
from game.coach.puzzle_bank import Problem
from game.records.seating import same_name
from game.storage.database import Database
from game.storage.stored_lists import read_entries

KEY = "puzzle_results"
# A right answer is a step up and a wrong one two down, so a person settles where they get two
# in three right.
STEPS_TO_A_LEVEL, STEPS_LOST = 3, 2
TOP_STEP = STEPS_TO_A_LEVEL * len(Difficulty) - 1
RIGHT_TO_LEARN = 2  # a missed puzzle comes back until it is right so many times in a row
MOST_SEEN, MOST_MISSED = 1000, 50  # for each person; the oldest go first


@dataclass(frozen=True)
class Tally:
    """First answers on one theme, or in one drill."""

    asked: int = 0
    right: int = 0
    step: int = 0

    @property
    def level(self) -> Difficulty:
        return Difficulty(self._moved(0) // STEPS_TO_A_LEVEL)

    def after(self, is_right: bool) -> "Tally":
        step = self._moved(1 if is_right else -STEPS_LOST)
        return Tally(self.asked + 1, self.right + is_right, step)

    def _moved(self, steps: int) -> int:
        return min(max(self.step + steps, 0), TOP_STEP)


@dataclass(frozen=True)
class Missed:
    problem: Problem
    due: float  # in seconds, as `time.time` counts them
    streak: int = 0  # right answers in a row
    asked: int = 0  # since it was first missed


@dataclass
class Results:
    version: Literal[1]
    name: str
    tallies: dict[str, Tally] = field(default_factory=dict)  # by `Skill` or `RuleDrill`
    seen: list[int] = field(default_factory=list)  # the keys of problems, the latest last
    missed: list[Missed] = field(default_factory=list)

    def tally(self, subject: str) -> Tally:
        return self.tallies.get(subject, Tally())

    def due(self, now: float) -> list[Missed]:
        return [each for each in self.missed if each.due <= now and each.problem.is_valid()]

    def count(self, subject: str, is_right: bool) -> None:
        self.tallies[subject] = self.tally(subject).after(is_right)

    def answer(self, problem: Problem, is_right: bool, now: float) -> float | None:
        """The wait until it comes back, if it does. Only a new puzzle moves the level."""
        # By position, since another release may give the same puzzle another difficulty.
        before = next((m for m in self.missed if m.problem.position == problem.position), None)
        if before:
            self.missed.remove(before)
            streak = max(0, before.streak) + 1 if is_right else 0
            later = replace(before, streak=streak, asked=before.asked + 1)
        else:
            self.count(problem.theme, is_right)
            self.seen = [*(key for key in self.seen if key != problem.key), problem.key]
            del self.seen[:-MOST_SEEN]
            later = Missed(problem, now, streak=RIGHT_TO_LEARN if is_right else 0)
        if later.streak >= RIGHT_TO_LEARN:
            return None
        wait = WAITS[later.streak]
        self.missed = [*self.missed, replace(later, due=now + wait)][-MOST_MISSED:]
        return wait


def everyones_results(database: Database) -> list[Results]:
    """Raises `StoreError`, as do the others here."""
    return [entry for entry in read_entries(database, KEY, Results) if isinstance(entry, Results)]


def load_results(database: Database, name: str) -> Results:
    own = (entry for entry in everyones_results(database) if _is_of(entry, name))
    return next(own, Results(1, name))


def save_results(database: Database, results: Results) -> None:
    others = [
        entry for entry in read_entries(database, KEY, Results) if not _is_of(entry, results.name)
    ]
    database.put_setting(KEY, msgspec.to_builtins([*others, results]))


def _is_of(entry: object, name: str) -> bool:
    return isinstance(entry, Results) and same_name(entry.name, name)
