"""A slow test runs on a sample of its seeds, and on the rest with `pytest --all-seeds`."""

import pytest


def sampled(seeds: range, usual: int) -> list[object]:
    return [*seeds[:usual], *(pytest.param(seed, marks=pytest.mark.more) for seed in seeds[usual:])]
