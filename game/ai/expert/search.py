"""Trying moves out: each on the same layouts, with every seat then played by the policy."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.expert.batch import Batch
from game.ai.expert.beliefs import Beliefs
from game.ai.expert.bits import Array
from game.ai.expert.layouts import draw
from game.ai.expert.policy import FORBIDDEN, TEMPERATURE, choice_in, make_moves, trained
from game.engine.cards import HAND_SIZE
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

BIDDING_COST, REPLAY_COST = 8, 8  # for one layout, in the time of so many cards played
RARE_SWING = 0.7  # in points: allowed for in every error, though no layout has shown it yet


class Sample(NamedTuple):
    layouts: Batch
    weights: Array
    outcomes: dict[Move, Array]  # of the moves that were tried on these layouts


class Gain(NamedTuple):
    mean: float
    error: float  # the standard error of the mean


class Search:
    """The same view and seed always give the same numbers."""

    def __init__(self, view: View, seed: int = 0, infer: bool = True) -> None:
        assert view.seat is not None
        seen = (seed, view.seat, view.dealer, view.upcard, *sorted(view.cards), *view.moves)
        rng = np.random.default_rng(zlib.crc32(" ".join(map(str, seen)).encode()))
        self.view, self.policy = view, trained("quick")
        self.beliefs = Beliefs(view, self.policy, rng, infer)
        self.position = self.beliefs.position
        self.seat = self.position.seat(view.seat)
        self.samples: list[Sample] = []

    def policy_values(self, moves: Sequence[Move]) -> dict[Move, float]:
        """In points behind its first choice. It leaves out a card that a lower one makes idle."""
        view, position = self.view, self.position
        if view.phase is Phase.DEFEND:
            return {move: -0.1 * move.alone for move in moves}
        # Any layout will do, since the policy sees only this seat's cards.
        b, _ = Beliefs(view, self.policy, np.random.default_rng(0), infer=False).layouts(1)
        choice = choice_in(b.take(np.zeros(len(moves), np.intp)), position.stakes)
        outputs = choice.outputs(np.array([position.code(view.phase, move) for move in moves]))
        scores = trained().scores(choice)[0, outputs]
        return {
            move: float(TEMPERATURE * (score - scores.max()))
            for move, score in zip(moves, scores, strict=True)
            if score > FORBIDDEN
        }

    def try_out(self, moves: Sequence[Move], layouts: int) -> None:
        """Play each move out on about so many more layouts."""
        calls = (move.suit for move in moves if move.verb == Verb.CALL)
        b, weights = self.beliefs.layouts(layouts, next(calls, self.view.turned_suit))
        self.samples.append(Sample(b, weights, {}))
        self.complete(self.samples[-1], moves)

    def complete(self, sample: Sample, moves: Sequence[Move]) -> None:
        """Play out those of the moves that have not yet been tried on a sample's layouts."""
        if moves := [move for move in moves if move not in sample.outcomes]:
            branches = Batch.joined([self.after(sample.layouts, move) for move in moves])
            outcomes = self.policy.roll_out(branches, self.position.stakes).reshape(len(moves), -1)
            sample.outcomes.update(zip(moves, outcomes, strict=True))

    def cost(self, moves: int) -> float:
        """Roughly the time for one more layout, where 1 is two moves played out from the deal."""
        cards_left = HAND_SIZE * len(self.view.active_seats) - len(self.view.plays)
        rollout = cards_left + BIDDING_COST * (self.view.maker is None)
        return (moves * rollout + self.beliefs.spare * REPLAY_COST) / 64

    def after(self, layouts: Batch, move: Move) -> Batch:
        b = Batch.joined([layouts])
        if move.verb == Verb.FARM:
            kitty = b.live & ~(np.bitwise_or.reduce(b.hands, axis=1) | b.up)
            cards = np.array([self.position.word([card]) for card in self.view.unseen])
            (drawn,), _ = draw(cards, kitty, [len(move.cards)], self.beliefs.rng)
            shown = self.position.word(move.cards)
            b.hands[:, self.seat] ^= shown | drawn
            b.live &= ~shown
        elif move.verb != Verb.NAME:
            make_moves(b, np.full(len(b), self.position.code(self.view.phase, move)))
        return b

    def outcomes(self, *moves: Move) -> tuple[Array, list[Array]]:
        """Over the layouts on which all of these were tried: their shares, and the outcomes."""
        samples = [each for each in self.samples if each.outcomes.keys() >= set(moves)]
        weights = np.concatenate([each.weights for each in samples])
        outcomes = [np.concatenate([each.outcomes[move] for each in samples]) for move in moves]
        return weights / weights.sum(), outcomes

    def chances(self, move: Move, beside: Move) -> Array:
        """The chance of each outcome after a move.

        `beside` may have been tried on more layouts. The ones that they share are then reweighted
        until it does as well on them as on all, which takes their luck out of this move too.
        """
        worth = self.position.stakes.worth[0, self.seat].astype(np.float64)
        all_shares, (everywhere,) = self.outcomes(beside)
        shares, (mine, other) = self.outcomes(move, beside)
        luck = worth[other] - shares @ worth[other]
        shortfall = all_shares @ worth[everywhere] - shares @ worth[other]
        shares = shares * np.maximum(0, 1 + luck * shortfall / (shares @ luck**2 + 1e-12))
        return np.bincount(mine, shares / shares.sum(), len(worth))

    def gain(self, move: Move, over: Move) -> Gain:
        """How much better one move did than another on the same layouts, in points."""
        if move == over:
            return Gain(0, 0)
        worth = self.position.stakes.worth[0, self.seat]
        shares, (mine, other) = self.outcomes(move, over)
        gains = worth[mine] - worth[other]
        mean = shares @ gains
        # Neighbouring layouts are alike by design, so only their differences are noise.
        steps = np.diff(shares * (gains - mean))
        variance = steps @ steps / 2 + (RARE_SWING * shares @ shares) ** 2
        return Gain(float(mean), float(variance) ** 0.5)
