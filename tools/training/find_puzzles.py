"""Find the puzzles that come with the game, or check that the coach still agrees with them all.

python -m tools.training.find_puzzles [--each N] [--check]
"""

import argparse
import itertools
import sys
from collections import Counter
from collections.abc import Iterator

import msgspec

from game import paths
from game.coach import puzzle_bank, puzzles
from game.coach.appraisal import appraise
from game.coach.puzzle_bank import Problem
from game.coach.puzzle_search import find_puzzle
from game.coach.skills import Skill
from game.engine.rules import Rules

SEEDS_APART = 100_000  # so that no two themes use the same deals


def find(theme: Skill, count: int) -> Iterator[Problem]:
    """Of the bids, half are bold and half hold back."""
    seeds = itertools.count(SEEDS_APART * list(Skill).index(theme))
    for number in range(count):
        tries = (find_puzzle(theme, Rules(), seed, number % 2 == 0) for seed in seeds)
        yield Problem.of(theme, next(filter(None, tries)))


def still_holds(problem: Problem) -> bool:
    view = problem.position.restored()
    puzzle = puzzles.as_drill(view, appraise(view))
    return puzzle is not None and Problem.of(problem.theme, puzzle) == problem


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=36, help="puzzles for each theme")
    parser.add_argument("--check", action="store_true", help="write nothing")
    options = parser.parse_args()
    if options.check:
        stale = sum(not still_holds(problem) for problem in puzzle_bank.shipped())
        print(f"{stale} of {len(puzzle_bank.shipped())} no longer hold")
        sys.exit(stale > 0)
    problems = [problem for theme in Skill for problem in find(theme, options.each)]
    paths.asset(puzzle_bank.BANK).write_bytes(msgspec.json.Encoder().encode_lines(problems))
    for theme in Skill:
        counts = Counter(p.difficulty for p in problems if p.theme is theme)
        print(theme.label, *(f"{counts[each]} {each.label}" for each in sorted(counts)), sep=", ")


if __name__ == "__main__":
    main()
