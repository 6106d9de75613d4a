"""Two games on the same cards, hand by hand."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.scoring import net_points
from game.records.challenge.challenge import Challenge, deal_of
from game.records.record import Record


class Played(NamedTuple):
    number: int  # in its own game, from 0
    hand: Hand
    points: float  # the seat's side's, less the opponents'


class Row(NamedTuple):
    """One deal. A game that ended sooner, or dealt again, lacks some."""

    yours: Played | None
    theirs: Played | None

    @property
    def lead(self) -> float | None:
        """How many more points you made; None unless you both played it."""
        return self.yours.points - self.theirs.points if self.yours and self.theirs else None


@dataclass(frozen=True)
class Comparison:
    """Until your game is over, it shows only the deals that you have finished."""

    record: Record  # yours
    challenge: Challenge

    @cached_property
    def rows(self) -> list[Row]:
        yours, theirs = map(self._played, (self.record.game.hands, self.challenge.game.hands))
        rows = []
        for played in yours:
            same = [n for n, p in enumerate(theirs) if deal_of(p.hand) == deal_of(played.hand)]
            if same:
                rows += [Row(None, skipped) for skipped in theirs[: same[0]]]
                rows.append(Row(played, theirs[same[0]]))
                del theirs[: same[0] + 1]
            else:
                rows.append(Row(played, None))
        return rows + [Row(None, left) for left in theirs if self.is_over]

    @property
    def is_over(self) -> bool:
        return self.record.game.is_over

    @property
    def shared(self) -> int:
        """How many deals you both played. Only those count."""
        return sum(row.lead is not None for row in self.rows)

    @property
    def totals(self) -> tuple[float, float]:
        """Yours and theirs."""
        both = [(row.yours, row.theirs) for row in self.rows if row.yours and row.theirs]
        return sum(yours.points for yours, _ in both), sum(theirs.points for _, theirs in both)

    def senders_record(self) -> Record:
        """Their hands as far as the rows go, to review. Without the seed, they tell of no more."""
        record = self.challenge.senders_record()
        shown = max((row.theirs.number + 1 for row in self.rows if row.theirs), default=0)
        return record if self.is_over else replace(record, game=Game(0, record.game.hands[:shown]))

    def _played(self, hands: tuple[Hand, ...]) -> list[Played]:
        side = self.challenge.side
        return [Played(n, h, net_points(h.points, side)) for n, h in enumerate(hands) if h.is_over]
