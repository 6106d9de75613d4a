"""The networks as PyTorch runs and fits them.

They work in 16 bits on a processor with bfloat16 instructions, which is several times faster.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from game.ai.expert.bits import Array
from game.ai.expert.features import Inputs
from game.ai.expert.policy import Layers
from tools.training.habits import Examples
from tools.training.self_play import Trials

AVERAGING = 0.002  # how fast the weights that play follow the weights that learn
CHUNK = 1024
NEVER = -60  # the score of a move that is not on offer
IS_16_BIT = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
NUMBERS = torch.bfloat16 if IS_16_BIT else torch.float32

torch.set_num_threads(1)
torch.set_flush_denormal(True)


def _matrix(inputs: Inputs) -> Any:
    bits = torch.from_numpy(np.unpackbits(inputs.packed, axis=1))
    return torch.cat([bits.to(NUMBERS), torch.from_numpy(inputs.amounts).to(NUMBERS)], dim=1)


class TorchLayers:
    """Stands in for `Layers` during self-play."""

    def __init__(self, weights: Mapping[str, Array], name: str) -> None:
        layers = [tuple(map(torch.from_numpy, layer)) for layer in Layers(weights, name).layers]
        self.hidden = [(w.T.contiguous().to(NUMBERS), b.to(NUMBERS)) for w, b in layers[:-1]]
        self.last = layers[-1]

    def __call__(self, inputs: Inputs) -> Array:
        count = len(inputs.packed)
        scores = np.empty((count, len(self.last[1])), np.float32)
        for start in range(0, count, CHUNK):
            # PyTorch compiles a product for each new shape, so rows are padded to a few.
            size = min(CHUNK, count - start)
            rows = np.arange(start, start + -(-size // 128) * 128) % count
            values = _matrix(inputs.take(rows))
            for weight, bias in self.hidden:
                values = torch.nn.functional.linear(values, weight, bias).relu_()
            last = torch.addmm(self.last[1], values[:size].float(), self.last[0])
            scores[start : start + size] = last.numpy()
        return scores


class Learner:
    def __init__(
        self, name: str, sizes: tuple[int, ...], start: Mapping[str, Array] | None = None
    ) -> None:
        self.name = name
        self.layers = torch.nn.ModuleList(torch.nn.Linear(a, b) for a, b in pairwise(sizes))
        for layer in self.layers[:-1]:
            torch.nn.init.kaiming_normal_(layer.weight)
        for layer, (weight, bias) in zip(
            self.layers, Layers(start or {}, name).layers, strict=False
        ):
            layer.load_state_dict({"weight": torch.tensor(weight.T), "bias": torch.tensor(bias)})
        self.average = [part.detach().clone() for part in self.layers.parameters()]
        self.optimiser = torch.optim.AdamW(self.layers.parameters(), weight_decay=0.02, fused=True)
        self.steps = 0

    def improve(self, trials: Trials, rate: float, temperature: float) -> None:
        """Raise the expected worth, with a little entropy so that scores stay in proportion."""
        tried, worth, weight = map(torch.from_numpy, (trials.tried, trials.worth, trials.weight))
        logs = self._scores(trials.inputs).masked_fill(~tried, NEVER).log_softmax(dim=1)
        losses = (logs.exp() * (temperature * logs - worth) * tried).sum(dim=1)
        self._step((losses * weight).mean(), rate)

    def imitate(self, examples: Examples, rate: float) -> None:
        allowed, chosen = map(torch.from_numpy, (examples.allowed, examples.chosen))
        scores = self._scores(examples.inputs).reshape(*chosen.shape, -1)
        scores = scores.masked_fill(~allowed[:, None], NEVER)
        self._step(torch.nn.functional.cross_entropy(scores.transpose(1, 2), chosen), rate)

    def _scores(self, inputs: Inputs) -> Any:
        values = _matrix(inputs)
        with torch.autocast("cpu", torch.bfloat16, enabled=IS_16_BIT):
            for layer in self.layers[:-1]:
                values = layer(values).relu_()
        return self.layers[-1](values.float())

    def _step(self, loss: Any, rate: float) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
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
        return {name: mean.numpy().T.copy() for name, mean in zip(names, self.average, strict=True)}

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
