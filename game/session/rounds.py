"""A round of practice: where its puzzles come from, and how it has gone."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable

from game.coach import puzzles
from game.coach.puzzles import Puzzle
from game.engine.moves import Move
from game.engine.rules import Rules
from game.session import practice
from game.session.practice import Mistake
from game.session.thinker import Thinker
from game.store.database import Database

AHEAD = 3  # puzzles kept ready


class Round(ABC):
    def __init__(self, title: str) -> None:
        self.title = title
        self.ready: deque[Puzzle] = deque()
        self.answered = self.right = 0

    @property
    def has_more(self) -> bool:
        """Whether there are puzzles yet to prepare."""
        return True

    @property
    def is_preparing(self) -> bool:
        return self.has_more and len(self.ready) < AHEAD

    @abstractmethod
    def prepare(self, thinker: Thinker) -> None:
        """Ask for one small job, or collect it. Raises if the thinking has failed."""

    def answer(self, is_right: bool, now: float) -> float | None:
        """The first answer to each puzzle counts. Returns the wait, if it will come back."""
        self.answered += 1
        self.right += is_right
        return None


def _tried(kind: str, rules: Rules, seed: int) -> list[Puzzle]:
    """A list, since to `Thinker.ask` None means not yet."""
    return list(filter(None, [puzzles.find_drill(kind, rules, seed)]))


def _posed(mistake: Mistake) -> list[Puzzle]:
    view, move = mistake.position.view(), Move.parse(mistake.move)
    return list(filter(None, [puzzles.from_mistake(view, move, mistake.asked)]))


class Drill(Round):
    def __init__(self, kind: str, rules: Rules, seed: int) -> None:
        super().__init__(kind.capitalize())
        self._kind, self._rules, self._seed = kind, rules, seed

    def prepare(self, thinker: Thinker) -> None:
        if (found := thinker.ask(_tried, self._kind, self._rules, self._seed)) is not None:
            self._seed += 1
            self.ready += found


class OwnMistakes(Round):
    def __init__(self, database: Database, due: Iterable[Mistake]) -> None:
        super().__init__("Your mistakes")
        self._database = database
        self._waiting = deque(due)
        self._unanswered: deque[Mistake] = deque()

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def prepare(self, thinker: Thinker) -> None:
        if (found := thinker.ask(_posed, self._waiting[0])) is None:
            return
        mistake = self._waiting.popleft()
        if found:
            self.ready += found
            self._unanswered.append(mistake)
        else:
            practice.forget(self._database, mistake)

    def answer(self, is_right: bool, now: float) -> float | None:
        super().answer(is_right, now)
        return practice.record_answer(self._database, self._unanswered.popleft(), is_right, now)
