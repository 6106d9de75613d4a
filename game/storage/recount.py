"""Works out the statistics that games from an older or a recovered file lack."""

from game.jobs.thinker import Thinker
from game.storage import rows
from game.storage.database import Database

BATCH = 25  # games: about a third of a second, for which other thinking may have to wait


class Recount:
    """Each game must be replayed, so that is done in the background, the newest first."""

    def __init__(self, database: Database, thinker: Thinker, kind: str) -> None:
        self._database, self._thinker, self._kind = database, thinker, kind
        self._waiting: list[int] = []
        self._batch: dict[int, str] = {}

    @property
    def games_left(self) -> int:
        return len(self._waiting)

    def begin(self) -> None:
        self._waiting, self._batch = self._database.games_without(self._kind), {}

    def work(self) -> None:
        """Call it every frame. After an error no games are left, until it is begun again."""
        waiting, self._waiting = self._waiting, []
        if waiting:
            self._batch = self._batch or self._database.record_texts(waiting[:BATCH])
            counted = self._thinker.ask(rows.stats_of_texts, self._batch)
            if counted is not None:
                self._database.add_stats(counted)
                waiting, self._batch = waiting[BATCH:], {}
        self._waiting = waiting
