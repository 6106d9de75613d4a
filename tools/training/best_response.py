"""How much is left to gain: `python -m tools.training.best_response`.

A copy of the policy trains against the frozen one, under the standard rules at 0-0, and then plays
it on fresh duplicate deals. What it gains is a floor for what a perfect opponent would.
"""

import argparse
from collections.abc import Mapping

import numpy as np
from tqdm import tqdm

from game.ai.expert.batch import Batch
from game.ai.expert.bits import Array
from game.ai.expert.chances import Stakes
from game.ai.expert.features import Inputs, is_dealers_side
from game.ai.expert.policy import TEMPERATURE, Network, Policy
from game.engine.rules import Rules
from game.paths import asset
from tools.training import tables
from tools.training.learner import Learner, TorchLayers
from tools.training.self_play import SelfPlay, joined, taken
from tools.training.train_policy import BATCH, LAYERS, batches

DEALS, PASSES, RATE = 12_000, 2, 3e-4
Weights = Mapping[str, Array]


def facing(challenger: Weights, frozen: Weights, deals: bool) -> Policy:
    """The challenger has the dealer's side if it `deals`, and otherwise the other side."""

    def network(_: Weights, name: str) -> Network:
        ours, theirs = TorchLayers({**frozen, **challenger}, name), TorchLayers(frozen, name)

        def scores(inputs: Inputs) -> Array:
            is_ours = is_dealers_side(inputs) == deals
            rows = [np.flatnonzero(is_ours), np.flatnonzero(~is_ours)]
            found = np.concatenate([ours(inputs.take(rows[0])), theirs(inputs.take(rows[1]))])
            return found[np.argsort(np.concatenate(rows))]

        return scores

    return Policy.of(frozen, network=network)


def level_deals(rng: np.random.Generator) -> tuple[Batch, Stakes]:
    batch, stakes = tables.deal(Rules(), DEALS, rng)
    batch.stake[:] = 0
    return batch, stakes


def margins(challenger: Weights, frozen: Weights, rng: np.random.Generator) -> Array:
    batch, stakes = level_deals(rng)
    points = Stakes(Rules(hands=8), [(0, 0)]).value[0]
    plays = (facing(challenger, frozen, deals) for deals in (False, True))
    first, second = (policy.roll_out(Batch.joined([batch]), stakes) for policy in plays)
    margin: Array = (points[0, first] + points[1, second]) / 2
    return margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, frozen = np.random.default_rng(args.seed), dict(np.load(asset("policy", "expert.npz")))
    learners = [Learner(name, LAYERS[name], start=frozen) for name in ("bids", "cards")]

    def weights() -> Weights:
        return {key: value for each in learners for key, value in each.weights().items()}

    for number in tqdm(range(args.rounds), unit="round"):
        found = {}
        for deals in (False, True):
            batch, stakes = level_deals(rng)
            found[deals] = SelfPlay(facing(weights(), frozen, deals), stakes, rng).trials(batch)
        for learner in learners:
            both = {deals: trials[learner.name] for deals, trials in found.items()}
            own = joined(
                [taken(t, np.flatnonzero(is_dealers_side(t.inputs) == d)) for d, t in both.items()]
            )
            for trials in batches(own, PASSES * len(own.packed) // BATCH, rng):
                learner.improve(trials, RATE * (1 - number / args.rounds), TEMPERATURE)
    gains = np.concatenate([margins(weights(), frozen, rng) for _ in range(10)])
    error = 1.96 * gains.std() / len(gains) ** 0.5
    print(f"{gains.mean():+.3f} ± {error:.3f} points a hand over {len(gains)} deals")


if __name__ == "__main__":
    main()
