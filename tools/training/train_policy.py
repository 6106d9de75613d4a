"""Trains the Expert's policy by self-play: `python -m tools.training.train_policy`.

It needs the `train` extra. Run it again after a stop, and it goes on from its checkpoint.
"""

import argparse
import math
import multiprocessing
import os
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from game.ai.expert import features
from game.ai.expert.policy import TEMPERATURE
from game.ai.expert.simulator import BIDS
from game.paths import asset
from tools.training.self_play import Lessons, joined, play_round

BID_LAYERS = (features.BID_INPUTS, 192, 96, 64, BIDS)
CARD_LAYERS = (features.CARD_INPUTS, 224, 128, 64, features.CARD_CHOICES)
TABLES, DEALS = 8, 640  # a round is so many tables of so many deals
CHECKPOINT_ROUNDS = 10


def schedule(progress: float) -> tuple[float, float]:
    """The learning rate and the temperature."""
    rate = 1e-4 + 1.4e-3 * (1 + math.cos(math.pi * progress)) / 2
    return rate, TEMPERATURE + 0.12 * max(0, 1 - progress / 0.4) ** 2


def save(path: Path, write: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with (partial := path.with_suffix(".partial")).open("wb") as file:
        write(file)
    partial.replace(path)


def train(seed: int, rounds: int, checkpoint: Path, out: Path, workers: int) -> None:
    # Imported here, so that the worker processes do without.
    import torch

    from tools.training.learner import DEVICE, Learner

    torch.manual_seed(seed)
    torch.set_num_threads(max(1, workers // 4))
    torch.set_flush_denormal(True)
    learners = [Learner("bids", BID_LAYERS, passes=4), Learner("cards", CARD_LAYERS, passes=3)]
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=DEVICE, weights_only=True)
        if state["seed"] != seed:
            raise SystemExit(f"{checkpoint} is from seed {state['seed']}: name another checkpoint")
        done = state["done"]
        for learner in learners:
            learner.restore(state[learner.name])

    def weights() -> dict[str, Any]:
        return {key: value for learner in learners for key, value in learner.weights().items()}

    def keep(done: int) -> None:
        state = {"seed": seed, "done": done} | {each.name: each.state() for each in learners}
        save(checkpoint, lambda file: torch.save(state, file))
        halves = {key: value.astype(np.float16) for key, value in weights().items()}
        save(out, lambda file: np.savez_compressed(file, **halves))

    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:

        def start(number: int) -> list[Future[dict[str, Lessons]]]:
            now, tables = weights(), range(max(TABLES, workers))
            return [pool.submit(play_round, now, (seed, number, n), DEALS) for n in tables]

        playing = start(done)
        for number in tqdm(range(done, rounds), "Training", rounds, initial=done, unit="round"):
            # The next round is played while this one is learnt.
            played, playing = playing, start(number + 1)
            found, rng = [table.result() for table in played], np.random.default_rng((seed, number))
            for learner in learners:
                fresh = joined([lessons[learner.name] for lessons in found])
                learner.learn(fresh, *schedule(number / rounds), rng)
            if (number + 1) % CHECKPOINT_ROUNDS == 0 or number + 1 == rounds:
                keep(number + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=470)
    parser.add_argument("--checkpoint", type=Path, default=Path("build", "policy.checkpoint"))
    parser.add_argument("--out", type=Path, default=asset("policy", "expert.npz"))
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
