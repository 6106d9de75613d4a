"""Points for a hand, and who has won the game."""

from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules

Score = tuple[int, ...]
TRICKS_TO_MAKE = 3


def hand_points(rules: Rules, makers: int, tricks: int, alone: bool) -> Score:
    """Each side's points when the side `makers` took this many tricks."""
    sides = range(rules.sides)
    if tricks >= TRICKS_TO_MAKE:
        if tricks == HAND_SIZE:
            points = 4 if alone else 2
        else:
            points = rules.lone_make_points if alone else 1
        return tuple(points if side == makers else 0 for side in sides)
    points = rules.lone_euchre_points if alone else 2
    if rules.super_euchre and tricks == 0:
        points *= 2
    return tuple(0 if side == makers else points for side in sides)


def winning_side(rules: Rules, score: Score) -> int | None:
    best, second = sorted(score, reverse=True)[:2]
    return score.index(best) if best >= rules.target and best > second else None
