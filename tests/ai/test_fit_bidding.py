"""The tool that fits the bidding weights."""

import math

import msgspec
import pytest

from game.ai.book import passing
from game.ai.book.weights import WEIGHTS_FILE, FittedWeights, fitted_weights, weights_for
from game.engine import Rules
from tools.training.fit_bidding import FITTED, as_json, fit, regress, self_play
from tools.training.fit_house_rules import fit_all


def test_regression_finds_the_odds_and_keeps_a_prior_that_has_no_evidence():
    cases = [({"ace": 1}, number % 4 > 0) for number in range(4000)]
    fitted = regress(cases, prior={"joker": 2})
    assert fitted == pytest.approx({"ace": math.log(3), "joker": 2}, abs=0.01)


def written_and_read(weights):
    return msgspec.json.decode(as_json(weights), type=FittedWeights)


def test_the_file_is_as_the_tools_write_it():
    assert as_json(fitted_weights()) == WEIGHTS_FILE.read_text(encoding="utf-8")


def test_a_fit_gives_a_file_of_the_shape_that_the_book_reads():
    old = fitted_weights()
    new = written_and_read(fit({r.deck_size: self_play(r, deals=15, seed=1) for r in FITTED}))
    assert new.calls.keys() == old.calls.keys() and new.calls != old.calls
    assert new.calls[24].keys() == new.calls[32].keys() <= old.calls[24].keys()
    assert new.passes[24].keys() == old.passes[24].keys()
    assert {len(row) for row in new.passes[24].values()} == {len(passing.TURNS)}
    assert new.call_corrections == old.call_corrections


def test_a_fit_of_the_house_rules_has_every_table_and_leaves_the_book_as_it_was():
    before, old = weights_for(Rules(players=2)), fitted_weights()
    new = written_and_read(fit_all(deals=6, seed=1))
    assert new.call_corrections.keys() == old.call_corrections.keys()
    assert new.pass_corrections.keys() == old.pass_corrections.keys()
    assert new.defence.keys() <= old.defence.keys() and new.defence != old.defence
    assert new.calls == old.calls
    assert weights_for(Rules(players=2)) == before
