"""A side's chance of the game, from the score.

The Expert has the same figures as a table. Loading numpy for them would cost the window 10 MB.
"""

from functools import lru_cache
from operator import add

from game.ai.usual_points import OVERTIME, usual_points
from game.engine.rules import Rules
from game.engine.scoring import Score, winning_side


def game_chance(rules: Rules, score: Score, dealer: int, side: int) -> float:
    """Before a deal."""
    # A long game is the same from 30-29 as from just over the target.
    surplus, first = max(0, sorted(score)[-2] - rules.target), rules.side(dealer)
    score = tuple(max(0, points - surplus) for points in score)
    return _chances(rules).at(score[first:] + score[:first])[(side - first) % rules.sides]


class _Chances:
    """Sides count from the dealer's."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._hands = rules, usual_points(rules, dealer=0)
        self._known: dict[Score, tuple[float, ...]] = {}

    def at(self, score: Score) -> tuple[float, ...]:
        if score not in self._known:
            weights = self._weights(score)
            total = sum(weights)
            self._known[score] = tuple(weight / total for weight in weights)
        return self._known[score]

    def _weights(self, score: Score) -> list[float]:
        rules, best = self._rules, max(score)
        if winning_side(rules, score) is not None or best >= rules.target + OVERTIME:
            return [points == best for points in score]
        weights = [0.0] * len(score)
        for points, share in self._hands.items():
            after = tuple(map(add, score, points))
            for side, chance in enumerate(self.at(after[1:] + after[:1]), 1):  # the deal moves on
                weights[side % len(score)] += share * chance
        return weights


_chances = lru_cache(2)(_Chances)
