"""Trying moves out: each on the same layouts, with every seat then played by the policy."""

import zlib
from collections.abc import Sequence

import numpy as np

from game.ai.expert.batch import Batch
from game.ai.expert.beliefs import Beliefs
from game.ai.expert.bits import Array
from game.ai.expert.layouts import draw
from game.ai.expert.policy import TEMPERATURE, Policy, choice_in, make_moves
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View


class Search:
    """The same view and seed always give the same numbers."""

    def __init__(self, view: View, policy: Policy, seed: int = 0, infer: bool = True) -> None:
        assert view.seat is not None
        seen = (view.seat, view.dealer, view.upcard, *sorted(view.cards), *view.moves)
        rng = np.random.default_rng((seed, zlib.crc32(" ".join(map(str, seen)).encode())))
        self.view, self.policy, self.beliefs = view, policy, Beliefs(view, policy, rng, infer)
        self.position = self.beliefs.position
        self.seat = self.position.seat(view.seat)
        self.weights = np.zeros(0)
        self.outcomes: dict[Move, Array] = {}

    def first_thoughts(self, moves: Sequence[Move]) -> dict[Move, tuple[int, float]]:
        """For each move, a number that equal cards share, and the policy's value in points."""
        view, position = self.view, self.position
        if view.phase is Phase.DEFEND:
            return {move: (move.alone, -0.1 * move.alone) for move in moves}
        # Any layout will do, since the policy sees only this seat's cards.
        b, _ = Beliefs(view, self.policy, self.beliefs.rng, infer=False).layouts(1)
        choice = choice_in(b.take(np.zeros(len(moves), np.intp)), position.stakes)
        outputs = choice.outputs(np.array([position.code(view.phase, move) for move in moves]))
        values = TEMPERATURE * self.policy.scores(choice)[0, outputs]
        values -= values.max()
        return {m: (int(o), float(v)) for m, o, v in zip(moves, outputs, values, strict=True)}

    def try_out(self, moves: Sequence[Move], layouts: int) -> None:
        """Play each move out on the same layouts."""
        b, weights = self.beliefs.layouts(layouts)
        branches = Batch.joined([self._after(b, move) for move in moves])
        outcomes = self.policy.roll_out(branches, self.position.stakes).reshape(len(moves), -1)
        # Scaled so that the weights add up to the number of even layouts that they are worth.
        self.weights = weights * weights.sum() / (weights @ weights)
        self.outcomes = dict(zip(moves, outcomes, strict=True))

    def _after(self, layouts: Batch, move: Move) -> Batch:
        b = Batch.joined([layouts])
        if move.verb == Verb.FARM:
            kitty = b.live & ~(np.bitwise_or.reduce(b.hands, axis=1) | b.up)
            cards = np.array([self.position.word([card]) for card in self.view.unseen])
            drawn = draw(cards, kitty, len(move.cards), self.beliefs.rng)[0]
            shown = self.position.word(move.cards)
            b.hands[:, self.seat] ^= shown | drawn
            b.live &= ~shown
        elif move.verb != Verb.NAME:
            make_moves(b, np.full(len(b), self.position.code(self.view.phase, move)))
        return b

    def gain(self, move: Move, over: Move) -> tuple[float, float]:
        """How many points better one move did than another, and the variance of that."""
        worth = self.position.stakes.worth[0, self.seat]
        gains, shares = worth[self.outcomes[move]] - worth[self.outcomes[over]], self.shares
        mean = shares @ gains
        # The last term allows for a rare swing that no layout has shown yet.
        return float(mean), float(shares**2 @ (gains - mean) ** 2 + (0.7 / self.weights.sum()) ** 2)

    @property
    def shares(self) -> Array:
        shares: Array = self.weights / self.weights.sum()
        return shares
