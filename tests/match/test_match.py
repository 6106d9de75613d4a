import pytest

from game.ai import levels
from game.engine import PRESETS, EuchreError, IllegalMove, Move
from game.match import Match
from game.records.seating import seat_players
from game.storage.database import Database

STANDARD = PRESETS["standard"]


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def start(database, seed=1):
    return Match.start(database, STANDARD, seat_players(STANDARD, None), seed)


def test_equal_names_are_told_apart_and_a_person_keeps_theirs():
    players = seat_players(STANDARD, ["STEADY", "steady", "steady", " walt "])
    assert [player.name for player in players] == ["Gus", "Walt 2", "Nora", "walt"]


@pytest.mark.parametrize("seats", [["Ann"], ["", *["steady"] * 3], ["A\x1b[2J", *["steady"] * 3]])
def test_bad_seats_are_refused(seats):
    with pytest.raises(EuchreError):
        seat_players(STANDARD, seats)


def test_a_bots_move_is_checked_like_any_other(database, monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda level, view: Move.parse("play JH"))
    match = Match.start(database, STANDARD, seat_players(STANDARD, ["steady"] * 4), 1)
    with pytest.raises(IllegalMove):
        match.play_out()
    assert database.history()[0].moves == 0


@pytest.mark.parametrize(
    "seated", [[None, "steady", "expert", "steady"], [None, "steady", "steady"], [None, "steady"]]
)
def test_by_default_a_partner_is_an_expert_and_opponents_are_steady(seated):
    rules = STANDARD.with_switches({"players": len(seated)})
    assert [player.level for player in seat_players(rules, None)] == seated


def test_undoing_the_last_move_of_a_hand_asks_everyone_since_it_can_be_laid_open(database):
    rules = STANDARD.with_switches({"stick_the_dealer": False})
    match = Match.start(database, rules, seat_players(rules, ["A", "B", "C", "D"]), 1)
    for number in range(1, 9):
        match.reveal()
        match.play(Move.parse("pass"))
        assert len(match.undo_crosses()) == (3 if number == 8 else 0)
