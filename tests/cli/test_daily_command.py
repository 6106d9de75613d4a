"""`euchre daily`."""

import json

import pytest

from game.engine.game import Game
from game.records import deal_code
from tests.support.tours.daily import TODAY, on


@pytest.fixture(autouse=True)
def today():
    with on(TODAY):
        yield


def test_a_bot_plays_the_day_and_nothing_is_stored(euchre, home):
    status, out, errors = euchre("daily", "--as", "Steady")
    day = json.loads(out)
    assert (status, errors, day["date"]) == (0, "", "2026-05-27")
    assert [list(hand) for hand in day["hands"]] == [["cards", "points", "par"]] * 8
    assert not (home / "euchre.db").exists()
    shared = deal_code.read(day["code"])
    dealt = Game.start(shared.rules, shared.seed).hand.dealt[shared.seat]
    assert day["hands"][0]["cards"] == list(map(str, dealt))


def test_par_is_what_the_expert_scores(euchre):
    expert, beginner = (
        json.loads(euchre("daily", "--date", "2026-5-27", "--as", level)[1])["hands"]
        for level in ("expert", "beginner")
    )
    assert [hand["points"] for hand in expert] == [hand["par"] for hand in beginner]
    assert [hand["points"] for hand in expert] != [hand["points"] for hand in beginner]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--date", "2026-05-28"], "not out yet"),
        (["--date", "2026-05-28", "--as", "steady"], "not out yet"),
        (["--date", "2026-02-30"], "a real date"),
        (["--date", "27/05/2026"], "year-month-day"),
        (["--as", "wizard"], "wizard"),
    ],
)
def test_bad_input_is_refused_in_one_line(euchre, arguments, cause):
    status, out, errors = euchre("daily", *arguments)
    assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors
