"""How long a hand's result stays on the table before the next deal."""

from game.match import Match
from game.match.viewing import Viewing

RESULT_SECONDS = 3.2  # from when the banner appears; with the last trick's time, under five
LEAST_SECONDS = 1.0


class Countdown:
    def __init__(self, match: Match, viewing: Viewing) -> None:
        self._match, self._viewing = match, viewing
        self.is_reading = False  # something on screen needs time: the next deal waits for a click
        self.is_held = False  # this result waits for a click, since someone wants a closer look
        self.arriving = 0.0  # how long the banner showed before the countdown began

    def reset(self) -> None:
        self.is_held, self.arriving = False, 0

    def share_left(self, waited: float, pace: float, auto_deal: bool) -> float | None:
        """None if the result waits for a click."""
        people = self._match.people
        # Phones can ask for the next hand, but not for the final score.
        is_unattended = self._match.is_over and not self._match.at_laptop
        if self.is_reading or self.is_held or (people and not (auto_deal or is_unattended)):
            return None
        if self._viewing.is_passed_round:  # the others must have time to look round
            return None
        pace = max(1, pace) if people else pace  # people need time to read at any speed
        length = max(LEAST_SECONDS * pace, RESULT_SECONDS * pace - self.arriving)
        return max(0, 1 - waited / length) if pace else 0
