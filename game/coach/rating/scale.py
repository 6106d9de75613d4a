"""The rating: points given away a hand, beside what each level of bot gives away."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.coach.rating.grades import Grades, recent
from game.coach.skills import Skill
from game.storage.database import Database

# The weakest first, as `tools/bench/check_rating.py` measures them.
BOT_PLACES = {"beginner": 0.23, "casual": 0.15, "steady": 0.07, "expert": 0.01}
SETTLED_HANDS = 50  # about five games. With fewer, the rating is provisional
# A short run with no large loss would seem too sure, so the margin allows for one more.
UNSEEN_LOSS = 0.7
# A skill's left-out decisions cost the mean of its counted ones and this many average ones.
BORROWED_DECISIONS = 5


@dataclass(frozen=True)
class Rating:
    loss: float  # points given away a hand; lower is better
    margin: float  # half the width of its 95% interval
    skills: dict[Skill, float]  # each skill's part of `loss`, for all seven
    games: int
    hands: float  # see `Grades.hands_counted`
    left_out: int  # decisions that had a hint or an undo

    @property
    def is_provisional(self) -> bool:
        return self.hands < SETTLED_HANDS

    @property
    def level(self) -> str:
        """The nearest bot."""
        return min(BOT_PLACES, key=lambda level: abs(BOT_PLACES[level] - self.loss))


def rate(games: Iterable[Grades]) -> Rating | None:
    """Over one game or several. None if no decision was made without help.

    A decision that is left out is taken to cost what the others of its skill did, so that asking
    for hints does not improve a rating.
    """
    games = [game for game in games if game.counted]
    if not games:
        return None
    sums = [part for game in games for part in game.skills.values()]
    hands, decisions = sum(game.hands for game in games), sum(part.decisions for part in sums)
    counted, lost = sum(part.counted for part in sums), sum(part.lost for part in sums)
    skills = {skill: _lost(games, skill, lost / counted) / hands for skill in Skill}
    spread = max(0, sum(part.squares for part in sums) - lost**2 / counted) + UNSEEN_LOSS**2
    hands_counted = hands * counted / decisions
    margin = 1.96 * spread**0.5 / hands_counted
    return Rating(
        sum(skills.values()), margin, skills, len(games), hands_counted, decisions - counted
    )


def rating_of(database: Database, person: str) -> Rating | None:
    """Over the person's recent games, as far as they have been graded."""
    return rate(recent(database, person).values())


def _lost(games: list[Grades], skill: Skill, usual_loss: float) -> float:
    sums = [game.skills[skill] for game in games if skill in game.skills]
    counted, lost = sum(part.counted for part in sums), sum(part.lost for part in sums)
    each = (lost + BORROWED_DECISIONS * usual_loss) / (counted + BORROWED_DECISIONS)
    return lost + each * (sum(part.decisions for part in sums) - counted)
