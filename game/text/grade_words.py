"""The words for grades and their counts, which the report, the review and statistics share.

A slip, a mistake and a blunder are all *errors*. Each error is counted under one grade only.
"""

from game.text.phrases import counted

GRADE_WORDS = {
    "best": "Best move",
    "good": "Good move",
    "unsure": "Hard to judge",
    "slip": "Slip",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
# What each grade of error means, to stand under or after its count.
ERROR_MEANINGS = {"slip": "a little worse", "mistake": "clearly worse", "blunder": "much worse"}
POINTS_MEANING = "Points given away are what your moves cost, on average, against the best ones."


def grade_count(grade: str, count: int) -> str:
    """As in "2 slips". `grade` is one of `ERROR_MEANINGS`."""
    return counted(count, GRADE_WORDS[grade].lower())


def error_counts(slips: int, mistakes: int, blunders: int = 0) -> str:
    """As in "2 slips, 1 blunder". `mistakes` does not include the blunders."""
    counts = zip(ERROR_MEANINGS, (slips, mistakes, blunders), strict=True)
    return ", ".join(grade_count(grade, count) for grade, count in counts if count) or "No errors"


def points_figure(amount: float) -> str:
    """Rounded down, so that a cost never shows the figure of a worse grade."""
    return f"{int(100 * max(0, amount) + 1e-9) / 100:.2f}"


def points(amount: float) -> str:
    return f"{points_figure(amount)} points"


def given_away(points_a_hand: float) -> str:
    return f"{max(0, points_a_hand):.2f} points given away a hand"
