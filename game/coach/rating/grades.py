"""What one seat's decisions in one game came to.

The structs are stored as JSON arrays, so their fields may not be moved or removed.
"""

from msgspec import Struct

from game.coach.skills import Skill
from game.records.seating import same_name
from game.storage.database import Database

KIND = "grades"
RECENT = 20  # how many of a person's latest games count for the rating and the next step
SEARCHED = 500  # how many of everyone's latest graded games are looked through for them


class SkillSum(Struct, array_like=True, frozen=True, gc=False):
    decisions: int = 0
    counted: int = 0  # those made with no hint or undo. The sums below are over these
    lost: float = 0  # in points, against the best moves
    squares: float = 0  # of each loss, for the uncertainty


class HabitSum(Struct, array_like=True, frozen=True, gc=False):
    chances: int = 0  # decisions at which the habit could have shown
    times: int = 0
    lost: float = 0


class Grades(Struct, array_like=True, frozen=True):
    name: str
    hands: int
    # Of every decision, as the review counts them. A blunder is not also among the mistakes.
    slips: int = 0
    mistakes: int = 0
    blunders: int = 0
    skills: dict[Skill, SkillSum] = {}
    habits: dict[str, HabitSum] = {}  # by `Habit.key`
    is_rated: bool = True  # not with open hands, or on deals that were seen before

    @property
    def decisions(self) -> int:
        return sum(skill.decisions for skill in self.skills.values())

    @property
    def counted(self) -> int:
        return sum(skill.counted for skill in self.skills.values())

    @property
    def hands_counted(self) -> float:
        """A hand counts by the share of decisions that were made without help."""
        return self.hands * self.counted / self.decisions if self.counted else 0


GameGrades = dict[int, Grades]  # by seat, for the people


def recent(database: Database, person: str, games: int = RECENT) -> dict[int, Grades]:
    """A person's latest graded games that count for a rating, by id, the oldest first."""
    found = [
        (game_id, grades)
        for game_id, seats in database.stats(KIND, GameGrades, latest=SEARCHED).items()
        for grades in seats.values()
        if same_name(grades.name, person) and grades.is_rated and grades.counted
    ]
    return dict(found[-games:])
