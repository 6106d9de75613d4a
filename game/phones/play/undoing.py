"""Undo by the table's vote."""

from collections.abc import Callable

from game.match import Match
from game.phones.play.waiting import UndoVote
from game.text.phrases import listed
from game.text.player_names import PlayerNames

Words = Callable[[PlayerNames], str]  # worded for each reader, who is "you" in it


class Undoing:
    def __init__(
        self,
        match: Match,
        first_number: int,
        undo: Callable[[int], None],
        tell: Callable[[Words], None],
    ) -> None:
        self.vote: UndoVote | None = None
        self._match, self._undo, self._tell = match, undo, tell
        self._vote_number = first_number
        # Bots may move while a request is on its way, so it need not have the latest number.
        # One from before this number is a repeat, or means another move.
        self._earliest = dict.fromkeys(match.rules.seats, match.move_number)

    def moved(self, seat: int) -> None:
        self._earliest[seat] = self._match.move_number

    def may_ask(self, seat: int, move_number: int) -> bool:
        is_fresh = self._earliest[seat] <= move_number <= self._match.move_number
        return is_fresh and self.vote is None and self._match.can_undo(seat)

    def ask(self, seat: int) -> None:
        if self.vote is None and self._match.can_undo(seat):
            self._vote_number += 1
            self.vote = UndoVote(self._vote_number, seat, [])
            self._count(self.vote)

    def answer(self, seat: int, agrees: bool) -> None:
        """The asker withdraws by not agreeing."""
        if not (vote := self.vote):
            return
        if seat == vote.asker and not agrees:
            self._refuse(vote, lambda names: f"{names.name(seat)} will play on after all.")
        elif seat in vote.waiting and not agrees:
            self._refuse(vote, lambda names: f"{names.name(seat)} said no, so the move stands.")
        elif seat in vote.waiting:
            vote.agreed.add(seat)
            self._count(vote)

    def update(self, seconds: float) -> None:
        if not (vote := self.vote):
            return
        vote.seconds_left -= seconds
        if vote.seconds_left <= 0:
            self._refuse(
                vote,
                lambda names: (
                    f"{listed([*map(names.name, vote.waiting)])} did not answer, "
                    "so the move stands."
                ),
            )

    def recount(self) -> None:
        """After the game or its players have changed."""
        if self.vote and not self._match.can_undo(self.vote.asker):
            self.vote = None
        if self.vote:
            self._count(self.vote)

    def _count(self, vote: UndoVote) -> None:
        match = self._match
        vote.waiting = [seat for seat in match.undo_voters(vote.asker) if seat not in vote.agreed]
        if not vote.waiting:
            self.vote, before = None, match.move_number
            self._undo(vote.asker)
            self._earliest = dict.fromkeys(self._earliest, match.move_number)
            if match.move_number != before:
                self._tell(lambda names: f"{names.name(vote.asker)} took back a move.")

    def _refuse(self, vote: UndoVote, why: Words) -> None:
        self.vote, self._earliest[vote.asker] = None, self._match.move_number + 1
        self._tell(why)
