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
CHARTED = 50  # how many of a person's latest games are graded and charted
HANDS = 10  # losses are given per so many hands, which is about a game
TREND = 10  # how many games the trend line averages


class Quality(Struct, array_like=True, frozen=True, gc=False):
    """A person's decisions in one game or several. It is stored as a JSON array."""

    hands: int = 0
    lost: float = 0  # points, against the best moves; negative losses are kept, so noise cancels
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
        self.failed: set[int] = set()  # not tried again by this grader
        self.waiting: list[int] = []
        self._review: Review | None = None  # of the first game waiting

    def load(self) -> None:
        """Read the grades that were stored earlier."""
        self.graded = self._database.stats(KIND, dict[int, Quality])

    def queue(self, games: Iterable[int]) -> None:
        """Replace the queue. A game that is half graded stays first, if it is still wanted."""
        waiting = [game for game in games if game not in self.graded and game not in self.failed]
        if self._review and self.waiting[0] in waiting:
            waiting.sort(key=lambda game: game != self.waiting[0])
        else:
            self._review = None
        self.waiting = waiting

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
        self.graded[game] = {seat: _quality(review, seat) for seat in review.people}
        self._database.put_stats(KIND, game, self.graded[game])
