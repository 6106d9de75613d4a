"""Summing a graded review for each seat, and grading stored games in the background."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.coach.grading import Grade, Verdict
from game.coach.rating.grades import KIND, RECENT, GameGrades, Grades, HabitSum, SkillSum
from game.coach.rating.habits import HABITS, PossibleMove
from game.coach.review import Review, Step
from game.coach.skills import Skill, skill_of
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.records.record import Mark
from game.storage.database import Database


def grades_of(review: Review, seat: int) -> Grades:
    """From the seat's decisions that have been graded."""
    own = {step: made for step, made in review.verdicts.items() if made.seat == seat}
    unaided = (_unaided(made, step, review.record.marks) for step, made in own.items())
    counted = [made for made in unaided if made]
    grades = [made.grade for made in own.values()]
    return Grades(
        name=review.players[seat].name,
        hands=len(review.hands),
        slips=grades.count(Grade.SLIP),
        mistakes=grades.count(Grade.MISTAKE),
        blunders=grades.count(Grade.BLUNDER),
        skills=_skill_sums(list(own.values()), counted),
        habits=_habit_sums(counted),
        is_rated=_is_rated(review, seat),
    )


def store(database: Database, game_id: int, review: Review) -> GameGrades:
    """Call it once the people's decisions are graded. The bots' need not be."""
    graded = _of_people(review)
    database.put_stats(KIND, game_id, graded)
    return graded


def _of_people(review: Review) -> GameGrades:
    return {seat: grades_of(review, seat) for seat in review.people}


def _is_rated(review: Review, seat: int) -> bool:
    record = review.record
    is_replay = Mark("undo", seat, 0, 0) in record.marks  # as `Match.again` marks it
    return record.game.seed_deals(0) and not (is_replay or record.open_hands)


def _unaided(made: Verdict, step: Step, marks: Sequence[Mark]) -> Verdict | None:
    """What the seat chose by itself; None if it had a hint first, or went back to choose again.

    The tutor stops only mistakes, so a stopped move counts as it was tried. Leaving those out
    would rate anyone with a tutor as an expert.
    """
    for number, mark in enumerate(marks):
        if (mark.seat, mark.hand, mark.move) == (made.seat, *step):
            undos = (later for later in marks[number:] if later.kind == "undo")
            is_undone = any((undo.hand, undo.move) <= step for undo in undos)
            if mark.tried and mark.tried in made.view.legal_moves() and not is_undone:
                return replace(made, move=mark.tried)
            return None
    return made


def _skill(made: Verdict) -> Skill:
    return skill_of(made.view, made.move, made.appraisal.best.move)


def _skill_sums(every: Sequence[Verdict], counted: Sequence[Verdict]) -> dict[Skill, SkillSum]:
    skills, sums = [_skill(made) for made in every], {}
    for skill in filter(skills.__contains__, Skill):
        losses = [made.loss for made in counted if _skill(made) is skill]
        squares = round(sum(loss**2 for loss in losses), 4)
        sums[skill] = SkillSum(skills.count(skill), len(losses), round(sum(losses), 3), squares)
    return sums


def _habit_sums(counted: Sequence[Verdict]) -> dict[str, HabitSum]:
    sums = {}
    for habit in HABITS:
        chances, losses = 0, []
        for made in counted:
            best = PossibleMove(made.view, made.appraisal.best.move)
            # A chance is a decision at which such a move could be told to be worse.
            faults = [
                option.move
                for option in made.appraisal.options
                if not option.is_close and habit.shows(PossibleMove(made.view, option.move), best)
            ]
            chances += bool(faults)
            if made.move in faults:
                losses.append(made.loss)
        if chances:
            sums[habit.key] = HabitSum(chances, len(losses), round(sum(losses), 3))
    return sums


class Grader:
    """Grades one game at a time through a `Review`, so that the two always agree."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.graded: dict[int, GameGrades] = {}  # by game: those that were queued
        self.failed: set[int] = set()  # not tried again by this grader
        self.waiting: list[int] = []
        self._review: Review | None = None  # of the first game waiting

    def queue(self, games: Iterable[int]) -> None:
        """Read these games' stored grades, and replace the queue with those that have none.

        A game that is half graded stays first, if it is still wanted.
        """
        wanted = [game for game in games if game not in self.graded and game not in self.failed]
        self.graded |= self._database.stats(KIND, GameGrades, games=wanted)
        waiting = [game for game in wanted if game not in self.graded]
        if self._review and self.waiting[0] in waiting:
            waiting.sort(key=lambda game: game != self.waiting[0])
        else:
            self._review = None
        self.waiting = waiting

    def queue_latest(self) -> None:
        """The last games to be finished, whoever played them."""
        self.queue(game.id for game in self._database.page("finished", 0, RECENT))

    @property
    def games_left(self) -> float:
        """The game that is being graded counts as a fraction."""
        return len(self.waiting) - (self._review.progress if self._review else 0)

    def work(self, thinker: Thinker) -> None:
        """Call it every frame. After a `StoreError` the grades are still here, but not stored."""
        if self._review and self._review.waiting:
            self._review.work(thinker)
        elif self._review:
            self._finish(self._review)
        elif self.waiting:
            self._begin()

    def _begin(self) -> None:
        try:
            self._review = Review(self._database.load(self.waiting[0]), bots=False)
        except EuchreError:
            self.failed.add(self.waiting.pop(0))

    def _finish(self, review: Review) -> None:
        game, self._review = self.waiting.pop(0), None
        if not review.is_graded:
            self.failed.add(game)
            return
        self.graded[game] = _of_people(review)
        self._database.put_stats(KIND, game, self.graded[game])
