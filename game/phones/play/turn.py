"""One turn on a phone: the hint before the move, and the tutor's check before it is made."""

from game.coach import appraisal
from game.coach.appraisal import Appraisal
from game.coach.reasons.reason import Advice
from game.engine.moves import Move
from game.engine.view import View
from game.match import Match
from game.match.coach import Coach


def appraise_for_phone(view: View, layouts: int) -> Appraisal:
    """A function of its own, so that the laptop's coach and this one never cancel each other."""
    return appraisal.appraise(view, layouts)


class PhoneTurn:
    """Private to the seat, and thrown away when the game moves on."""

    def __init__(self, match: Match, coach: Coach, seat: int) -> None:
        self._match, self._coach, self.seat = match, coach, seat
        self.view, self.move_number = match.view(seat), match.move_number
        self.advice: Advice | None = None
        self.wants_hint = False
        self.pending: Move | None = None  # chosen, and waiting for the tutor's word
        self.objection = ""  # the tutor's, to the pending move
        self._stopped: set[Move] = set()

    @property
    def awaits_coach(self) -> bool:
        return self.wants_hint or bool(self.pending and not self.objection)

    def hint(self) -> None:
        self.wants_hint = self._match.allows_help and self.advice is None

    def choose(self, move: Move, insists: bool) -> None:
        """A legal move. Sending it twice is not insisting."""
        if insists and move in self._stopped:
            self._match.submit(self.seat, move, self.move_number)
        elif move != self.pending:
            self.pending, self.objection = move, ""
            self._check(move)

    def take_back(self) -> None:
        if self.objection:
            self.pending, self.objection = None, ""

    def update(self) -> None:
        """Act on whatever the coach has finished thinking about."""
        if self.wants_hint and (advice := self._coach.advice(self.view)):
            self._match.mark_hint(self.seat)
            self.advice, self.wants_hint = advice, False
        if self.pending and not self.objection:
            self._check(self.pending)

    def _check(self, move: Move) -> None:
        objection = self._coach.objection(self.view, move)
        if objection == "":
            self._coach.judge_later(self.view, move)
            self._match.submit(self.seat, move, self.move_number)
        elif objection:
            self.objection, self.advice = objection, self._coach.advice(self.view)
            if move not in self._stopped:
                self._stopped.add(move)
                self._match.mark_hint(self.seat, tried=move)
