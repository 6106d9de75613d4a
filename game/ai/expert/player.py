"""How the Expert settles on a move."""

from dataclasses import replace
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

from game.ai import book
from game.ai.expert.equals import equal_moves, standard_form
from game.ai.expert.positions import BY_CONVENTION
from game.ai.expert.search import Gain, Search
from game.ai.expert.simulator import THROWN_IN
from game.engine.moves import Move, Verb
from game.engine.renaming import renamed_move
from game.engine.view import View

# All in points a hand.
WORTH_A_LOOK = 0.45  # behind the policy's first choice
POLICY_ERROR, ERROR_PER_POINT = 0.05, 0.6  # its values are further out the larger they are
NEARLY_EQUAL = 0.006
WORTH_ANOTHER_LOOK = 0.0015  # what a rival can be expected to gain, if it proves the better
MOST_TRIED = 4
LOOKS = (2, 10)  # each look's layouts, as a multiple of the effort's


class Effort(NamedTuple):
    """Work is counted in layouts, not time, so a position always gives the same move."""

    layouts: int = 200  # see `LOOKS`; with none, the policy plays alone
    infer: bool = True  # weight them by the bids and plays so far
    seed: int = 0


USUAL = Effort()


def choose(view: View, effort: Effort = USUAL) -> Move:
    if len(moves := view.legal_moves()) == 1:
        return moves[0]
    decision = Decision(view, effort)
    return decision.as_asked(decision.settle())


class Decision:
    """It works on the position's standard form, so the names of the suits change nothing."""

    def __init__(self, asked: View, effort: Effort = USUAL) -> None:
        self.view, self.back = standard_form(asked)
        self.effort = effort
        self.search = Search(self.view, effort.seed, effort.infer)
        self.by_the_book = book.choose(self.view)
        self.equals = equal_moves(self.view, self.by_the_book)
        # In the order that a partner would expect them: the book's move, then the humblest.
        self.moves = sorted(dict.fromkeys(self.equals.values()), key=self._surprise)

    def as_asked(self, move: Move) -> Move:
        """In the suits of the position that was asked about."""
        return renamed_move(move, self.back)

    def settle(self) -> Move:
        """The policy's choice, checked by rollouts for as long as a rival may be better."""
        if self.by_the_book.verb in BY_CONVENTION or len(self.moves) == 1 or self.view.is_decided:
            return self.by_the_book
        priors = self.sensible_moves
        least = max(-WORTH_A_LOOK, min(sorted(priors.values())[-MOST_TRIED:]))
        values = {
            m: value for m, value in priors.items() if value >= least or m == self.by_the_book
        }
        rivals = list(values)
        for look in LOOKS if self.effort.layouts else ():
            if len(rivals) == 1:
                break
            self.search.try_out(rivals, look * self.effort.layouts)
            gains = self._behind_the_leader(rivals, former := max(rivals, key=values.__getitem__))
            # A move that has dropped out stays as far behind the move that put it out.
            values = {
                move: gains[move].mean if move in gains else value + gains[former].mean
                for move, value in values.items()
            }
            rivals = [m for m, g in gains.items() if g.mean >= 0 or _upside(g) > WORTH_ANOTHER_LOOK]
        best = max(values.values())
        return next(move for move, value in values.items() if value >= best - NEARLY_EQUAL)

    @cached_property
    def sensible_moves(self) -> dict[Move, float]:
        """With the policy's values. The others can do nothing that one of these cannot."""
        moves = [move for move in self.equals if move.verb not in BY_CONVENTION]
        found: dict[Move, list[float]] = {move: [] for move in self.moves}
        for move, value in self.search.policy_values(moves).items():
            found[self.equals[move]].append(value)
        priors = {m: max(values) for m, values in found.items() if values and not self._is_idle(m)}
        return {move: value - max(priors.values()) for move, value in priors.items()}

    def _is_idle(self, move: Move) -> bool:
        """Whether this would send partner away when the score leaves nothing to gain by it."""
        is_optional = move.alone and replace(move, alone=False) in self.equals
        if self.view.rules.partners_best or not is_optional:
            return False
        seat, stakes = self.search.seat, self.search.position.stakes
        helped, alone, _ = stakes.value[0, seat, :THROWN_IN].reshape(4, 3, 4)[seat]
        return bool((alone <= helped).all())

    def _surprise(self, move: Move) -> tuple[bool, bool, int]:
        is_unusual, trump = move != self.by_the_book, self.view.trump
        if len(move.cards) != 1:
            return is_unusual, move.alone, move.verb != Verb.PASS
        return is_unusual, move.card.is_trump(trump), move.card.height(trump)

    def _behind_the_leader(self, moves: list[Move], leader: Move) -> dict[Move, Gain]:
        """Differences are surest against a move that plays alike, so measure from the best."""
        leader = max(moves, key=lambda move: self._weighed(move, leader).mean)
        return {move: self._weighed(move, leader) for move in moves}

    def _weighed(self, move: Move, over: Move) -> Gain:
        """From the policy and from the rollouts, by how sure each is."""
        priors = self.sensible_moves
        gain, expected = self.search.gain(move, over), priors[move] - priors[over]
        doubt, noise = (POLICY_ERROR + ERROR_PER_POINT * abs(expected)) ** 2, gain.error**2
        mean = (doubt * gain.mean + noise * expected) / (doubt + noise)
        return Gain(mean, (doubt * noise / (doubt + noise)) ** 0.5)


def _upside(gain: Gain) -> float:
    """The mean of a gain that is only taken if it turns out to be one."""
    normal = NormalDist(gain.mean, gain.error)
    return gain.mean * (1 - normal.cdf(0)) + normal.variance * normal.pdf(0)
