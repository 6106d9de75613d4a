"""The tool that fits the bidding weights."""

import math

import pytest

from game.ai.book import house_weights, passing, weights
from game.ai.book.hand_value import weights_for
from game.engine import Rules
from tools.training.fit_bidding import FITTED, fit, regress, self_play
from tools.training.fit_house_rules import fit_all


def test_regression_finds_the_odds_and_keeps_a_prior_that_has_no_evidence():
    cases = [({"ace": 1}, number % 4 > 0) for number in range(4000)]
    fitted = regress(cases, prior={"joker": 2})
    assert fitted == pytest.approx({"ace": math.log(3), "joker": 2}, abs=0.01)


def test_a_fit_gives_a_module_of_the_shape_that_the_book_reads():
    module = {}
    exec(fit({r.deck_size: self_play(r, deals=15, seed=1) for r in FITTED}), module)
    assert module["CALLS"].keys() == weights.CALLS.keys()
    assert module["CALLS"][24].keys() == module["CALLS"][32].keys() <= weights.CALLS[24].keys()
    assert module["PASSES"][24].keys() == weights.PASSES[24].keys()
    assert {len(row) for row in module["PASSES"][24].values()} == {len(passing.TURNS)}


def test_a_fit_of_the_house_rules_has_every_table_and_leaves_the_book_as_it_was():
    before, module = weights_for(Rules(players=2)), {}
    exec(fit_all(deals=6, seed=1), module)
    assert module["CALL_CORRECTIONS"].keys() == house_weights.CALL_CORRECTIONS.keys()
    assert module["PASS_CORRECTIONS"].keys() == house_weights.PASS_CORRECTIONS.keys()
    assert module["DEFENCE"].keys() <= house_weights.DEFENCE.keys()
    assert weights_for(Rules(players=2)) == before
