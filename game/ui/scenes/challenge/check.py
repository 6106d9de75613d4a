"""Checking a challenge's bots in the background, a hand at a time."""

from game.jobs.thinker import Thinker
from game.match.challenge.checking import odd_bot
from game.records.challenge.challenge import Challenge
from game.text import challenge_words
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour


class BotCheck:
    def __init__(self, thinker: Thinker, challenge: Challenge) -> None:
        self._thinker, self._challenge = thinker, challenge
        self.odd: dict[int, int] = {}  # by hand, the seat of a bot that played unlike ours
        self._waiting = list(range(len(challenge.game.hands))) if any(challenge.bots) else []
        self._has_failed = False

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def update(self) -> None:
        if not self._waiting:
            return
        try:
            seats = self._thinker.ask(odd_bot, self._challenge, self._waiting[0])
        except Exception:  # the worker has logged it
            self._waiting, self._has_failed = [], True
            return
        if seats is not None:
            hand = self._waiting.pop(0)
            if seats:
                self.odd[hand] = seats[0]

    @property
    def words(self) -> str:
        if self.is_busy:
            return challenge_words.CHECKING
        if self.odd:
            return challenge_words.odd_bots(self._challenge, self.odd)
        if self._has_failed:
            return challenge_words.NOT_CHECKED
        return challenge_words.CHECKED if any(self._challenge.bots) else challenge_words.NO_BOTS

    @property
    def ink(self) -> Colour:
        if self.is_busy:
            return theme.MUTED
        return theme.GRADE_COLOURS["mistake" if self.odd or self._has_failed else "good"]
