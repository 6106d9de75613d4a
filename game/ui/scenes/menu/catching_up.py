"""Grading the latest games that have no grades yet, while the menu is showing."""

from typing import TYPE_CHECKING

from game.jobs.thinker import Thinker
from game.storage.database import Database

if TYPE_CHECKING:
    from game.coach.rating.grader import Grader


class CatchingUp:
    """Such games come from an older version, or were left before their report was ready."""

    def __init__(self, database: Database, thinker: Thinker) -> None:
        self._database, self._thinker = database, thinker
        self._grader: Grader | None = None

    @property
    def games_left(self) -> int:
        return len(self._grader.waiting) if self._grader else 0

    def begin(self) -> None:
        from game.coach.rating.grades import KIND, RECENT, GameGrades  # after the first frame

        latest = [game.id for game in self._database.page("finished", 0, RECENT)]
        self._grader = None
        if len(self._database.stats(KIND, GameGrades, games=latest)) < len(latest):
            from game.coach.rating.grader import Grader  # slow to import, and seldom needed

            self._grader = Grader(self._database)
            self._grader.queue_latest()

    def work(self) -> None:
        if self._grader:
            self._grader.work(self._thinker)
