"""A round of puzzles on a theme, chosen by one person's results."""

import random
from collections import Counter

from game.coach import puzzle_bank, puzzle_search, puzzles
from game.coach.practice import saved_switches
from game.coach.puzzle_bank import Problem
from game.coach.puzzle_results import Missed, load_results, save_results
from game.coach.puzzles import Puzzle
from game.coach.rounds import LENGTH, Round
from game.coach.skills import Skill
from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.storage.database import Database

MOST_TRIES = 8  # searches on a theme for each puzzle shown, in case the rules make one rare


def themes_under(rules: Rules) -> list[Skill]:
    return [theme for theme in Skill if rules.may_go_alone or theme is not Skill.GOING_ALONE]


def _search(theme: Skill, rules: Rules, seed: int, is_bold: bool) -> list[Problem]:
    """A list, since to `Thinker.ask` None means not yet."""
    puzzle = puzzle_search.find_puzzle(theme, rules, seed, is_bold)
    return [Problem.of(theme, puzzle)] if puzzle else []


class ThemedRound(Round):
    """It never waits: until a puzzle under `rules` has been found, a standard one stands in."""

    def __init__(
        self, database: Database, person: str, theme: Skill | None, rules: Rules, seed: int
    ) -> None:
        """No theme means a mixture. Raises `StoreError`."""
        super().__init__(theme.label if theme else "A mixture")
        self.rules, self.results = rules, load_results(database, person)
        self.problem: Problem | None = None  # the one on the table
        self.is_repeat = False  # whether it was missed before
        self._database, self._seed, self._random = database, seed, random.Random(seed)
        self._themes = [theme] if theme else themes_under(rules)
        self._switches = saved_switches(rules)
        found = (*puzzle_bank.shipped(), *puzzle_bank.load_spares(database))
        self._problems = [problem for problem in found if problem.theme in self._themes]
        self._random.shuffle(self._problems)
        self._shown: list[Problem] = []
        self._view: View | None = None
        self._tries: Counter[Skill] = Counter()
        self._lacking: list[Skill] = []
        self._is_bold = False
        self._plan_search()

    @property
    def number(self) -> int:
        return len(self._shown)

    @property
    def is_preparing(self) -> bool:
        return bool(self._lacking)

    def prepare(self, thinker: Thinker) -> None:
        if not self._lacking:
            return
        theme = min(self._lacking, key=lambda theme: self._tries[theme])
        try:
            found = thinker.ask(_search, theme, self.rules, self._seed, self._is_bold)
        except Exception:  # it has been logged, and a shipped puzzle will do
            self._seed, self._lacking = self._seed + 1, []
            return
        if found is None:
            return
        self._seed += 1
        self._tries[theme] += 1
        if found:
            self._problems += found
            puzzle_bank.keep_spares(self._database, found)
        if found or self._tries[theme] >= MOST_TRIES:
            self._plan_search()

    def take(self, now: float) -> View | None:
        if self.number == LENGTH:
            return None
        missed = None if self.is_repeat else self._next_missed(now)  # new ones come in between
        self.problem, self.is_repeat = missed.problem if missed else self._next_new(), bool(missed)
        self._shown.append(self.problem)
        self._tries.clear()
        self._plan_search()
        view = self.problem.position.restored()
        if missed:
            view, _ = puzzles.disguised(view, view.legal_moves()[0], missed.asked)
        self._view = view
        return view

    def solution(self, thinker: Thinker) -> Puzzle | None:
        return thinker.ask(puzzles.solve, self._view)

    def answer(self, is_right: bool, now: float) -> float | None:
        assert self.problem
        super().answer(is_right, now)
        self.results = load_results(self._database, self.results.name)
        wait = self.results.answer(self.problem, is_right, now)
        self._plan_search()
        save_results(self._database, self.results)
        return wait

    def _next_missed(self, now: float) -> Missed | None:
        due = (each for each in self.results.due(now) if each.problem.theme in self._themes)
        shown = {problem.key for problem in self._shown}
        return next((each for each in due if each.problem.key not in shown), None)

    def _next_new(self) -> Problem:
        ages = {key: number for number, key in enumerate(self.results.seen, 1)}
        waiting = {each.problem.key for each in self.results.missed}
        shown = {problem.key for problem in self._shown}
        themes = Counter(problem.theme for problem in self._shown)

        def drawbacks(problem: Problem) -> tuple[int, ...]:
            key = problem.key
            return (
                key in shown,
                key in waiting,
                ages.get(key, 0),
                problem.position.switches != self._switches,
                themes[problem.theme],
                abs(problem.difficulty - self.results.tally(problem.theme).level),
            )

        usable = (p for p in self._problems if p.position.switches in ({}, self._switches))
        return next(filter(Problem.is_valid, sorted(usable, key=drawbacks)))

    def _plan_search(self) -> None:
        """Find the themes that have no new puzzle left at this person's level and rules."""
        used = {*self.results.seen, *(problem.key for problem in self._shown)}
        supplied = {
            problem.theme
            for problem in self._problems
            if problem.position.switches == self._switches
            and problem.difficulty == self.results.tally(problem.theme).level
            and problem.key not in used
        }
        possible = (theme for theme in themes_under(self.rules) if theme in self._themes)
        self._lacking = [t for t in possible if t not in supplied and self._tries[t] < MOST_TRIES]
        # Chosen for each puzzle, not for each try, or the kind that is easier to find would win.
        self._is_bold = self._random.random() < 0.5
