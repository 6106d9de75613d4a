"""Fitting one network to its lessons."""

from collections import deque
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from game.ai.expert.bits import Array
from game.ai.expert.features import Inputs
from tools.training.self_play import Lessons, joined

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BATCH = 1024
ROUNDS_KEPT = 12
AVERAGING = 0.004  # how fast the weights that play follow the weights that learn


class Learner:
    def __init__(self, name: str, sizes: tuple[int, ...], passes: float) -> None:
        self.name, self.passes = name, passes
        self.layers = torch.nn.ModuleList(torch.nn.Linear(a, b) for a, b in pairwise(sizes))
        for layer in self.layers[:-1]:
            torch.nn.init.kaiming_normal_(layer.weight)
        self.layers.to(DEVICE)
        self.average = [part.detach().clone() for part in self.layers.parameters()]
        self.optimiser = torch.optim.AdamW(self.layers.parameters(), weight_decay=0.02, fused=True)
        self.recent: deque[Lessons] = deque(maxlen=ROUNDS_KEPT)
        self.steps = 0

    def learn(
        self, fresh: Lessons, rate: float, temperature: float, rng: np.random.Generator
    ) -> None:
        self.recent.append(fresh)
        lessons = joined(list(self.recent))
        self.optimiser.param_groups[0]["lr"] = rate
        for _ in range(int(self.passes * len(fresh.packed) / BATCH) + 1):
            rows = rng.integers(len(lessons.packed), size=BATCH)
            self._step(Lessons(*(column.take(rows, axis=0) for column in lessons)), temperature)

    def _step(self, lessons: Lessons, temperature: float) -> None:
        """Raise the expected worth, with a little entropy so that scores stay in proportion."""
        arrays = (Inputs(*lessons[:3]).matrix(), lessons.tried, lessons.worth)
        values, tried, worth = (torch.from_numpy(array).to(DEVICE) for array in arrays)
        for layer in self.layers[:-1]:
            values = layer(values).relu_()
        logs = self.layers[-1](values).masked_fill(~tried, -60).log_softmax(dim=1)
        loss = (logs.exp() * (temperature * logs - worth.float()) * tried).sum(dim=1).mean()
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()
        self.steps += 1
        if self.steps % 4 == 0:
            for mean, part in zip(self.average, self.layers.parameters(), strict=True):
                mean.lerp_(part.detach(), max(4 * AVERAGING, 40 / (self.steps + 40)))

    def weights(self) -> dict[str, Array]:
        names = [
            f"{self.name}.{part}{n}" for n in range(len(self.layers)) for part in ("weight", "bias")
        ]
        return {
            name: mean.cpu().numpy().T.copy()
            for name, mean in zip(names, self.average, strict=True)
        }

    def state(self) -> dict[str, Any]:
        return {
            "layers": self.layers.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "average": self.average,
            "steps": self.steps,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.layers.load_state_dict(state["layers"])
        self.optimiser.load_state_dict(state["optimiser"])
        self.average, self.steps = state["average"], state["steps"]
