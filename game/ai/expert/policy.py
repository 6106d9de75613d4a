"""The two networks, one for bids and one for cards, and playing hands out with them."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import BID, DEFEND, DISCARD, GIVE, PLAY, Batch
from game.ai.expert.bits import Array
from game.ai.expert.chances import Stakes
from game.ai.expert.features import BidChoice, CardChoice, Choice, Inputs
from game.paths import asset

# Training makes a move e times less likely for each of these points that it loses.
TEMPERATURE = 0.04
FORBIDDEN = np.float32(-1e4)
CHUNK = 512  # rows at a time, so that a layer's output stays in the processor's cache


class Network:
    def __init__(self, weights: Mapping[str, Array], name: str) -> None:
        count = sum(key.startswith(f"{name}.weight") for key in weights)
        self.layers = [
            tuple(weights[f"{name}.{part}{n}"].astype(np.float32) for part in ("weight", "bias"))
            for n in range(count)
        ]

    def scores(self, inputs: Inputs) -> Array:
        """A score for each output: the higher, the better the move."""
        matrix, scores = inputs.matrix(), np.empty(inputs.allowed.shape, np.float32)
        for start in range(0, len(matrix), CHUNK):
            values = matrix[start : start + CHUNK]
            for number, (weight, bias) in enumerate(self.layers):
                if number:
                    np.maximum(values, 0, out=values)
                values = values @ weight
                values += bias
            scores[start : start + CHUNK] = values
        return np.where(inputs.allowed, scores, FORBIDDEN)


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares


def choice_in(b: Batch, stakes: Stakes) -> Choice:
    return BidChoice(b, stakes) if b.phase[0] == BID else CardChoice(b, stakes)


def make_moves(b: Batch, moves: Array) -> None:
    """All rows must be bidding, or defending, or putting a card down, or playing."""
    steps = {BID: simulator.bid, DEFEND: simulator.defend, PLAY: simulator.play}
    steps.get(b.phase[0], simulator.put_down)(b, moves)


def run_phases(b: Batch, phases: tuple[int, ...], choose: Callable[[Batch], Array]) -> None:
    """Move on every row that is in one of these phases, until none is."""
    while len(rows := np.flatnonzero((b.phase >= phases[0]) & (b.phase <= phases[-1]))):
        part = b.take(rows)
        make_moves(part, choose(part))
        b.put(rows, part)


class Policy:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._bids, self._cards = Network(weights, "bids"), Network(weights, "cards")

    def scores(self, choice: Choice) -> Array:
        """Forced moves, which are about half of all, are not put to the network."""
        network = self._bids if isinstance(choice, BidChoice) else self._cards
        allowed = choice.inputs.allowed
        scores = np.where(allowed, np.float32(0), FORBIDDEN)
        rows = np.flatnonzero(np.count_nonzero(allowed, axis=1) > 1)
        scores[rows] = network.scores(choice.inputs.take(rows))
        return scores

    def best(self, b: Batch, stakes: Stakes) -> Array:
        choice = choice_in(b, stakes)
        return choice.moves(self.scores(choice).argmax(axis=1))

    def roll_out(self, b: Batch, stakes: Stakes) -> Array:
        """Each hand's outcome, with every seat playing by its own cards. This uses the batch up."""
        run_phases(b, (BID,), lambda part: self.best(part, stakes))
        # Defending alone is so seldom right that nobody is expected to.
        run_phases(b, (DEFEND,), lambda part: np.zeros(len(part), bool))
        run_phases(b, (DISCARD, GIVE), lambda part: self.best(part, stakes))
        outcomes, rows = simulator.outcomes(b), np.arange(len(b))
        while True:
            open_ = (b.phase == PLAY) & ~simulator.is_decided(b)
            if not open_.all():
                outcomes[rows] = simulator.outcomes(b)
                rows, b = rows[open_], b.take(np.flatnonzero(open_))
            if not len(rows):
                return outcomes
            simulator.play(b, self.best(b, stakes))


@cache
def trained() -> Policy:
    with np.load(asset("policy", "expert.npz"), allow_pickle=False) as weights:
        return Policy(weights)
