"""A round of practice: where its puzzles come from, and how it has gone."""

import random
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterable

from game.coach import practice, puzzles
from game.coach.practice import Mistake
from game.coach.puzzles import Puzzle
from game.engine.moves import Move
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.storage.database import Database

KEPT_READY = 3  # puzzles prepared in advance
MOST_TRIES = 40  # tries for one sort of bid, in case the rules make it rare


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
        return self.has_more and len(self.ready) < KEPT_READY

    @abstractmethod
    def prepare(self, thinker: Thinker) -> None:
        """Ask for one small job, or collect it. Raises if the thinking has failed."""

    def answer(self, is_right: bool, now: float) -> float | None:
        """The first answer to each puzzle counts. Returns the wait, if it will come back."""
        self.answered += 1
        self.right += is_right
        return None


def _drill_puzzles(kind: str, rules: Rules, seed: int, calls: bool) -> list[Puzzle]:
    """A list, since to `Thinker.ask` None means not yet."""
    return list(filter(None, [puzzles.find_drill(kind, rules, seed, calls)]))


def _mistake_puzzles(mistake: Mistake) -> list[Puzzle]:
    view, move = mistake.view(), Move.parse(mistake.move)
    return list(filter(None, [puzzles.from_mistake(view, move, mistake.asked)]))


class Drill(Round):
    def __init__(self, kind: str, rules: Rules, seed: int) -> None:
        super().__init__(kind.capitalize())
        self._kind, self._rules, self._seed = kind, rules, seed
        self._random = random.Random(seed)
        self._choose_call_or_pass()

    def _choose_call_or_pass(self) -> None:
        """Chosen for each puzzle, not for each try, or the easier kind to find would dominate."""
        self._calls, self._last_seed = self._random.random() < 0.5, self._seed + MOST_TRIES

    def prepare(self, thinker: Thinker) -> None:
        found = thinker.ask(_drill_puzzles, self._kind, self._rules, self._seed, self._calls)
        if found is not None:
            self._seed += 1
            self.ready += found
            if found or self._seed == self._last_seed:
                self._choose_call_or_pass()


class OwnMistakes(Round):
    def __init__(self, database: Database, due: Iterable[Mistake]) -> None:
        super().__init__("Your mistakes")
        self._database = database
        self._waiting = list(due)
        self._last_deal: object = None
        self._unanswered: deque[Mistake] = deque()

    @property
    def _next(self) -> Mistake | None:
        """Never from the last puzzle's hand; any left over wait for another round."""
        sizes = Counter(mistake.deal for mistake in self._waiting)
        others = (mistake for mistake in self._waiting if mistake.deal != self._last_deal)
        return max(others, key=lambda mistake: sizes[mistake.deal], default=None)

    @property
    def has_more(self) -> bool:
        return self._next is not None

    def prepare(self, thinker: Thinker) -> None:
        mistake = self._next
        if mistake is None or (found := thinker.ask(_mistake_puzzles, mistake)) is None:
            return
        self._waiting.remove(mistake)
        if found:
            self.ready += found
            self._unanswered.append(mistake)
            self._last_deal = mistake.deal
        else:
            practice.forget(self._database, mistake)

    def answer(self, is_right: bool, now: float) -> float | None:
        super().answer(is_right, now)
        return practice.record_answer(self._database, self._unanswered.popleft(), is_right, now)
