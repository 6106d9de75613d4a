"""`euchre review` and `euchre FILE`."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.levels import LEVELS, choose
from game.cli import play, terminal
from game.engine import Rules
from game.engine.game import Game
from game.records.record import Player, Record
from tests.support.games import BOTS, records, write_record


@pytest.fixture
def record():
    record = next(r for r in records(4) if len(r.game.hands) == 2)
    record = replace(record, players=(Player("Zoë\x1b[2J"), *BOTS[1:]))
    write_record(Path("game.euchre"), record)
    return record


def test_review_grades_the_finished_hands(euchre, record):
    status, out, errors = euchre("review", "game.euchre", "--json")
    report, log = json.loads(out), record.game.hands[0].log
    assert status == 0 and "decision" in errors and report["decisions"]
    for made in report["decisions"]:
        turn = log[made["number"] - 1]
        assert (made["hand"], made["seat"], made["move"]) == (1, turn.seat, str(turn.move))
        assert (made["grade"] == "best") == (made["move"] == made["best"])
    for side in report["sides"]:
        assert side.pop("end") == pytest.approx(sum(side.values()), abs=0.001)
    assert len(report["players"]) == 4
    for seat, player in enumerate(report["players"]):
        grades = {made["grade"] for made in report["decisions"] if made["seat"] == seat}
        assert player["level"] in LEVELS and len(player["skills"]) == 7
        assert player["loss"] == pytest.approx(sum(player["skills"].values()), abs=0.001)
        assert player["loss"] >= 0.1 or not grades & {"mistake", "blunder"}
    assert any(player["loss"] for player in report["players"])
    _, text, errors = euchre("review", "game.euchre")
    assert text.startswith("Hand  Move") and errors.endswith("\n")  # apart, even in one log
    assert len(text.split("\n\n")[0].splitlines()) == 1 + len(report["decisions"])
    assert "\x1b" not in text


@pytest.mark.parametrize("command", [("review",), ()])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.euchre", "cannot read gone.euchre"),
        ("notes", "not a game record"),
    ],
)
def test_a_bad_file_gets_one_line(euchre, command, name, cause):
    Path("notes").write_text("milk")
    status, out, errors = euchre(*command, name)
    assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors


def test_a_file_that_stops_in_its_first_hand_is_graded_as_far_as_it_goes(euchre):
    write_record(Path("new.euchre"), records(4)[2])
    status, out, errors = euchre("review", "new.euchre", "--json")
    report = json.loads(out)
    assert (status, [made["number"] for made in report["decisions"]]) == (0, [1, 2])
    assert report["sides"] == [] and "No hand is finished" in errors
    assert "No hand is finished" in euchre("review", "new.euchre")[1]


def test_a_terminal_is_given_no_orders():
    text = "Zoë 李\x1b[2J\x9b\0\n\u2028\u202e\u2066\u200f\ud800"
    assert terminal.plain(text) == r"Zoë 李\x1b[2J\x9b\x00\n\u2028\u202e\u2066\u200f\ud800"


def test_a_mistyped_command_is_not_taken_for_a_file(euchre):
    status, _, errors = euchre("reveiw")
    assert status == 2 and "invalid choice: 'reveiw'" in errors and "review" in errors


def test_a_file_opens_in_the_review(euchre, record, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.app.run.run", lambda _, review: opened.append(review))
    monkeypatch.setattr(play, "has_display", lambda: True)
    assert euchre("game.euchre")[0] == 0 and opened[0].hands == record.game.hands[:1]
    monkeypatch.setattr(play, "has_display", lambda: False)
    assert "euchre review FILE" in euchre("game.euchre")[2]


def test_a_set_number_of_hands_is_reviewed_in_points(euchre):
    game = Game.start(Rules(hands=8), seed=1)
    while not game.hand.is_over:
        game = game.after(choose("beginner", game.hand.view(game.hand.turn)))
    write_record(Path("game.euchre"), Record(game, BOTS))
    _, text, _ = euchre("review", "game.euchre")
    assert "Figures are points" in text and "%" not in text and "chance" not in text
    assert f" {game.score[0] - game.score[1]:.2f} " in text
