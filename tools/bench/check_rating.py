"""Does the rating order the levels, and are their habits found? It reads `graded_games`' folder.

python -m tools.bench.check_rating FOLDER

Grading is slow, but it values every move. So each level but the Expert is also asked what it would
do at the other three seats' decisions, which gives it four times the games. Each trial draws every
level's games afresh from those, with replacement.
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from game.ai.levels import LEVELS, choose
from game.coach.rating.grader import grades_of
from game.coach.rating.grades import RECENT, Grades
from game.coach.rating.next_step import NextStep, costliest, proven
from game.coach.rating.scale import BOT_PLACES, Rating, rate
from tools.bench.graded_games import read

Pool = dict[str, list[Grades]]  # by level
QUICK_LEVELS = ("beginner", "casual", "steady")
# How the habits in `game.ai.habits` look to the coach. Forgetting the cards has no one look.
CASUAL = {"misses-loners", "passes", "passes-in-two", "discards", "holds-trump", "trumps-high"}
GIVEN = {
    "casual": CASUAL,
    "beginner": CASUAL | {"orders-up", "calls-in-two", "saves-aces", "trump-in-defence"},
}


def read_pools(folder: Path) -> tuple[Pool, Pool]:
    """Each level's own games; and those together with its answers in the other seats."""
    own: Pool = {level: [] for level in LEVELS}
    answered: Pool = {level: [] for level in LEVELS}
    for review in map(read, sorted(folder.glob("*.json"))):
        for seat, player in enumerate(review.players):
            own[str(player.level)].append(grades_of(review, seat))
        verdicts = review.verdicts
        for level in QUICK_LEVELS:
            review.verdicts = {
                step: replace(made, move=choose(level, made.view))
                for step, made in verdicts.items()
            }
            answered[level] += [grades_of(review, seat) for seat in review.rules.seats]
    return own, {level: answered[level] or own[level] for level in LEVELS}


def _rated(games: list[Grades]) -> Rating:
    rating = rate(games)
    assert rating is not None
    return rating


def print_places(pool: Pool) -> None:
    ratings = {level: _rated(games) for level, games in pool.items()}
    for level, rating in ratings.items():
        skills = ", ".join(f"{skill} {loss:.3f}" for skill, loss in rating.skills.items())
        print(
            f"{level} gives away {rating.loss:.3f} ± {rating.margin:.3f} a hand in"
            f" {rating.games} games of {rating.hands:.0f} hands, and is marked at"
            f" {BOT_PLACES[level]}\n    {skills}"
        )
    # A match has two players of each level, so its margin should be twice the gap.
    for weaker, stronger in pairwise(LEVELS):
        low, high = ratings[weaker], ratings[stronger]
        gap, margin = 2 * (low.loss - high.loss), 2 * (low.margin**2 + high.margin**2) ** 0.5
        print(f"`{stronger} {weaker}` should have a margin of {gap:+.3f} ± {margin:.3f}")


def print_order(pool: Pool, games: int, trials: int, chooser: random.Random) -> None:
    places = {level: _rated(pool[level]).loss for level in LEVELS}
    in_order, covered, pairs = 0, 0, Counter[str]()
    for _ in range(trials):
        drawn = {level: _rated(chooser.choices(pool[level], k=games)) for level in LEVELS}
        right = [f"{a} > {b}" for a, b in pairwise(LEVELS) if drawn[a].loss > drawn[b].loss]
        pairs.update(right)
        in_order += len(right) == len(LEVELS) - 1
        covered += sum(abs(got.loss - places[level]) <= got.margin for level, got in drawn.items())
    print(
        f"{games} games: all in order {in_order / trials:.0%} ({_shares(pairs, trials)});"
        f" the margin covers the place {covered / trials / len(LEVELS):.0%}"
    )


def print_habits(pool: Pool, trials: int, chooser: random.Random) -> None:
    for level, games in pool.items():
        found = (f"{step.habit.key} {step.times}/{step.chances}" for step in proven(games))
        print(f"{level}, over all its games: {', '.join(found) or 'no habit'}")
        for count in (1, 3, 10, RECENT):
            steps = [costliest(chooser.choices(games, k=count)) for _ in range(trials)]
            kinds = Counter(_kind(step, level) for step in steps)
            told = Counter(step.habit.key for step in steps if step)
            print(f"    after {count}: {_shares(kinds, trials)} ({_shares(told, trials)})")


def _kind(step: NextStep | None, level: str) -> str:
    if step is None:
        return "nothing"
    is_given = (step.habit.part_of or step.habit.key) in GIVEN.get(level, ())
    return "a habit that it was given" if is_given else "another"


def _shares(counts: Counter[str], trials: int) -> str:
    return ", ".join(f"{name} {count / trials:.1%}" for name, count in counts.most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--trials", type=int, default=1000)
    args = parser.parse_args()
    (own, pool), chooser = read_pools(args.folder), random.Random(1)
    if not all(pool.values()):
        parser.error(f"there are no graded games in {args.folder}")
    for title, graded in (("In their own seats", own), ("In every seat", pool)):
        print(title)
        print_places(graded)
        for games in (10, RECENT):
            print_order(graded, games, args.trials, chooser)
    print_habits(pool, args.trials, chooser)


if __name__ == "__main__":
    main()
