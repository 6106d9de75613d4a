"""The habit that costs a person most, once their games leave little doubt of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import comb

from game.coach.rating.grades import KIND, RECENT, GameGrades, Grades, recent
from game.coach.rating.habits import HABITS, Habit
from game.coach.skills import Skill
from game.records.seating import name_key
from game.storage.database import Database

LAPSES = 0.15  # the share of its chances at which a good player shows a habit all the same
SIGNIFICANCE = 0.005  # how seldom such a player would seem to have it; low, as many are tried
LEAST_COST = 0.01  # in points a hand
LEAST_HANDS = 16  # more than one game, whose lapses may all come of one misread hand
MOST_OF_IT = 0.6  # a seat is named if it accounts for this share of a habit's cost


@dataclass(frozen=True)
class NextStep:
    habit: Habit
    times: int
    chances: int
    loss: float  # in points a hand

    @property
    def sentence(self) -> str:
        return self.habit.sentence

    @property
    def lesson(self) -> str:
        return self.habit.lesson

    @property
    def theme(self) -> Skill:
        return self.habit.theme


def next_step(database: Database, person: str) -> NextStep | None:
    """From the person's recent games, as far as they have been graded."""
    return costliest(recent(database, person).values())


def everyones_steps(database: Database) -> dict[str, NextStep]:
    """By name, for the people in the latest games who have one. The last to play come first."""
    games = reversed(database.stats(KIND, GameGrades, latest=RECENT).values())
    names: dict[str, str] = {}
    for grades in (grades for seats in games for grades in seats.values()):
        names.setdefault(name_key(grades.name), grades.name)
    return {name: step for name in names.values() if (step := next_step(database, name))}


def costliest(games: Iterable[Grades]) -> NextStep | None:
    steps = proven(games)
    if not steps:
        return None
    worst = steps[0]
    in_one_seat = (step for step in steps if step.habit.part_of == worst.habit.key)
    return next((step for step in in_one_seat if step.loss >= MOST_OF_IT * worst.loss), worst)


def proven(games: Iterable[Grades]) -> list[NextStep]:
    """Every habit for which the evidence is enough, the costliest first."""
    games = list(games)
    hands, steps = sum(game.hands_counted for game in games), []
    if hands < LEAST_HANDS:
        return []
    for habit in HABITS:
        sums = [game.habits[habit.key] for game in games if habit.key in game.habits]
        times, chances = sum(part.times for part in sums), sum(part.chances for part in sums)
        lost = sum(part.lost for part in sums)
        if times and lost >= LEAST_COST * hands and _by_chance(times, chances) < SIGNIFICANCE:
            steps.append(NextStep(habit, times, chances, lost / hands))
    return sorted(steps, key=lambda step: -step.loss)


def _by_chance(times: int, chances: int) -> float:
    """How often mere lapses would come to so many or more."""
    fewer = (comb(chances, n) * LAPSES**n * (1 - LAPSES) ** (chances - n) for n in range(times))
    return 1 - sum(fewer)
