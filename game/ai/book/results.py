"""What the result of a hand is worth to a side.

A result is the points that the hand gives us or, below 0, the points that it gives them. Its value
is our chance of winning the game afterwards. In a game of a fixed number of hands only the totals
count, so there its value is our net points.
"""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.book.hand_value import ENDINGS, Outlook
from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules
from game.engine.scoring import Score, hand_points, net_points, tricks_to_make, winning_side
from game.engine.view import View

# A hand's usual results, and how often the dealer's side gets each in self-play.
USUAL_RESULTS = (-4, -2, -1, 1, 2, 4)
DEALERS_SHARES = (0.02, 0.14, 0.15, 0.49, 0.14, 0.06)
# The same for any one of three players.
CUTTHROAT_RESULTS = (-3, -2, -1, 1, 2, 3)
CUTTHROAT_SHARES = (0.10, 0.09, 0.39, 0.19, 0.18, 0.05)
OVERTIME = 8  # a game still open this far past the target is called even

ToGo = tuple[int, ...]  # how far each side is from the target: ours, then the nearest rival's


class Scoring(NamedTuple):
    """All that the chance of the game depends on, apart from the score and the deal."""

    results: tuple[int, ...]
    winning_lead: int


def usual_results(rules: Rules) -> tuple[int, ...]:
    if not rules.has_partners:
        return CUTTHROAT_RESULTS if rules.players == 3 else USUAL_RESULTS
    made, euchre, best = (
        max(hand_points(rules, 0, tricks, alone))
        for tricks, alone in ((3, False), (2, False), (HAND_SIZE, rules.may_go_alone))
    )
    return -best, -euchre, -made, made, euchre, best


def result_for(points: Score, side: int) -> int:
    return points[side] or -max(points)


def call_results(view: View, alone: bool) -> list[int]:
    """What each of `ENDINGS` gives the caller."""
    return [result_for(hand_points(view.rules, 0, tricks, alone), 0) for tricks in ENDINGS]


def defence_results(view: View, alone: bool) -> list[int]:
    """What each of `ENDINGS`, in their own tricks, gives the defenders against a loner."""
    return [result_for(hand_points(view.rules, 0, HAND_SIZE - n, True, alone), 1) for n in ENDINGS]


def points_for_euchring_a_loner(view: View, alone: bool) -> int:
    return hand_points(view.rules, 0, tricks_to_make(view.rules, True) - 1, True, alone)[1]


def call_points(view: View, outlook: Outlook, alone: bool) -> float:
    return sum(p * result for p, result in zip(outlook, call_results(view, alone), strict=True))


def result_value(view: View, result: int) -> float:
    if view.rules.hands:
        # From a level score, the points still to go fall by the points that each side gains.
        to_go, *_ = _after((0,) * view.rules.sides, result)
        return -net_points(to_go, 0)
    we_deal = _is_ours(view, view.rules.left_of(view.dealer))
    return _chance_after(_to_go(view), result, we_deal, _scoring(view.rules))


def point_value(view: View) -> float:
    """What one point is worth at this score."""
    return (result_value(view, 1) - result_value(view, -1)) / 2


def redeal_value(view: View) -> float:
    """The value of having the same dealer deal again."""
    scoring, we_deal = _scoring(view.rules), _is_ours(view, view.dealer)
    if view.rules.hands:
        usual = zip(scoring.results, _shares(view.rules.sides, we_deal), strict=True)
        return sum(share * result_value(view, result) for result, share in usual)
    return _chance(_to_go(view), we_deal, scoring)


def thrown_in_value(view: View) -> float:
    return redeal_value(view) if view.rules.hands else result_value(view, 0)


def expected_value(view: View, outlook: Outlook, results: list[int]) -> float:
    return sum(p * result_value(view, result) for p, result in zip(outlook, results, strict=True))


def loner_can_gain(view: View) -> bool:
    """Whether any ending is worth more alone than with partner."""
    pairs = zip(call_results(view, True), call_results(view, False), strict=True)
    return any(result_value(view, alone) > result_value(view, helped) for alone, helped in pairs)


def points_needed(view: View) -> tuple[float, float]:
    """For the game: by this seat's side, and by its nearest rival. Infinite with no target."""
    if view.rules.hands:
        return math.inf, math.inf
    (ours, near, *far), lead = _to_go(view), _scoring(view.rules).winning_lead
    return max(ours, ours - near + lead), max(near, near - min([ours, *far]) + lead)


def they_need_one(view: View) -> bool:
    return points_needed(view)[1] == 1


@lru_cache(32)
def _scoring(rules: Rules) -> Scoring:
    return Scoring(usual_results(rules), 2 if rules.win_by_two else 1)


def _shares(sides: int, we_deal: bool) -> tuple[float, ...]:
    if sides == 3:
        return CUTTHROAT_SHARES
    return DEALERS_SHARES if we_deal else DEALERS_SHARES[::-1]


def _is_ours(view: View, seat: int) -> bool:
    assert view.seat is not None
    return view.rules.side(seat) == view.rules.side(view.seat)


def _to_go(view: View) -> ToGo:
    assert view.seat is not None
    # Past the target only the gaps between the sides matter.
    to_go = [max(view.rules.target, *view.score) - points for points in view.score]
    if winning_side(view.rules, view.score) is not None:
        to_go = [max(points, 1) for points in to_go]  # a position set up by hand
    return to_go.pop(view.rules.side(view.seat)), *sorted(to_go)


def _after(to_go: ToGo, result: int) -> list[ToGo]:
    """The equally likely scores after a result."""
    ours, gain = to_go[0] - max(result, 0), abs(result)
    if len(to_go) == 2:
        return [(ours, to_go[1] - max(-result, 0))]
    _, near, far = to_go
    is_euchre = gain % 2 == 0  # of three players, both defenders score for one
    match is_euchre + (result < 0):  # how many of the rivals score
        case 0:
            return [(ours, near, far)]
        case 1:
            return [(ours, near - gain, far), (ours, *sorted((near, far - gain)))]
        case _:
            return [(ours, near - gain, far - gain)]


def _chance_after(to_go: ToGo, result: int, we_deal: bool, scoring: Scoring) -> float:
    scores = _after(to_go, result)
    return sum(_chance(score, we_deal, scoring) for score in scores) / len(scores)


@cache
def _chance(to_go: ToGo, we_deal: bool, scoring: Scoring) -> float:
    first, second, *_ = sorted(to_go)
    if first <= 0 and second - first >= scoring.winning_lead:
        return float(to_go[0] == first)
    if first < -OVERTIME:
        return 1 / len(to_go)
    usual = zip(scoring.results, _shares(len(to_go), we_deal), strict=True)
    return sum(share * _chance_after(to_go, n, not we_deal, scoring) for n, share in usual)
