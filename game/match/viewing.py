"""Whose cards the laptop shows. In hot-seat, several people take turns to look."""

from game.engine.public_state import Phase
from game.engine.view import View
from game.match.match import Match, MoveMade


class Viewing:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.viewer = self._people[0] if self._people and not self.is_hot_seat else None
        self.last_viewer = self.viewer
        match.listeners.append(self._after_move)

    @property
    def _people(self) -> tuple[int, ...]:
        return self._match.at_laptop

    @property
    def is_hot_seat(self) -> bool:
        """Whether hands need covering. People on phones watch the laptop too."""
        match = self._match
        # With open hands there is nothing to cover: the table only turns to each person.
        return (len(match.people) > 1 or self._people != match.people) and not match.is_open

    @property
    def is_passed_round(self) -> bool:
        """Whether people take the laptop in turn, and so look away from much of the play."""
        return self.is_hot_seat and len(self._people) > 1

    def view(self) -> View:
        return self._match.view(self.viewer)

    @property
    def person_waiting(self) -> int | None:
        """The person whose turn it is, until the table has turned to them."""
        turn = self._match.turn
        return turn if turn in self._people and turn != self.viewer else None

    @property
    def needs_cover(self) -> bool:
        """Whether the person waiting must ask for their cards before they show."""
        return self.is_hot_seat and self.person_waiting is not None

    @property
    def undoer(self) -> int | None:
        """The person whose move Undo would take back: whoever had the laptop last."""
        seat = self.last_viewer
        return seat if seat in self._people and self._match.can_undo(seat) else None

    def reveal(self) -> None:
        """Show the cards of the person whose turn it is."""
        if (seat := self.person_waiting) is not None:
            self.viewer = self.last_viewer = seat

    def cover(self) -> None:
        """In hot-seat, hide every hand until someone asks for theirs."""
        if self.is_hot_seat:
            self.viewer = None

    def _after_move(self, made: MoveMade) -> None:
        """Cards stay up only while there is nothing that another person is waiting to see."""
        state = made.after
        others = (seat for seat in self._match.people if seat != self.viewer)
        plays_on_alone = state.phase is Phase.PLAY and all(map(state.sits_out, others))
        ends_trick = len(state.tricks) > len(made.before.tricks)
        if not (plays_on_alone or (state.turn == self.viewer and not ends_trick)):
            self.cover()
