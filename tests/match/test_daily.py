"""The daily deals: what a date deals, one try without help, par, and the streak."""

import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.ai import book
from game.engine.errors import EuchreError, IllegalMove
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.daily import deals
from game.match.daily.days import Calendar, usual_people, whose_turn
from game.match.daily.par import Par, first_difference, played_by
from game.records.record import Occasion, Player
from game.storage.daily import Day, choose_person
from game.storage.database import Database, StoreError
from tests.support.driver import AtOnce
from tests.support.games import positions
from tests.support.tours.daily import TODAY, play_hand

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLES = json.loads((FIXTURES / "daily-deals.json").read_text())
ANN = Player("Ann")


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def ago(days):
    return TODAY - timedelta(days)


def finish(match):
    while not match.is_over:
        play_hand(match)
    return match


def cards_of(hand):
    groups = (*hand.dealt, (hand.upcard,), hand.kitty)
    return f"{hand.dealer}: " + " / ".join(" ".join(map(str, cards)) for cards in groups)


@pytest.mark.parametrize("key", SAMPLES)
def test_a_date_always_deals_the_same_cards_however_they_are_played(key):
    day = date.fromisoformat(key)
    hands = finish(Match(deals.new_record(day, ANN))).finished_record().game.hands
    assert deals.code(day) == SAMPLES[key]["code"]
    assert [cards_of(hand) for hand in hands] == SAMPLES[key]["deals"]


@pytest.mark.parametrize("key", SAMPLES)
def test_the_table_always_plays_a_day_alike(key):
    hands = played_by("steady", date.fromisoformat(key)).game.hands
    assert [", ".join(map(str, hand.moves)) for hand in hands] == SAMPLES[key]["steady"]


def test_the_table_does_not_play_to_the_score():
    for game in positions(2, deals.RULES):
        if game.hand.turn is not None:
            view = game.hand.view(game.hand.turn)
            assert book.choose(replace(view, score=(0, 9))) == book.choose(view)


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_a_game_for_score_has_no_hint_no_undo_and_no_preview(database, kind):
    record = replace(deals.new_record(TODAY, ANN), occasion=Occasion(kind, "key"))
    match = Match.from_record(database, record)
    play_hand(match)
    assert not match.can_undo(0)
    for help_ in (match.undo, match.mark_hint):
        with pytest.raises(IllegalMove):
            help_(0)
    with pytest.raises(EuchreError, match="finish it first"):
        Match.again(database, database.load(match.game_id))
    assert database.load(match.game_id).marks == ()
    assert Match.again(database, finish(match).finished_record()).allows_help


def test_a_day_is_resumed_and_never_dealt_twice(database):
    match = Calendar(database, ANN).open(TODAY, TODAY)
    play_hand(match)
    resumed = Calendar(database, Player("ANN")).open(TODAY, TODAY)
    assert resumed.view(0) == match.view(0)
    finish(resumed)
    calendar = Calendar(database, ANN)
    assert calendar.open(TODAY, TODAY).is_over and database.count("all") == 1
    assert calendar.entry(TODAY) == Day("on_time", resumed.score[0] - resumed.score[1])


def test_each_person_has_their_own_days(database):
    finish(Calendar(database, ANN).open(TODAY, TODAY))
    walt = Calendar(database, Player("Walt"))
    assert walt.entry(TODAY) is None
    match = walt.open(TODAY, TODAY)
    assert not match.is_over and len({player.name for player in match.players}) == 4
    assert [person.name for person in usual_people(database)] == ["You", "Ann", "Walt"]
    choose_person(database, "ann")
    assert whose_turn(database) == ANN


def test_a_future_day_is_refused(database):
    with pytest.raises(EuchreError, match="not out yet"):
        Calendar(database, ANN).open(ago(-1), TODAY)
    assert database.count("all") == 0


def test_a_streak_takes_days_begun_on_time_and_finished(database):
    for day, begun in ((6, 6), (5, 5), (4, 4), (3, 0), (2, 2)):
        finish(Calendar(database, ANN).open(ago(day), ago(begun)))
    Calendar(database, ANN).open(ago(1), ago(1))
    calendar = Calendar(database, ANN)
    assert calendar.entry(ago(3)).timing == "late"
    assert (calendar.streak(ago(1)), calendar.streak(TODAY), calendar.longest_streak()) == (1, 0, 3)
    finish(calendar.open(ago(1), TODAY))
    assert Calendar(database, ANN).streak(TODAY) == 2


def test_deleting_a_game_gives_no_second_try_for_the_streak(database):
    database.delete(Calendar(database, ANN).open(TODAY, TODAY).game_id)
    match = finish(Calendar(database, ANN).open(TODAY, TODAY))
    calendar = Calendar(database, ANN)
    assert calendar.entry(TODAY).timing == "again" and calendar.streak(TODAY) == 0
    database.delete(match.game_id)
    with pytest.raises(EuchreError, match="have been played"):
        Calendar(database, ANN).open(TODAY, TODAY)


def test_a_table_that_lost_its_game_to_another_window_is_no_longer_that_day(database, tmp_path):
    here = Calendar(database, ANN).open(TODAY, TODAY)
    with Database(tmp_path) as other:
        play_hand(Match.resume(other, here.game_id))
    play_hand(here)
    assert here.occasion is None
    assert len(database.played_for(deals.occasion(TODAY))) == 1


def test_days_of_version_1_open_whole(database):
    database.put_setting("daily/ann", json.loads((FIXTURES / "daily-days-1.json").read_text()))
    calendar = Calendar(database, ANN)
    assert calendar.entry(date(2026, 12, 25)) == Day("on_time", 4, 3)
    assert len(calendar.finished) == 4 and calendar.streak(date(2026, 12, 26)) == 2


@pytest.mark.parametrize(
    ("stored", "cause"), [({"version": 2}, "newer version"), ({"days": 3}, "cannot be read")]
)
def test_days_that_cannot_be_read_are_reported_and_kept(database, stored, cause):
    database.put_setting("daily/ann", stored)
    with pytest.raises(StoreError, match=cause):
        Calendar(database, ANN)
    assert database.setting("daily/ann") == stored


def test_par_goes_no_further_than_it_is_asked():
    par = Par(Thinker(AtOnce()), TODAY, 2)
    par.update()
    assert len(par.hands) == 2 and not par.is_busy and par.total is None


def test_two_plays_first_differ_at_a_move_from_your_seat():
    yours = finish(Match(deals.new_record(TODAY, ANN))).finished_record().game.hands
    for hand, other in zip(yours, played_by("steady", TODAY).game.hands, strict=True):
        at = first_difference(hand, other)
        assert hand.moves[:at] == other.moves[:at]
        assert at is None or (hand.log[at].seat == 0 and hand.moves[at] != other.moves[at])
