"""Trains the Expert's networks: `python -m tools.training.train_policy`.

It needs the `train` extra. Run it again after a stop, and it goes on from its checkpoint.
"""

import argparse
import multiprocessing
import random
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import IO

import numpy as np
import torch
from tqdm import tqdm

from game.ai.expert.batch import BIDDERS, Batch
from game.ai.expert.bits import Array
from game.ai.expert.chances import Stakes
from game.ai.expert.features import BID_INPUTS, CARD_CHOICES, CARD_INPUTS
from game.ai.expert.policy import TEMPERATURE, Policy, draw_bidders
from game.ai.expert.simulator import BIDS
from game.jobs.cores import cores
from game.paths import asset
from tools.training import habits, tables
from tools.training.learner import Learner, TorchLayers
from tools.training.self_play import Columns, SelfPlay, Trials, demonstrations, joined, taken

LAYERS = {
    "bids": (BID_INPUTS, 192, 128, 64, BIDS),
    "cards": (CARD_INPUTS, 224, 160, 96, CARD_CHOICES),
    "habits": (BID_INPUTS, 96, 48, BIDS * (len(BIDDERS) - 1)),
}
QUICK_LAYERS = (CARD_INPUTS, 64, 64, CARD_CHOICES)
TABLES, DEALS = 8, 3000  # a round is so many tables of so many deals
ROUNDS_KEPT, PASSES, BATCH = 8, 3, 1024  # each trial is learnt from about `PASSES` times
HABIT_TABLES, HABIT_DEALS, HABIT_STEPS = 700, 120, 3000
QUICK_TABLES, QUICK_STEPS = 100, 25000
RATE, WARM_ROUNDS, SLOWING = 1.2e-3, 80, 0.35
CHECKPOINT_ROUNDS = 10


def schedule(number: int, rounds: int) -> tuple[float, float]:
    """The learning rate, which slows at the end, and the temperature, which starts high."""
    rate = RATE * min(1, 0.03 + (1 - number / rounds) / SLOWING)
    return rate, TEMPERATURE + 0.12 * max(0, 1 - number / WARM_ROUNDS) ** 2


def _table(seed: tuple[int, ...]) -> tuple[Batch, Stakes, np.random.Generator]:
    rng = np.random.default_rng(seed)
    batch, stakes = tables.deal(tables.pick_rules(random.Random(str(seed))), DEALS, rng)
    batch.bidders = draw_bidders(len(batch), rng)
    return batch, stakes, rng


def play_table(weights: Mapping[str, Array], seed: tuple[int, ...]) -> dict[str, Trials]:
    batch, stakes, rng = _table(seed)
    return SelfPlay(Policy.of(weights, network=TorchLayers), stakes, rng).trials(batch)


def show_table(weights: Mapping[str, Array], seed: tuple[int, ...]) -> Trials:
    return demonstrations(Policy.of(weights, network=TorchLayers), *_table(seed))


def batches(columns: Columns, count: int, rng: np.random.Generator) -> Iterator[Columns]:
    return (taken(columns, rng.integers(len(columns[0]), size=BATCH)) for _ in range(count))


def learn_habits(learner: Learner, pool: Executor, seed: int) -> None:
    seeds = [(seed, number) for number in range(HABIT_TABLES)]
    found = pool.map(habits.examples, seeds, [HABIT_DEALS] * HABIT_TABLES)
    examples = joined(list(tqdm(found, "Watching the other levels", HABIT_TABLES, unit="table")))
    for step, batch in enumerate(batches(examples, HABIT_STEPS, np.random.default_rng(seed))):
        learner.imitate(batch, 4e-3 * (1 - step / HABIT_STEPS))


def quick_copy(weights: Mapping[str, Array], pool: Executor, seed: int) -> dict[str, Array]:
    """A small network that plays cards as the full one does."""
    learner, seeds = Learner("quick", QUICK_LAYERS), [(seed, n) for n in range(QUICK_TABLES)]
    trials = joined(list(pool.map(partial(show_table, weights), seeds)))
    steps = enumerate(batches(trials, QUICK_STEPS, np.random.default_rng(seed)))
    for step, batch in tqdm(steps, "Making the quick network", QUICK_STEPS, unit="step"):
        learner.improve(batch, 5e-3 * (1 - step / QUICK_STEPS), TEMPERATURE)
    return learner.weights()


def save(path: Path, write: Callable[[IO[bytes]], object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with (unfinished := path.with_suffix(".partial")).open("wb") as file:
        write(file)
    unfinished.replace(path)


def train(seed: int, rounds: int, checkpoint: Path, out: Path, pool: Executor) -> None:
    torch.manual_seed(seed)
    learners, done = {name: Learner(name, sizes) for name, sizes in LAYERS.items()}, 0

    def weights() -> dict[str, Array]:
        return {key: value for each in learners.values() for key, value in each.weights().items()}

    def keep(done: int) -> None:
        state = {"seed": seed, "done": done} | {n: each.state() for n, each in learners.items()}
        save(checkpoint, lambda file: torch.save(state, file))

    def start(number: int) -> list[Future[dict[str, Trials]]]:
        now = weights()
        return [pool.submit(play_table, now, (seed, number, n)) for n in range(TABLES)]

    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        if state["seed"] != seed:
            raise SystemExit(f"{checkpoint} is from seed {state['seed']}: name another checkpoint")
        done = state["done"]
        for name, learner in learners.items():
            learner.restore(state[name])
    else:
        learn_habits(learners["habits"], pool, seed)
        keep(0)

    recent: dict[str, deque[Trials]] = {n: deque(maxlen=ROUNDS_KEPT) for n in ("bids", "cards")}
    playing = start(done)
    for number in tqdm(range(done, rounds), "Training", rounds, initial=done, unit="round"):
        found, rng = [table.result() for table in playing], np.random.default_rng((seed, number))
        playing = start(number + 1)  # the next round is played while this one is learnt
        for name, kept in recent.items():
            kept.append(joined([trials[name] for trials in found]))
            for batch in batches(joined(kept), PASSES * len(kept[-1].packed) // BATCH, rng):
                learners[name].improve(batch, *schedule(number, rounds))
        if (number + 1) % CHECKPOINT_ROUNDS == 0 or number + 1 == rounds:
            keep(number + 1)
    final = weights() | quick_copy(weights(), pool, seed)
    halves = {key: value.astype(np.float16) for key, value in final.items()}
    save(out, lambda file: np.savez_compressed(file, allow_pickle=False, **halves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--checkpoint", type=Path, default=Path("build", "policy.checkpoint"))
    parser.add_argument("--out", type=Path, default=asset("policy", "expert.npz"))
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        train(pool=pool, **vars(parser.parse_args()))


if __name__ == "__main__":
    main()
