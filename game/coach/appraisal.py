"""The numbers behind a hint or a grade: how each legal move fares, by what its seat can know."""

from dataclasses import dataclass, field

from game.coach.bid_evidence import BidEvidence
from game.coach.option import Option
from game.engine.moves import Move
from game.engine.view import View

LAYOUTS = 200  # in the first look at every move; close moves get many more


@dataclass(frozen=True)
class Appraisal:
    options: tuple[Option, ...]  # every legal move: the best, then the others from good to bad
    bid_evidence: BidEvidence | None = field(default=None, compare=False, repr=False)

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1

    @property
    def rivals(self) -> tuple[Option, ...]:
        """The other moves that are too close to call."""
        return tuple(option for option in self.options[1:] if option.is_close)

    def tied_with(self, move: Move) -> list[Move]:
        """The other moves that cannot be told from this one."""
        own = self.of(move)
        close = [option for option in self.options if option.is_tied]
        alike = (o for o in self.options if o.value == own.value or (o in close and own in close))
        return [option.move for option in alike if option is not own]

    def of(self, move: Move) -> Option:
        return next(option for option in self.options if option.move == move)

    def cost(self, move: Move) -> float:
        """The value that a move gives up: see `Option.value`."""
        return self.best.value - self.of(move).value


def appraise(view: View, layouts: int = LAYOUTS, seed: int = 0) -> Appraisal:
    """For the seat to act. The same view and seed always give the same numbers."""
    # Imported here, so that the table can hold an appraisal without loading numpy.
    from game.coach.measuring import measure
    from game.coach.what_if import bid_evidence

    options = measure(view, layouts, seed)
    return Appraisal(options, bid_evidence(view, options))
