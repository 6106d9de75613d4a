"""Waiting, with a time limit, for the phones to be ready or to vote on an undo."""

from collections.abc import Collection
from dataclasses import dataclass, field

READY_SECONDS = 20
VOTE_SECONDS = 30


@dataclass
class Readiness:
    """Who has asked to move on."""

    ready: set[int] = field(default_factory=set)
    waited: float = 0  # since the first of them asked

    def update(self, seconds: float) -> None:
        self.waited += seconds * bool(self.ready)

    @property
    def is_timing(self) -> bool:
        return bool(self.ready) and self.waited < READY_SECONDS

    def is_unanimous(self, present: Collection[int]) -> bool:
        return bool(self.ready) and self.ready.issuperset(present)

    def is_enough(self, present: Collection[int]) -> bool:
        return self.is_unanimous(present) or self.waited >= READY_SECONDS


@dataclass
class UndoVote:
    """One refusal ends it, and so does silence."""

    number: int
    asker: int
    waiting: list[int]  # the seats that have yet to agree
    agreed: set[int] = field(default_factory=set)
    seconds_left: float = VOTE_SECONDS
