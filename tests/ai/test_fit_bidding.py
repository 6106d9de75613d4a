"""The tool that fits the bidding weights."""

import math

import pytest

from game.ai import passing, weights
from game.engine import PRESETS
from tools.fit_bidding import fit, regress, self_play


def test_regression_finds_the_odds_and_keeps_a_prior_that_has_no_evidence():
    cases = [({"ace": 1}, number % 4 > 0) for number in range(4000)]
    fitted = regress(cases, prior={"joker": 2})
    assert fitted == pytest.approx({"ace": math.log(3), "joker": 2}, abs=0.01)


def test_a_fit_gives_a_module_of_the_shape_that_the_book_reads():
    module = {}
    exec(fit({r.deck_size: self_play(r, deals=15, seed=1) for r in PRESETS.values()}), module)
    assert module["CALLS"].keys() == weights.CALLS.keys()
    assert module["CALLS"][24].keys() == module["CALLS"][32].keys() <= weights.CALLS[24].keys()
    assert module["PASSES"][24].keys() == weights.PASSES[24].keys()
    assert {len(row) for row in module["PASSES"][24].values()} == {len(passing.TURNS)}
