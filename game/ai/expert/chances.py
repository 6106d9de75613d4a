"""What each outcome of a hand is worth: the chance of winning the game from the score it makes."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.ai.expert.bits import Array
from game.ai.expert.simulator import ENDING_TRICKS, THROWN_IN
from game.ai.usual_points import OVERTIME, usual_points
from game.engine.rules import Rules
from game.engine.scoring import Score, hand_points, net_points

MOST_POINTS = 8  # for one hand
MOST_WORTH = 8.0


@lru_cache(32)
def _usual_points(rules: Rules, dealer: int) -> tuple[tuple[Score, ...], Array]:
    shares = usual_points(rules, dealer)
    return tuple(shares), np.array(list(shares.values())) / sum(shares.values())


def usual_net_points(rules: Rules, dealer: int, side: int) -> float:
    """What a side can expect of a hand before it is dealt."""
    results, shares = _usual_points(rules, dealer)
    return float(shares @ [net_points(points, side) for points in results])


def _added(score: Score, points: Score) -> Score:
    return tuple(map(sum, zip(score, points, strict=True)))


@lru_cache(8)
def _chance_table(rules: Rules) -> Array:
    """By the dealer's side and each side's score, every side's chance of the game."""
    end = rules.target + OVERTIME
    shape = (end + MOST_POINTS,) * rules.sides
    scores = np.indices(shape).reshape(rules.sides, -1).T
    best, second = np.sort(scores)[:, :-3:-1].T
    leaders = scores == best[:, None]
    table = np.tile(leaders / leaders.sum(axis=1, keepdims=True), (rules.sides, 1, 1))
    is_won = (best >= rules.target) & (best - second > rules.win_by_two)
    is_open, totals = (best < end) & ~is_won, scores.sum(axis=1)
    # Every hand adds points, so work back from the highest scores.
    for total in range(totals[is_open].max(), -1, -1):
        rows = np.flatnonzero(is_open & (totals == total))
        for dealer in range(rules.sides):
            results, shares = _usual_points(rules, dealer)
            later = rows[:, None] + np.ravel_multi_index(tuple(np.array(results).T), shape)
            table[dealer, rows] = shares @ table[rules.side(dealer + 1), later]
    return table.reshape(rules.sides, *shape, rules.sides)


def game_chances(rules: Rules, score: Score, dealer: int) -> Array:
    """Each side's chance of the game, before a deal."""
    # A long game is the same from 30-29 as from just over the target.
    surplus = max(0, sorted(score)[-2] - rules.target)
    places = (min(max(0, points - surplus), rules.target + OVERTIME) for points in score)
    chances: Array = _chance_table(rules)[(rules.side(dealer), *places)]
    return chances


def values_after(rules: Rules, score: Score, points: Score) -> Array:
    """What a hand's points are worth to each side, when side 0 deals next.

    It is the chance of the game; or with a set number of hands, the side's net points.
    """
    if rules.hands:
        return np.array([net_points(points, side) for side in range(rules.sides)])
    return game_chances(rules, _added(score, points), 0)


class Stakes:
    """The worth of every outcome at some scores. Sides and seats count from the dealer's left."""

    def __init__(self, rules: Rules, scores: Sequence[Score]) -> None:
        points = [(0,) * rules.sides] * (THROWN_IN + 1)
        for outcome in range(12 * rules.players):
            maker, mode, tricks = outcome // 12, outcome // 4 % 3, ENDING_TRICKS[outcome % 4]
            points[outcome] = hand_points(rules, rules.side(maker), tricks, mode > 0, mode > 1)
        sides = (rules.side(outcome // 12) for outcome in range(THROWN_IN + 1))
        self.is_made: Array = np.array([p[s] > 0 for p, s in zip(points, sides, strict=True)])
        by_side = np.array([[values_after(rules, s, p) for p in points] for s in scores])
        seats = np.arange(4) % rules.players
        self.scores: Array = np.array(points).T[seats % rules.sides] > 0  # by seat and outcome
        # By score, seat and outcome.
        self.value: Array = by_side[:, :, seats % rules.sides].transpose(0, 2, 1)
        # Making a call is worth 3 points more than being euchred. Counting in such points keeps
        # the numbers of one size, in a close game and in a lost one.
        made, euchred = (self.value[:, np.arange(4), 12 * seats + ending] for ending in (2, 1))
        self.point: Array = np.maximum((made - euchred) / 3, 1e-9)
        gain = (self.value - self.value[:, :, THROWN_IN:]) / self.point[:, :, None]
        self.worth: Array = gain.clip(-MOST_WORTH, MOST_WORTH).astype(np.float32)

        # The network is shown these in place of the score and the scoring switches.
        calls = self.worth[:, :, :THROWN_IN].reshape(len(scores), 4, 4, 3, 4)
        makers = (seats[:, None] + (0, 1, -1)) % rules.players
        near = calls[:, np.arange(4)[:, None], makers, :2] / 4
        near[:, :, :, 1] *= rules.may_go_alone
        self.for_bids: Array = near.reshape(len(scores), 4, 24).astype(np.float32)
        same_side = seats[:, None] % rules.sides == seats % rules.sides
        sign = np.where(same_side, 1 / 3, -1 / 3).astype(np.float32)
        self.for_cards: Array = np.diff(calls) * sign[:, :, None, None]
