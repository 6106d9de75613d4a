"""The tables with no person at them, which are played out in spare time and are never stored."""

from concurrent.futures import Future
from dataclasses import replace

from game.ai import book
from game.engine.game import Game
from game.jobs.thinker import Thinker
from game.match import Match
from game.records.night import Night, TableId, key_of, result_of
from game.records.record import Occasion, Record
from game.storage import saved_nights
from game.storage.database import Database

MOVES_A_JOB = 8
MOST_FAILURES = 2  # in a row; then the book player finishes the table


def play_some(record: Record, by_the_book: bool = False) -> Game:
    """The game, a few moves on. The bots at your own table may be waiting for it to return."""
    match = Match(record)
    if by_the_book:
        match.bots = lambda _, view: book.choose(view)
    for _ in range(MOVES_A_JOB):
        seat = match.turn
        if not match.advance() and not match.is_over:
            match.next_hand()
        if seat is not None and record.players[seat].level == "expert" and not by_the_book:
            break  # one such move takes longer than all the others
    return Game(record.game.seed, match.hands_for_grading())


class BotTable:
    """Each job queues the next, since a window sleeps while a person thinks."""

    def __init__(self, thinker: Thinker, record: Record) -> None:
        self._thinker, self.record = thinker, record
        self._is_running = False
        self._failures = 0

    def keep_going(self) -> None:
        if self._is_running or self.record.game.is_over:
            return
        if self._failures < MOST_FAILURES:
            self._is_running = True
            self._queue()
        else:
            self.record = replace(self.record, game=play_some(self.record, by_the_book=True))

    def _queue(self) -> None:
        self._thinker.in_spare_time(play_some, self.record).add_done_callback(self._on_done)

    def _on_done(self, job: Future[Game]) -> None:
        """It runs in the thinker's thread."""
        if job.cancelled() or job.exception():
            self._failures += not job.cancelled()
        else:
            self.record, self._failures = replace(self.record, game=job.result()), 0
            if not self.record.game.is_over:
                self._queue()
                return
        self._is_running = False


class OtherTables:
    """Those of one round. A table that is left unfinished is played again from its first deal."""

    def __init__(self, database: Database, thinker: Thinker, night: Night | None) -> None:
        self._database, self._thinker, self._key = database, thinker, night.key if night else ""
        self._tables: dict[TableId, BotTable] = {}
        if night:
            self.follow(night)

    @classmethod
    def beside(
        cls, database: Database, thinker: Thinker, occasion: Occasion | None
    ) -> "OtherTables":
        """The tables around a game. There are none unless it is part of a night that is kept."""
        key = key_of(occasion)
        return cls(database, thinker, saved_nights.find(database, key) if key else None)

    def follow(self, night: Night) -> None:
        """Take up the night's round under way, keeping what has been played of it."""
        self._tables = {
            table: self._tables.get(table) or BotTable(self._thinker, night.first_deal(table))
            for table in night.to_play(with_people=False)
        }

    @property
    def is_playing(self) -> bool:
        return bool(self._tables)

    def hands_played(self, table: TableId) -> int:
        return self._tables[table].record.game.hands_counted if table in self._tables else 0

    def update(self) -> bool:
        """Never waits. True if a table has just finished, and its result has been saved."""
        for bots in self._tables.values():
            bots.keep_going()
        finished = [table for table, bots in self._tables.items() if bots.record.game.is_over]
        for table in finished:
            game = self._tables.pop(table).record.game
            # Read afresh, since another window may have cut or deleted the night.
            night = saved_nights.find(self._database, self._key)
            if night and table.round < night.rounds:
                saved_nights.save(self._database, night.with_result(table, result_of(game)))
        return bool(finished)
