"""How one legal move fares, by what its seat can know."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.coach.evidence import Evidence
from game.engine.moves import Move

# Losses are measured in points, so that a grade means the same at any score.
NEGLIGIBLE = 0.03
REAL_MISTAKE = 0.1


class Endings(NamedTuple):
    """The chances that a side are the makers, and end in each way. They do not overlap."""

    no_trick: float = 0
    short: float = 0  # euchred, with a trick or more
    point: float = 0  # made, without a march
    march: float = 0
    lone_march: float = 0

    @property
    def euchred(self) -> float:
        return self.no_trick + self.short

    @property
    def made(self) -> float:
        return self.point + self.march + self.lone_march


NEVER = Endings()


@dataclass(frozen=True)
class Option:
    move: Move
    value: float  # the chance of the game; with a set number of hands, the hand's net points
    scores: float  # the chance that this seat's side scores on the hand
    # The makers' chances; None for a bid that leaves open who they will be.
    made: float | None
    march: float | None
    loss: float  # in points, against the best move
    error: float  # the standard error of `loss`
    # For a card: where the best one gains over it.
    evidence: Evidence | None = field(default=None, compare=False, repr=False, kw_only=True)
    ours: Endings = NEVER  # when this seat's side has called, or goes on to call
    theirs: Endings = NEVER  # when another has

    @property
    def euchred(self) -> float | None:
        return None if self.made is None else 1 - self.made

    @property
    def is_close(self) -> bool:
        """Whether the search cannot tell it from the best move, or the gap is too small to mind."""
        return self.loss <= max(NEGLIGIBLE, 2 * self.error)

    @property
    def is_unsure(self) -> bool:
        """Whether it seems to lose a lot, but the search is too noisy to be sure."""
        return self.is_close and self.loss >= REAL_MISTAKE

    @property
    def is_tied(self) -> bool:
        """Whether it can be called about as good as the best move."""
        return self.is_close and not self.is_unsure

    @property
    def is_mistake(self) -> bool:
        """Whether it loses enough to matter, and far more than the search's noise."""
        return self.loss >= REAL_MISTAKE and self.loss > 3 * self.error
