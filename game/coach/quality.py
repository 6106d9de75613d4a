"""How well people decided in each game, graded in the background and then stored."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from game.coach.grading import Grade
from game.coach.review import Review
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.storage.database import Database

KIND = "quality"
CHARTED = 50  # a person's latest games
HANDS = 10  # about a game's worth
TREND = 10  # games that the line averages


class Quality(Struct, array_like=True, frozen=True, gc=False):
    """A person's decisions. What they cost tells good play from poor better than a count does."""

    hands: int = 0
    lost: float = 0  # points, against the best moves; summed with their signs, as noise needs
    decisions: int = 0
    slips: int = 0
    mistakes: int = 0

    @property
    def rate(self) -> float:
        """The points given away in `HANDS` hands."""
        return max(0, HANDS * self.lost / self.hands)


def together(qualities: Iterable[Quality]) -> Quality:
    return Quality(*map(sum, zip(*map(astuple, qualities), strict=True)))


def trend(qualities: list[Quality]) -> list[float]:
    """At each game, the rate over it and the few before it."""
    return [together(qualities[: n + 1][-TREND:]).rate for n in range(len(qualities))]


def _quality(review: Review, seat: int) -> Quality:
    verdicts = [verdict for verdict in review.verdicts.values() if verdict.seat == seat]
    return Quality(
        hands=len(review.hands),
        lost=round(sum(float(made.appraisal.of(made.move).loss) for made in verdicts), 3),
        decisions=len(verdicts),
        slips=sum(verdict.grade is Grade.SLIP for verdict in verdicts),
        mistakes=sum(verdict.is_mistake for verdict in verdicts),
    )


class Grader:
    """Grades one game at a time through a `Review`, so that the two always agree."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.graded: dict[int, dict[int, Quality]] = {}  # by game, then by seat
        self.failed: set[int] = set()  # not tried again until the next visit
        self.waiting: list[int] = []
        self._review: Review | None = None  # of the first game waiting
        self._decisions = 0

    def read(self) -> None:
        """Take up the grades from earlier visits."""
        self.graded = self._database.stats(KIND, dict[int, Quality])

    def want(self, games: Iterable[int]) -> None:
        """Grade these, in this order, and no others. A game under way goes on if it is one."""
        waiting = [game for game in games if game not in self.graded and game not in self.failed]
        if self._review and self.waiting[0] in waiting:
            waiting.sort(key=lambda game: game != self.waiting[0])
        else:
            self._review = None
        self.waiting = waiting

    @property
    def left(self) -> float:
        """How many games wait, less the part of one that is done."""
        if not (self._review and self._decisions):
            return len(self.waiting)
        return len(self.waiting) - len(self._review.verdicts) / self._decisions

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
            review = Review(self._database.load(self.waiting[0]))
        except EuchreError:
            self.failed.add(self.waiting.pop(0))
            return
        review.waiting = [step for step in review.waiting if review.mover(step) in review.people]
        self._review, self._decisions = review, len(review.waiting)

    def _finish(self, review: Review) -> None:
        game, self._review = self.waiting.pop(0), None
        if len(review.verdicts) < self._decisions:
            self.failed.add(game)
            return
        self.graded[game] = {seat: _quality(review, seat) for seat in review.people}
        self._database.put_stats(KIND, game, self.graded[game])
