"""Points for a hand, and who has won the game."""

from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules

Score = tuple[int, ...]
TRICKS_TO_MAKE = 3


def hand_points(
    rules: Rules, makers: int, tricks: int, alone: bool, lone_defender: bool = False
) -> Score:
    """Each side's points when the side `makers` took this many tricks."""
    sides = range(rules.sides)
    if tricks >= TRICKS_TO_MAKE:
        if tricks == HAND_SIZE:
            points = 4 if alone else 3 if rules.players == 3 else 2
        else:
            points = rules.lone_make_points if alone else 1
        return tuple(points if side == makers else 0 for side in sides)
    points = 4 if lone_defender else rules.lone_euchre_points if alone else 2
    if rules.super_euchre and tricks == 0:
        points *= 2
    return tuple(0 if side == makers else points for side in sides)


def winning_side(rules: Rules, score: Score) -> int | None:
    best, second = sorted(score, reverse=True)[:2]
    lead = 2 if rules.win_by_two else 1
    return score.index(best) if best >= rules.target and best - second >= lead else None
