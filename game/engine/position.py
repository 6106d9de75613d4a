"""A seat's view as JSON. `advise` reads this form, and kept mistakes and the log are in it."""

from dataclasses import dataclass
from typing import Any, Self

from game.engine.rules import Rules
from game.engine.view import View


@dataclass(frozen=True, kw_only=True)
class Position:
    """All in notation. It holds no card that the seat did not see, and not the rules."""

    seat: int
    dealer: int
    hand: tuple[str, ...]  # the five cards first dealt
    upcard: str
    score: tuple[int, ...] | None = None
    moves: tuple[str, ...] = ()
    received: tuple[str, ...] = ()

    @classmethod
    def of(cls, view: View, **more: Any) -> Self:
        """`more` gives a subclass's fields."""
        assert view.seat is not None
        return cls(
            seat=view.seat,
            dealer=view.dealer,
            hand=tuple(map(str, view.dealt)),
            upcard=str(view.upcard),
            score=view.score,
            moves=tuple(map(str, view.moves)),
            received=tuple(map(str, view.received)),
            **more,
        )

    def view(self, rules: Rules) -> View:
        """Raises `EuchreError` if no deal could have led here."""
        return View.from_moves(
            rules,
            seat=self.seat,
            dealer=self.dealer,
            hand=self.hand,
            upcard=self.upcard,
            score=None if self.score is None else list(self.score),
            moves=self.moves,
            received=self.received,
        )
