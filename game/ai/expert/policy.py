"""The networks that choose bids and cards, and playing hands out with them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import BID, BIDDERS, DEFEND, DISCARD, GIVE, PLAY, Batch
from game.ai.expert.bits import Array
from game.ai.expert.chances import Stakes
from game.ai.expert.features import BidChoice, CardChoice, Choice, Inputs
from game.ai.expert.simulator import BIDS
from game.paths import asset

# Training makes a move e times less likely for each of these points that it loses.
TEMPERATURE = 0.04
FORBIDDEN = np.float32(-1e4)
CHUNK = 512  # rows at a time, so that a layer's output stays in the processor's cache


Network = Callable[[Inputs], Array]  # a score for each output: the higher, the better the move


def distinct(keys: Array) -> tuple[Array, Array]:
    """One row for each key, and for every row the place of its key among those."""
    # Asking `unique` for the rows as well would make it use a much slower sort.
    found, copies = np.unique(keys, return_inverse=True)
    rows = np.empty(len(found), np.intp)
    rows[copies] = np.arange(len(keys))
    return rows, copies


class Layers:
    """A network as numpy runs it."""

    def __init__(self, weights: Mapping[str, Array], name: str) -> None:
        count = sum(key.startswith(f"{name}.weight") for key in weights)
        self.layers = [
            tuple(weights[f"{name}.{part}{n}"].astype(np.float32) for part in ("weight", "bias"))
            for n in range(count)
        ]

    def __call__(self, inputs: Inputs) -> Array:
        """Many layouts look the same to the seat to act, and those are worked out once."""
        rows, copies = distinct(inputs.hashes())
        return self._scores(inputs.take(rows)).take(copies, axis=0)

    def _scores(self, inputs: Inputs) -> Array:
        scores = np.empty((len(inputs.packed), len(self.layers[-1][1])), np.float32)
        for start in range(0, len(scores), CHUNK):
            values = Inputs(*(part[start : start + CHUNK] for part in inputs)).matrix()
            for number, (weight, bias) in enumerate(self.layers):
                if number:
                    np.maximum(values, 0, out=values)
                values = values @ weight
                values += bias
            scores[start : start + CHUNK] = values
        return scores


def softmax(scores: Array) -> Array:
    columns = scores.T.copy()  # numpy is slow to go along many short rows
    odds = np.exp(columns - columns.max(axis=0))
    shares: Array = (odds / odds.sum(axis=0)).T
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


@dataclass(frozen=True)
class Policy:
    bids: Network
    cards: Network
    habits: Network  # how the other `BIDDERS` bid: a set of outputs for each

    @classmethod
    def of(
        cls,
        weights: Mapping[str, Array],
        cards: str = "cards",
        network: Callable[[Mapping[str, Array], str], Network] = Layers,
    ) -> "Policy":
        return cls(*(network(weights, name) for name in ("bids", cards, "habits")))

    def scores(self, choice: Choice) -> Array:
        """Forced moves, which are most of all, are not put to a network."""
        inputs = choice.inputs
        scores = np.zeros(inputs.allowed.shape, np.float32)
        is_open = choice.is_open
        if isinstance(choice, CardChoice):
            rows = np.flatnonzero(is_open)
            scores[rows] = self.cards(inputs.take(rows))
        else:
            rows = np.flatnonzero(is_open & (choice.bidders == 0))
            scores[rows] = self.bids(inputs.take(rows))
            rows = np.flatnonzero(is_open & (choice.bidders > 0))
            by_level = self.habits(inputs.take(rows)).reshape(-1, len(BIDDERS) - 1, BIDS)
            scores[rows] = by_level[np.arange(len(rows)), choice.bidders[rows] - 1]
        return np.where(inputs.allowed, scores, FORBIDDEN)

    def best(self, b: Batch, stakes: Stakes) -> Array:
        if b.phase[0] == BID:
            bids = BidChoice(b, stakes)
            return bids.moves(self.scores(bids).argmax(axis=1))
        # This is where the time goes, so rows are dropped as soon as their card is known.
        cards = simulator.legal_cards(b, b.held)
        if len(rows := np.flatnonzero(np.bitwise_count(cards) > 1)):
            choice = CardChoice(b if len(rows) == len(b) else b.take(rows), stakes)
            outputs, open_ = choice.inputs.allowed.argmax(axis=1), np.flatnonzero(choice.is_open)
            inputs = choice.inputs.take(open_)
            outputs[open_] = np.where(inputs.allowed, self.cards(inputs), FORBIDDEN).argmax(axis=1)
            cards[rows] = choice.moves(outputs)
        return cards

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
def trained(cards: str = "cards") -> Policy:
    """For rollouts, `cards` is "quick": a small network that has learnt to copy the full one."""
    with np.load(asset("policy", "expert.npz"), allow_pickle=False) as weights:
        return Policy.of(weights, cards)


def draw_bidders(count: int, rng: np.random.Generator) -> Array:
    bounds = np.cumsum(list(BIDDERS.values()))[:-1]
    return np.searchsorted(bounds, rng.random((count, 4))).astype(np.uint8)
