"""Par: what the Expert scores with your cards, in your seat, at the same table."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from game.ai.levels import LEVELS
from game.engine.game import Game
from game.engine.hand import Hand
from game.jobs.thinker import Thinker
from game.match.daily import deals
from game.match.match import Match
from game.records.record import Player, Record

PAR_LEVEL = "expert"


@lru_cache(4 * deals.HANDS)  # a day at every level
def played_by(level: str, day: date, hands: int = deals.HANDS) -> Record:
    """The day's first so many hands, with a bot of this level in the player's seat."""
    if hands == 1:
        record = deals.new_record(day, Player(level.capitalize(), level))
    else:
        record = played_by(level, day, hands - 1)
        record = replace(record, game=record.game.next_hand())
    match = Match(record)
    while match.advance():
        pass
    game = Game(record.game.seed, match.finished_record().game.hands)
    return replace(record, game=game, occasion=None)


def first_difference(yours: Hand, theirs: Hand) -> int | None:
    """The number of the first move that differs between two plays of one deal."""
    pairs = enumerate(zip(yours.moves, theirs.moves, strict=False))
    return next((number for number, (one, other) in pairs if one != other), None)


class Par:
    """Works out par in the background, a hand at a time, and never past the `hands` asked for."""

    def __init__(self, thinker: Thinker, day: date, hands: int, levels: bool = False) -> None:
        """With `levels`, it goes on to each other level's total for the day."""
        self._thinker, self.day, self._wanted = thinker, day, hands
        self.record: Record | None = None  # the Expert's game so far
        self.totals: dict[str, int] = {}  # by level
        self.has_failed = False
        self._levels = [level for level in LEVELS if levels and level != PAR_LEVEL]

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.record.game.hands if self.record else ()

    @property
    def points(self) -> list[int]:
        return [deals.net(hand.points) for hand in self.hands]

    @property
    def total(self) -> int | None:
        """For the whole day, once that is known."""
        return self.totals.get(PAR_LEVEL)

    @property
    def is_busy(self) -> bool:
        return not self.has_failed and (len(self.hands) < self._wanted or bool(self._levels))

    def update(self) -> None:
        """Call it every frame."""
        try:
            while self.is_busy and self._take_next():
                pass
        except Exception:  # the thinker has logged it
            self.has_failed = True

    def _take_next(self) -> bool:
        is_par = len(self.hands) < self._wanted
        level = PAR_LEVEL if is_par else self._levels[0]
        hands = len(self.hands) + 1 if is_par else deals.HANDS
        record = self._thinker.ask(played_by, level, self.day, hands)
        if record is None:
            return False
        if is_par:
            self.record = record
        else:
            self._levels.remove(level)
        if record.game.is_over:
            self.totals[level] = deals.net(record.game.score)
        return True
