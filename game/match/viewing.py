"""Whose cards may show. Hot-seat is only a change of viewer."""

from game.engine.public_state import Phase, PublicState


class Viewing:
    def __init__(self, people: tuple[int, ...]) -> None:
        self.people = people
        self.is_hot_seat = len(people) > 1
        self.viewer = people[0] if len(people) == 1 else None
        # Who had the laptop last, and whether we may assume that they still have it.
        self.holder, self._still_holds = self.viewer, False

    def cover(self) -> None:
        """Anyone may be looking now."""
        if self.is_hot_seat:
            self.viewer, self._still_holds = None, False

    def reveal(self, seat: int) -> None:
        self.viewer, self.holder, self._still_holds = seat, seat, True

    def needs_cover(self, seat: int) -> bool:
        """Whether this person must say so before their cards show."""
        return not (self._still_holds and seat == self.holder)

    def after_move(self, table: PublicState) -> None:
        """Cards stay up only while no other person can be next."""
        if not self.is_hot_seat or table.turn == self.viewer is not None:
            return
        others = (seat for seat in self.people if seat != self.viewer)
        if table.is_over:
            self.cover()  # everyone leans in for the result
        elif not (table.phase is Phase.PLAY and all(map(table.sits_out, others))):
            self.viewer = None
