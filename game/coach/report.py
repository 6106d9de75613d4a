"""One seat's report on a game: how well it played, its best decision and its costly ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.ai import levels
from game.coach.grading import Grade, Verdict
from game.coach.option import Option
from game.coach.rating.grader import grades_of
from game.coach.rating.grades import Grades
from game.coach.rating.scale import Rating, rate
from game.coach.review import Review, Step

RIVAL_LEVELS = ("steady", "casual", "beginner")  # those that answer at once, the strongest first


class BestDecision(NamedTuple):
    step: Step
    gain: float  # in points, over `instead`
    instead: Option
    level: str | None  # the bot that would choose `instead`; None if it is just the next best


@dataclass(frozen=True)
class Report:
    grades: Grades
    rating: Rating | None  # of this game alone; None if every decision had help
    best: BestDecision | None
    errors: tuple[Step, ...]  # slips, mistakes and blunders, the worst first


def report_on(review: Review, seat: int) -> Report | None:
    """None until all the seat's decisions are graded."""
    if not review.is_graded_for(seat):
        return None

    def severity(step: Step) -> tuple[bool, float]:
        """A slip can show a large loss on rough figures, so every sure mistake comes before it."""
        return review.verdicts[step].is_mistake, review.verdicts[step].loss

    grades = grades_of(review, seat)
    errors = sorted(review.errors(seat), key=severity, reverse=True)
    return Report(grades, rate([grades]), _best_decision(review, seat), tuple(errors))


def _best_decision(review: Review, seat: int) -> BestDecision | None:
    """A right move, made without help, where the strongest bot possible would have gone wrong.

    The largest gain alone would pick the obvious, such as calling with five trumps.
    """
    helped = {(mark.hand, mark.move) for mark in review.record.marks if mark.seat == seat}
    right = {
        step: made
        for step, made in sorted(review.verdicts.items())
        if made.seat == seat and made.grade in (Grade.BEST, Grade.GOOD) and step not in helped
    }
    for level in (*RIVAL_LEVELS, None):
        if found := list(_gains(right, level)):
            return max(found, key=lambda best: best.gain)
    return None


def _gains(right: dict[Step, Verdict], level: str | None) -> Iterator[BestDecision]:
    for step, made in right.items():
        if level:
            other = made.appraisal.of(levels.choose(level, made.view))
        else:
            other = next(option for option in made.appraisal.options if option.move != made.move)
        if not other.is_close and other.loss > made.loss:
            yield BestDecision(step, float(other.loss) - made.loss, other, level)
