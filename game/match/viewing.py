"""Whose cards the laptop shows. In hot-seat, several people take turns to look."""

from game.engine.public_state import Phase
from game.engine.view import View
from game.match.match import Match, MoveMade


class Viewing:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.viewer = self._people[0] if self._people and not self.is_hot_seat else None
        self.last_viewer = self.viewer
        self._has_laptop = False  # whether the last viewer can be assumed to have it still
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
        waiting = self.person_waiting
        is_there = self._has_laptop and waiting == self.last_viewer and not self._match.on_phones
        return self.is_hot_seat and waiting is not None and not is_there

    @property
    def keeps_laptop(self) -> int | None:
        """Who should keep the laptop while the bots play, since they may be next again."""
        is_waiting = self.viewer is None and self._has_laptop and self._match.bot_to_act
        return self.last_viewer if is_waiting and not self._match.on_phones else None

    @property
    def undoer(self) -> int | None:
        """The person whose move Undo would take back: whoever had the laptop last."""
        seat = self.last_viewer
        return seat if seat in self._people and self._match.can_undo(seat) else None

    def reveal(self) -> None:
        """Show the cards of the person whose turn it is."""
        if (seat := self.person_waiting) is not None:
            self.viewer, self.last_viewer, self._has_laptop = seat, seat, True

    def cover(self) -> None:
        """In hot-seat, hide every hand until someone asks for theirs."""
        if self.is_hot_seat:
            self.viewer, self._has_laptop = None, False

    def _after_move(self, made: MoveMade) -> None:
        """Cards stay up only while no other person can be next."""
        table = made.after
        if not self.is_hot_seat or table.turn == self.viewer is not None:
            return
        others = (seat for seat in self._match.people if seat != self.viewer)
        if table.is_over:
            self.cover()  # everyone looks at the result
        elif not (table.phase is Phase.PLAY and all(map(table.sits_out, others))):
            self.viewer = None
