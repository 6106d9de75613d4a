"""Points for a hand, and who has won the game."""

from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules

Score = tuple[int, ...]
TRICKS_TO_MAKE = 3


def tricks_to_make(rules: Rules, alone: bool) -> int:
    """With fewer, the makers are euchred."""
    return HAND_SIZE if alone and rules.loners == "must_march" else TRICKS_TO_MAKE


def hand_points(
    rules: Rules, makers: int, tricks: int, alone: bool, lone_defender: bool = False
) -> Score:
    """Each side's points when the side `makers` took this many tricks."""
    sides = range(rules.sides)
    if tricks >= tricks_to_make(rules, alone):
        if tricks == HAND_SIZE:
            points = rules.lone_march_points if alone else 3 if rules.players == 3 else 2
        else:
            points = rules.lone_make_points if alone else 1
        return tuple(points if side == makers else 0 for side in sides)
    points = 4 if lone_defender else rules.lone_euchre_points if alone else 2
    if rules.super_euchre and tricks == 0:
        points *= 2
    return tuple(0 if side == makers else points for side in sides)


def net_points(points: Score, side: int) -> float:
    """A side's points, less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def leading_side(score: Score, by: int = 1) -> int | None:
    """The side that is at least so far ahead of every other, if any."""
    best, second = sorted(score, reverse=True)[:2]
    return score.index(best) if best - second >= by else None


def winning_side(rules: Rules, score: Score) -> int | None:
    """The side that this score has won the game for. No score ends a set number of hands."""
    if rules.hands or max(score) < rules.target:
        return None
    return leading_side(score, by=2 if rules.win_by_two else 1)
