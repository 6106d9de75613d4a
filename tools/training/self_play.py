"""Trials for the policy to learn from: positions from its own play, and what each move came to.

Every move that is tried in a position is played out on the same deal, so the luck of the cards
cancels and one deal says which was better.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import BID, DEFEND, DISCARD, GIVE, PLAY, Batch
from game.ai.expert.bits import Array
from game.ai.expert.chances import Stakes
from game.ai.expert.features import BidChoice, Inputs
from game.ai.expert.policy import TEMPERATURE, Policy, choice_in, make_moves, run_phases, softmax

# The share of moves made at random, so that odd positions are learnt too.
ODD_MOVES = {"bids": 0.006, "cards": 0.02}
LEAST_TRIED = 0.1  # the chance that even a move that looks hopeless is played out
TIES_KEPT = 0.15  # in most trials every card comes to the same, which teaches little
LONE_DEFENCES = 0.15  # far more than is wise, so that their play is learnt
ROLLOUT_ROWS = 8192

Columns = TypeVar("Columns", bound=tuple[Array, ...])


class Trials(NamedTuple):
    packed: Array
    amounts: Array
    tried: Array
    worth: Array  # of each move tried, to the seat that made it
    weight: Array  # how many trials this one stands for

    @property
    def inputs(self) -> Inputs:
        return Inputs(self.packed, self.amounts, self.tried)


def joined(parts: Sequence[Columns]) -> Columns:
    return type(parts[0])(*(np.concatenate(columns) for columns in zip(*parts, strict=True)))


def taken(columns: Columns, rows: Array) -> Columns:
    return type(columns)(*(column.take(rows, axis=0) for column in columns))


def demonstrations(policy: Policy, b: Batch, stakes: Stakes, rng: np.random.Generator) -> Trials:
    """The policy's own values for the cards in these hands, for a smaller network to copy."""
    found = []

    def choose(part: Batch) -> Array:
        choice = choice_in(part, stakes)
        scores = policy.scores(choice)
        if part.phase[0] != BID:
            worth = np.maximum(TEMPERATURE * (scores - scores.max(axis=1, keepdims=True)), -1)
            trials = Trials(*choice.inputs, worth, np.ones(len(part), np.float32))
            found.append(
                taken(trials, np.flatnonzero(choice.is_open & ~simulator.is_decided(part)))
            )
        return choice.moves(
            _sampled(softmax(scores), choice.inputs.allowed, ODD_MOVES["cards"], rng)
        )

    run_phases(b, (BID,), choose)
    run_phases(b, (DEFEND,), lambda part: rng.random(len(part)) < LONE_DEFENCES)
    run_phases(b, (DISCARD, GIVE), choose)
    run_phases(b, (PLAY,), choose)
    return joined(found)


def _sampled(shares: Array, allowed: Array, odd_moves: float, rng: np.random.Generator) -> Array:
    odds = shares + odd_moves * allowed / allowed.sum(axis=1, keepdims=True)
    outputs: Array = (odds / (rng.standard_exponential(odds.shape, np.float32) + 1e-20)).argmax(1)
    return outputs


class Step(NamedTuple):
    """One move in each of many deals."""

    network: str
    deals: Array
    seats: Array
    inputs: Inputs  # `allowed` has the moves to compare
    favourite: Array  # the policy's first choice
    branched: Array  # the moves that are played out apart from the deal itself


class SelfPlay:
    def __init__(self, policy: Policy, stakes: Stakes, rng: np.random.Generator) -> None:
        self.policy, self.stakes, self.rng = policy, stakes, rng
        self.steps: list[Step] = []
        self.branches: list[Batch] = []

    def trials(self, b: Batch) -> dict[str, Trials]:
        """For each network, from playing these hands out."""
        self._run(b, (BID,))
        run_phases(b, (DEFEND,), lambda part: self.rng.random(len(part)) < LONE_DEFENCES)
        self._run(b, (DISCARD, GIVE))
        self._run(b, (PLAY,))
        branches = Batch.joined(self.branches)
        parts = np.array_split(np.arange(len(branches)), 1 + len(branches) // ROLLOUT_ROWS)
        results = np.concatenate(
            [self.policy.roll_out(branches.take(part), self.stakes) for part in parts]
        )
        found: dict[str, list[Trials]] = {name: [] for name in ODD_MOVES}
        # From the end backwards: how each deal would have ended with only first choices made.
        ending = simulator.outcomes(b)
        for step in reversed(self.steps):
            outcomes = np.repeat(ending[step.deals, None], step.branched.shape[1], axis=1)
            results, outcomes[step.branched] = np.split(
                results, [len(results) - step.branched.sum()]
            )
            ending[step.deals] = outcomes[np.arange(len(outcomes)), step.favourite]
            worth = self.stakes.worth[b.stake[step.deals, None], step.seats[:, None], outcomes]
            found[step.network].append(self._thinned(step.inputs, worth))
        return {name: joined(parts) for name, parts in found.items()}

    def _run(self, b: Batch, phases: tuple[int, ...]) -> None:
        while len(deals := np.flatnonzero(np.isin(b.phase, phases) & ~simulator.is_decided(b))):
            part = b.take(deals)
            make_moves(part, self._choose(part, deals))
            b.put(deals, part)

    def _choose(self, b: Batch, deals: Array) -> Array:
        """Make a move, and set aside a branch for each of the moves worth comparing with it."""
        rng, choice, each = self.rng, choice_in(b, self.stakes), np.arange(len(b))
        network, allowed = "bids" if b.phase[0] == BID else "cards", choice.inputs.allowed
        shares = softmax(self.policy.scores(choice))
        chosen = _sampled(shares, allowed, ODD_MOVES[network], rng)
        if isinstance(choice, BidChoice):
            # The deal goes on with this seat's level, but the Expert learns from every bid.
            choice.bidders[:] = 0
            shares = softmax(self.policy.scores(choice))
        favourite = shares.argmax(axis=1)
        tried = allowed & (rng.random(shares.shape, np.float32) < LEAST_TRIED + 12 * shares)
        tried[each, chosen] = tried[each, favourite] = True
        kept = np.flatnonzero(np.count_nonzero(tried, axis=1) > 1)
        branched = tried.copy()
        if network == "cards":
            branched[each, chosen] = chosen != favourite  # otherwise the deal itself shows it
        rows, outputs = np.nonzero(branched[kept])
        if len(rows):
            branch = b.take(kept[rows])
            branch.bidders.ravel()[branch.mover] = 0
            make_moves(branch, choice.moves(outputs, kept[rows]))
            self.branches.append(branch)
            inputs = choice.inputs._replace(allowed=tried).take(kept)
            self.steps.append(
                Step(network, deals[kept], b.turn[kept], inputs, favourite[kept], branched[kept])
            )
        return choice.moves(chosen)

    def _thinned(self, inputs: Inputs, worth: Array) -> Trials:
        best = worth.max(axis=1, keepdims=True, where=inputs.allowed, initial=-np.inf)
        worth = (worth - best) * inputs.allowed
        chance = np.where(worth.any(axis=1), 1, TIES_KEPT).astype(np.float32)
        kept = np.flatnonzero(self.rng.random(len(chance)) < chance)
        return taken(Trials(*inputs, worth, 1 / chance), kept)
