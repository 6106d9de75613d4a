"""A Euchre night with no window: the rotation, the totals, and leaving it at any point."""

import json
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import Executor, Future
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from game.engine import PRESETS, EuchreError, Rules
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.night import tables, words
from game.match.night.guests import GuestList
from game.match.night.other_tables import OtherTables
from game.match.night.standings import score_card, standings
from game.records import rotation
from game.records.night import HANDS, HandResult, TableId, result_of
from game.records.record import Player
from game.storage import saved_nights
from game.storage.database import Database
from tests.support.driver import AtOnce
from tests.support.nights import a_night, finish, play_round, step, with_made_up_rounds

FIXTURE = Path(__file__).parents[1] / "fixtures" / "night-1.json"
ROOT = Path(__file__).parents[2]


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def kept(database, night):
    saved_nights.save(database, night)
    return night


@pytest.mark.parametrize("size", rotation.SIZES)
def test_everyone_partners_everyone_once_and_opposes_everyone_twice(size):
    night, partners, opponents = a_night(("Ann", "Ben", "Cy"), size), Counter(), Counter()
    for round_ in range(night.rounds):
        seating = [night.seats(table) for table in night.tables(round_)]
        assert sorted(sum(seating, ())) == list(range(size))
        for seats in seating:
            for one, other in combinations(range(4), 2):
                met = partners if other - one == 2 else opponents
                met[frozenset((seats[one], seats[other]))] += 1
    pairs = list(map(frozenset, combinations(range(size), 2)))
    assert partners == dict.fromkeys(pairs, 1)
    assert opponents == dict.fromkeys(pairs, 2)


def test_totals_are_what_the_tables_scored_and_only_peoples_games_are_stored(database):
    night = kept(database, a_night(("Ann", "Ben"), 12, rules=PRESETS["british"]).with_rounds(2))
    expected, peoples_tables = Counter(), 0
    for table in night.tables(0) + night.tables(1):
        finish(match := Match(night.first_deal(table)))
        assert match.rules.joker and match.rules.hands == HANDS
        expected.update({n: match.score[seat % 2] for seat, n in enumerate(night.seats(table))})
        peoples_tables += night.has_people(table)
    assert play_round(database, night.key).rounds_played == 1
    night = play_round(database, night.key)
    assert night.is_over
    assert {standing.player: standing.points for standing in standings(night)} == expected
    assert len(database.history()) == database.count("finished") == peoples_tables


def test_a_loner_counts_for_whoever_took_all_five_alone():
    kinds = set()
    for seed in range(4):
        night = a_night(seed=seed, rules=Rules(stick_the_dealer=False))
        finish(match := Match(night.first_deal(TableId(0, 0))))
        game = match.finished_record().game
        played = [hand for hand in game.hands if hand.maker is not None]
        for hand, result in zip(played, result_of(game), strict=True):
            assert result.loner == (hand.maker if max(result.points) == 4 else None)
            kinds.add((hand.alone, max(result.points)))
    assert {(True, 4), (True, 1), (False, 2)} <= kinds


def hands(*scored):
    """Each is the two sides' points, and perhaps the loner's seat."""
    given = [HandResult(hand[:2], hand[2] if hand[2:] else None) for hand in scored]
    return (*given, *[HandResult((0, 0), None)] * (HANDS - len(given)))


def test_ties_go_by_loners_then_by_rounds_won_and_are_then_shared():
    night = a_night().with_rounds(1)
    one, two = night.tables(0)
    night = night.with_result(one, hands((4, 0, 2), (0, 2), (0, 2)))
    night = night.with_result(two, hands((2, 0), (2, 0), (0, 1)))
    places = {standing.player: standing.place for standing in standings(night)}
    assert [places[player] for player in night.seats(one)] == [4, 4, 1, 4]
    assert [places[player] for player in night.seats(two)] == [2, 7, 2, 7]
    assert "loners made decided it" in words.how_it_was_won(night)


def test_a_shared_night_names_its_winners():
    night = a_night().with_rounds(1)
    one, two = night.tables(0)
    night = night.with_result(one, hands((0, 2))).with_result(two, hands((1, 0)))
    names = {player.name for player in night.players_at(one)[1::2]}
    assert set(words.leaders(night).removesuffix(" shared the night").split(" and ")) == names


def test_a_table_of_bots_shows_no_score_until_the_round_ends(database):
    night = kept(database, a_night())
    (table,) = night.to_play(with_people=False)
    assert OtherTables(database, Thinker(AtOnce()), night).update()
    night = saved_nights.find(database, night.key)
    assert table in night.results
    assert score_card(night, night.seats(table)[0])[0].hands == ()
    assert {standing.points for standing in standings(night)} == {0}


@pytest.mark.parametrize(
    ("switches", "ending"),
    [
        ({}, "8 hands, not a game to 10. Your other rules all apply."),
        ({"hands": 8, "joker": True}, "All of your rules apply."),
        ({"hands": 12}, "Not used: 12 hands."),
        (
            {"players": 3, "target": 15, "win_by_two": True},
            "Not used: three players, a game to 15 and win by two.",
        ),
    ],
)
def test_the_rules_that_cannot_apply_are_named(switches, ending):
    rules = Rules().with_switches(switches)
    assert words.rules_set_aside(rules).endswith(ending)
    assert a_night(rules=rules).rules == Rules(hands=8, joker=rules.joker)


def test_reopening_at_every_move_changes_nothing(tmp_path):
    night = a_night().with_rounds(1)
    with Database(tmp_path / "straight") as database:
        straight = play_round(database, kept(database, night).key)
    with Database(tmp_path) as database:
        kept(database, night)
    while not night.is_over:
        with Database(tmp_path) as database:
            night = tables.collect_results(database, saved_nights.find(database, night.key))
            if waiting := night.to_play(with_people=True):
                step(tables.sit_down(database, night, waiting[0]))
            else:
                OtherTables(database, Thinker(AtOnce()), night).update()
    assert night == straight


PLAY_ON = """
import sys
from pathlib import Path
from game.storage.database import Database
from tests.support.nights import play_round
with Database(Path(sys.argv[1])) as database:
    while not play_round(database, sys.argv[2]).is_over:
        pass
    sys.stdin.read()
"""


def test_a_night_that_is_killed_again_and_again_ends_the_same(tmp_path):
    night = a_night(("Ann", "Ben")).with_rounds(2)
    with Database(tmp_path / "straight") as database:
        kept(database, night)
        straight = [play_round(database, night.key) for _ in range(night.rounds)][-1]
        games = len(database.history())
    with Database(tmp_path) as database:
        kept(database, night)
        for moves in (30, 200):
            command = [sys.executable, "-c", PLAY_ON, str(tmp_path), night.key]
            with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) as child:
                while sum(game.moves for game in database.history()) < moves:
                    assert child.poll() is None
                    time.sleep(0.02)
                child.kill()
        while not (night := play_round(database, night.key)).is_over:
            pass
        assert night == straight
        assert len(database.history()) == games


def test_the_other_tables_go_on_with_no_frames(database):
    night, thinker = kept(database, a_night()), Thinker()
    (table,) = night.to_play(with_people=False)
    others = OtherTables(database, thinker, night)
    try:
        assert not others.update()
        thinker.drop_spare_work()  # as another scene may
        assert not others.update()
        deadline = time.monotonic() + 60
        while others.hands_played(table) < HANDS and time.monotonic() < deadline:
            time.sleep(0.02)
    finally:
        thinker.close()
    assert others.update()
    finish(match := Match(night.first_deal(table)))
    results = saved_nights.find(database, night.key).results
    assert results == {table: result_of(match.finished_record().game)}


def test_the_book_player_finishes_a_table_whose_process_keeps_failing(database):
    class Failing(Executor):
        def submit(self, *_):
            (job := Future()).set_exception(OSError())
            return job

    night = kept(database, a_night(quick=False))
    others = OtherTables(database, Thinker(Failing()), night)
    assert any(others.update() for _ in range(100))
    assert not saved_nights.find(database, night.key).to_play(with_people=False)


def test_cutting_to_the_rounds_played_drops_the_one_under_way(database):
    night = kept(database, a_night())
    night = play_round(database, night.key)
    step(tables.sit_down(database, night, night.to_play(with_people=True)[0]))
    others = OtherTables(database, Thinker(AtOnce()), night)
    assert not tables.change_rounds(database, night, 2).is_over
    assert database.count("unfinished") == 1
    cut = tables.change_rounds(database, night, 1)
    others.update()
    assert cut.is_over and saved_nights.find(database, night.key) == cut
    assert standings(cut) == standings(night)
    assert (database.count("unfinished"), database.count("finished")) == (0, 1)
    for rounds in (0, 8):
        with pytest.raises(EuchreError):
            night.with_rounds(rounds)


def test_deleting_a_game_keeps_the_standings_and_deleting_a_night_keeps_its_games(database):
    play_round(database, kept(database, a_night()).key)
    night = play_round(database, "key1")
    database.delete(database.history()[-1].id)
    assert tables.collect_results(database, saved_nights.find(database, "key1")) == night
    tables.sit_down(database, night, night.to_play(with_people=True)[0])
    tables.delete(database, night)
    assert saved_nights.count(database) == 0
    assert [game.finished for game in database.history()] == [True]


def test_the_first_stored_form_still_opens(database):
    database.put_setting("night/old", stored := json.loads(FIXTURE.read_text(encoding="utf-8")))
    (night,) = saved_nights.nights(database)
    assert (night.rounds_played, night.rounds, night.rules.joker) == (2, 5, True)
    assert [(night.players[s.player].name, s.points) for s in standings(night)] == [
        ("Edie", 18),
        ("Nora", 18),
        ("Gus", 17),
        ("Ann", 16),
        ("Walt", 15),
        ("Mabel", 13),
        ("Theo", 12),
        ("Zoë", 11),
    ]
    (table,) = night.to_play(with_people=False)
    assert night.first_deal(table).game.seed == 3286723302977499
    saved_nights.save(database, night)
    assert database.setting("night/old") == stored


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"rounds": 8},
        {"players": []},
        {"rules": {"hands": 12}},
        {"results": [{"round": 1, "table": 1, "hands": []}]},
    ],
)
def test_a_night_that_cannot_be_read_is_kept_and_spoils_no_other(database, damage):
    stored = json.loads(FIXTURE.read_text(encoding="utf-8")) | damage
    database.put_setting("night/bad", stored)
    night = kept(database, with_made_up_rounds(a_night(), 2))
    assert saved_nights.nights(database) == [night]
    assert saved_nights.count(database) == 2 and database.setting("night/bad") == stored


def test_guests_have_names_of_their_own_and_no_bot_comes_twice():
    guests = GuestList.around([Player("You"), Player("Walt", "steady")])
    assert guests.players[0].name == "You"
    for name in (" walt ", "You", ""):
        guests.add_person()
        guests.people[-1] = replace(guests.people[-1], name=name)
    guests.resize(12)
    names = [player.name for player in guests.players]
    assert names[:5] == ["Player 1", "walt", "Player 3", "Player 4", "Walt 2"]
    assert len({bot.character for bot in guests.bots}) == 8
    assert len({person.portrait for person in guests.people}) == 4
