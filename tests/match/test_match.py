import subprocess
import sys

import pytest

from game.ai import book, levels
from game.engine import PRESETS, EuchreError, IllegalMove, Move
from game.engine.game import Game
from game.engine.moves import PASS
from game.match import Match, StaleMove, WrongSeat
from game.match.viewing import Viewing
from game.records.record import Record
from game.records.seating import seat_players
from game.storage.database import Database

STANDARD = PRESETS["standard"]
PEOPLE, SOLO = ["Ann", "Ben", "Cy", "Di"], ["Ann", "steady", "steady", "steady"]


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def start(database, seats, seed=1, rules=STANDARD):
    return Match.start(database, rules, seat_players(rules, seats), seed)


def play(match, move=None):
    move = move or book.choose(match.view(match.turn))
    match.submit(match.turn, move, match.move_number)


def play_until(match, is_wanted):
    while not is_wanted():
        if match.turn is None:
            match.next_hand()
        else:
            play(match)


def assert_refused(database, match, error, *submission):
    before = match.record_for_log(), match.move_number
    with pytest.raises(error):
        match.submit(*submission)
    assert (match.record_for_log(), match.move_number) == before
    assert database.load(match.game_id) == before[0]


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
        seat = match.turn
        play(match, PASS)
        assert len(match.undo_voters(seat)) == (3 if number == 8 else 0)


def test_a_move_from_the_wrong_seat_or_against_the_rules_changes_nothing(database):
    match = start(database, PEOPLE)
    assert_refused(database, match, WrongSeat, (match.turn + 1) % 4, PASS, match.move_number)
    assert_refused(database, match, IllegalMove, match.turn, Move.parse("play JH"), 0)


def test_a_move_is_taken_once_and_only_at_its_own_number(database):
    match = start(database, PEOPLE)
    seat, number = match.turn, match.move_number
    assert_refused(database, match, StaleMove, seat, PASS, number + 1)
    match.submit(seat, PASS, number)
    assert_refused(database, match, StaleMove, seat, PASS, number)
    assert_refused(database, match, StaleMove, match.turn, PASS, number)


def test_no_number_from_before_an_undo_is_taken_after_it(database):
    match = start(database, PEOPLE)
    seat = match.turn
    play(match, PASS)
    old_numbers = range(match.move_number + 1)
    match.undo(seat)
    assert match.turn == seat
    for number in old_numbers:
        assert_refused(database, match, StaleMove, seat, PASS, number)
    match.submit(seat, PASS, match.move_number)
    assert [mark.kind for mark in database.load(match.game_id).marks] == ["undo"]


def test_a_seat_that_has_not_moved_cannot_undo(database):
    match = start(database, PEOPLE)
    with pytest.raises(IllegalMove):
        match.undo(match.turn)


def test_bots_play_through_submit_until_it_is_a_persons_turn(database, monkeypatch):
    match, submitted, heard = start(database, SOLO), [], []
    play_until(match, lambda: match.turn == 1)
    submit, before = match.submit, len(match.public_view().log)
    monkeypatch.setattr(match, "submit", lambda *args: (submitted.append(args), submit(*args)))
    match.listeners.append(heard.append)
    match.play_out()
    assert match.turn == 0 and not match.advance()
    assert len(submitted) == len(heard) == len(match.public_view().log) - before > 0
    assert all(not made.before.cards and not made.after.cards for made in heard)


def test_a_bot_sees_its_own_view_and_is_waited_for(database):
    match, asked = start(database, ["steady"] * 4), []
    match.bots = lambda level, view: asked.append((level, view))
    assert not match.advance() and match.move_number == 0
    assert asked == [("steady", match.view(match.turn))]


def test_a_forced_card_plays_itself_only_if_wanted(database):
    match = start(database, SOLO)
    play_until(match, lambda: match.view(0).plays and len(match.view(0).legal_moves()) == 1)
    assert not match.advance()
    match.auto_play.play_forced = True
    assert match.advance()


def test_in_hot_seat_only_a_last_card_plays_itself(database):
    match, counts = start(database, PEOPLE), set()
    match.auto_play.play_forced = True
    while match.turn is not None:
        if match.is_automatic:
            counts.add(len(match.view(match.turn).cards))
        play(match)
    assert counts == {1}


def test_a_decided_hand_finishes_itself(database):
    match = start(database, PEOPLE)
    play_until(match, lambda: match.turn is not None and match.public_view().is_decided)
    assert not match.advance()
    match.auto_play.finish_decided = True
    while match.advance():
        pass
    assert match.public_view().is_over
    match.undo(0)
    assert not match.advance()  # or the move taken back would just be made again


def test_only_a_sure_claim_is_taken_and_it_wins_every_trick_left(database):
    match = start(database, PEOPLE, seed=3)
    with pytest.raises(IllegalMove):
        match.claim(match.turn, match.move_number)
    play_until(match, lambda: match.turn is not None and match.can_claim(match.turn))
    seat, tricks = match.turn, len(match.public_view().tricks)
    with pytest.raises(StaleMove):
        match.claim(seat, match.move_number - 1)
    match.claim(seat, match.move_number)
    while match.advance():
        pass
    assert match.public_view().trick_winners[tricks:] == (seat,) * (5 - tricks)


def test_the_laptop_hides_a_hand_once_its_move_is_made(database):
    match = start(database, PEOPLE)
    viewing, first = Viewing(match), match.turn
    assert viewing.needs_cover and not viewing.view().cards
    viewing.reveal()
    assert viewing.view() == match.view(first)
    play(match, PASS)
    assert viewing.needs_cover and not viewing.view().cards and viewing.undoer == first


def test_a_hand_that_is_thrown_in_keeps_its_number_in_a_game_of_fixed_length():
    for hands, number in ((8, 1), (0, 2)):
        rules = STANDARD.with_switches({"hands": hands, "stick_the_dealer": False})
        match = Match(Record(Game.start(rules, 1), seat_players(rules, PEOPLE)))
        for _ in range(8):
            play(match, PASS)
        match.next_hand()
        assert match.hand_number == number


def test_a_whole_match_needs_no_pygame():
    code = """
import sys
from game.engine import Rules
from game.engine.game import Game
from game.match import Match
from game.records.record import Player, Record
match = Match(Record(Game.start(Rules(), 1), (Player("Bot", "steady"),) * 4))
match.play_out()
sys.exit("pygame" in sys.modules or not match.is_over)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
