"""`euchre advise --explain`."""

import json

import pytest

from game.ai.levels import choose
from game.coach.appraisal import appraise
from game.coach.reasons import explain, why_worse
from game.engine import PRESETS
from game.engine.view import View

# The beginner calls on any three trumps, and the hint does not.
POSITION = {"seat": 0, "dealer": 3, "hand": ["9H", "TH", "QH", "9C", "TS"], "upcard": "JH"}
LINE = json.dumps(POSITION).encode() + b"\n"


@pytest.mark.parametrize("level", [None, "beginner"])
def test_the_move_comes_with_its_reason_and_the_values(euchre, level):
    view = View.from_moves(PRESETS["standard"], **POSITION)
    appraisal = appraise(view)
    assert choose("beginner", view) != appraisal.best.move
    move = choose(level, view) if level else appraisal.best.move
    options = ["--level", level] if level else []
    status, out, err = euchre("advise", "--explain", *options, stdin=LINE)
    assert (status, err) == (0, "")
    values = {str(each): appraisal.of(each).value for each in view.legal_moves()}
    assert json.loads(out) == {
        "move": str(move),
        "why": explain(view, move, appraisal).text,
        "tied": [str(other) for other in appraisal.tied_with(move)],
        "against": {
            str(other): why_worse(view, other, appraisal)
            for other in view.legal_moves()
            if other not in (move, *appraisal.tied_with(move))
        },
        "values": pytest.approx(values, abs=1e-4),
    }


def test_a_bad_line_gets_only_an_error_and_the_next_is_served(euchre):
    _, out, _ = euchre("advise", "--explain", stdin=b"{}\n" + LINE)
    keys = [list(json.loads(line)) for line in out.splitlines()]
    assert keys == [["error"], ["move", "why", "tied", "against", "values"]]


def test_a_seed_draws_another_sample_and_the_default_is_zero(euchre):
    seeds = ([], ["--seed", "0"], ["--seed", "-7"])
    usual, zero, other = (euchre("advise", "--explain", *seed, stdin=LINE)[1] for seed in seeds)
    assert usual == zero != other
    assert json.loads(other)["values"] == pytest.approx(json.loads(usual)["values"], abs=0.02)


def test_without_the_flag_there_is_only_the_move(euchre):
    assert euchre("advise", stdin=LINE)[1] == '{"move": "pass"}\n'
