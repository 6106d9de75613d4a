"""A round of questions on one rule."""

import random
from collections import defaultdict

from game.coach.puzzle_results import load_results, save_results
from game.coach.rounds import LENGTH
from game.coach.rule_drills.following import Following
from game.coach.rule_drills.question import Case, RuleDrill
from game.coach.rule_drills.scoring import Scoring
from game.coach.rule_drills.winning import Winning
from game.engine.rules import Rules
from game.storage.database import Database

Question = Following | Winning | Scoring

KINDS: dict[RuleDrill, type[Question]] = {
    RuleDrill.FOLLOWING: Following,
    RuleDrill.WINNING: Winning,
    RuleDrill.SCORING: Scoring,
}
DEALT = 150  # to choose each question from: enough to hold the rare cases


class Quiz:
    def __init__(
        self, database: Database, person: str, drill: RuleDrill, rules: Rules, seed: int
    ) -> None:
        self.drill, self.rules, self.title = drill, rules, drill.label
        self._database, self._person, self._random = database, person, random.Random(seed)
        self.answered = self.right = 0
        self._asked: list[Question] = []
        self._missed: list[Case] = []

    @property
    def number(self) -> int:
        return len(self._asked)

    @property
    def has_more(self) -> bool:
        return self.number < LENGTH

    def take(self) -> Question:
        """Never the same case twice in a row. A missed case comes back after one other."""
        by_case: dict[Case, list[Question]] = defaultdict(list)
        last = self._asked[-1].case if self._asked else None
        for _ in range(DEALT):
            question = KINDS[self.drill].dealt(self.rules, self._random)
            if (case := question.case) is not last:
                by_case[case].append(question)
        if owed := [case for case in self._missed if case in by_case]:
            self._missed.remove(case := owed[0])
        else:
            (case,) = self._random.choices(list(by_case), [case.weight for case in by_case])
        self._asked.append(min(by_case[case], key=self._asked.count))
        return self._asked[-1]

    def answer(self, is_right: bool) -> None:
        """Raises `StoreError`."""
        self.answered += 1
        self.right += is_right
        if not is_right:
            self._missed.append(self._asked[-1].case)
        results = load_results(self._database, self._person)
        results.count(self.drill, is_right)
        save_results(self._database, results)
