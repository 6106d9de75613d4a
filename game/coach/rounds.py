"""A round of practice: where its puzzles come from, and how it has gone."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable

from game.coach import practice, puzzles
from game.coach.practice import Mistake
from game.coach.puzzles import Puzzle
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.storage.database import Database

LENGTH = 10  # puzzles or questions at a sitting


class NoPuzzle(Exception):
    """On a second look, the position has nothing to teach."""


class Round(ABC):
    """A position is shown at once, and the coach solves it while the player looks at it."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.answered = self.right = 0

    @abstractmethod
    def take(self, now: float) -> View | None:
        """The next position; None when the round is over."""

    @abstractmethod
    def solution(self, thinker: Thinker) -> Puzzle | None:
        """For the position last taken; None until it is ready. May raise `NoPuzzle`."""

    @property
    def is_preparing(self) -> bool:
        """Whether it has use for the coach's spare time."""
        return False

    def prepare(self, thinker: Thinker) -> None:
        """Ask for one small job, or collect it."""
        return

    def answer(self, is_right: bool, now: float) -> float | None:
        """The first answer to each puzzle counts. Returns the wait, if it will come back."""
        self.answered += 1
        self.right += is_right
        return None


def _mistake_puzzles(mistake: Mistake) -> list[Puzzle]:
    """A list, since to `Thinker.ask` None means not yet."""
    view, move = mistake.view(), Move.parse(mistake.move)
    return list(filter(None, [puzzles.from_mistake(view, move, mistake.asked)]))


class OwnMistakes(Round):
    def __init__(self, database: Database, due: Iterable[Mistake]) -> None:
        super().__init__("Your mistakes")
        self.mistake: Mistake | None = None  # the one on the table
        self._database = database
        self._waiting = list(due)

    def take(self, now: float) -> View | None:
        """Never from the last puzzle's hand; any left over wait for another round."""
        sizes = Counter(mistake.deal for mistake in self._waiting)
        last = self.mistake and self.mistake.deal
        others = (mistake for mistake in self._waiting if mistake.deal != last)
        mistake = max(others, key=lambda mistake: sizes[mistake.deal], default=None)
        if mistake is None:
            return None
        self._waiting.remove(mistake)
        self.mistake = mistake
        return puzzles.disguised(mistake.view(), Move.parse(mistake.move), mistake.asked)[0]

    def solution(self, thinker: Thinker) -> Puzzle | None:
        assert self.mistake
        found = thinker.ask(_mistake_puzzles, self.mistake)
        if found == []:
            practice.forget(self._database, self.mistake)
            raise NoPuzzle
        return found[0] if found else None

    def answer(self, is_right: bool, now: float) -> float | None:
        assert self.mistake
        super().answer(is_right, now)
        return practice.record_answer(self._database, self.mistake, is_right, now)
