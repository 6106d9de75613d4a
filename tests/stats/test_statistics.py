"""Statistics, against figures counted by hand or straight from the moves."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace

import pytest
from msgspec.structs import astuple

from game.coach.review import Review, Step
from game.engine import Move
from game.engine.game import Game
from game.engine.public_state import Phase
from game.engine.rules import PRESETS
from game.records.record import Mark, Player, Record
from game.stats import results, statistics
from game.stats.defence import SeatCounts, together
from game.stats.results import own_hands
from game.stats.statistics import Figures, RuleSet, Wins
from game.storage.database import Database
from tests.support.games import BOTS, PLAYERS, STANDARD, THIRTY_TWO, drawn_game, having, positions
from tests.support.recount import recount

SHORT = having(target=5)


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def finished(seed, rules=SHORT):
    return list(positions(seed, rules))[-1]


def table(*seats):
    """Names start with a capital, and levels do not."""
    return tuple(Player("Bot", seat) if seat.islower() else Player(seat) for seat in seats)


def figures(database, name="zoë", saved=None):
    return Figures(statistics.people(database.results())[name].games, saved or {})


def wins_for(game, seat):
    return int(game.score[game.rules.side(seat)] == max(game.score))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_calls_agree_with_the_moves_and_the_points(database, players):
    rules, expected = having(players=players, stick_the_dealer=False), Counter()
    me = players - 1
    for seed in range(12):
        game = finished(seed, rules)
        database.add(Record(game, (*BOTS[:me], Player("Zoë"))))
        for hand in game.hands:
            bids = [turn for turn in hand.log if turn.move.verb in ("pass", "call")]
            if bids[-1].move.verb == "call" and bids[-1].seat == me:
                bidding, place = divmod(len(bids) - 1, players)
                points = hand.points[rules.side(me)]
                for key in [(place + 1, bidding + 1)] + ["alone"] * bids[-1].move.alone:
                    expected.update({(key, 0): 1, (key, 1): points > 0, (key, 2): points > 1})
    found = figures(database)
    for place in range(1, players + 1):
        for bidding in (1, 2):
            calls = found.calls(players=players, place=place, round=bidding)
            assert list(calls) == [expected[(place, bidding), n] for n in range(3)]
    assert list(found.calls(alone=True)) == [expected["alone", n] for n in range(3)]
    assert found.calls().made and found.calls().euchred and found.calls(round=2).tried
    assert bool(found.calls(alone=True).tried) == (players == 4)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_defence_and_turns_to_bid_agree_with_the_moves_and_the_points(database, players):
    rules, expected = having(players=players, stick_the_dealer=False), defaultdict(Counter)
    for seed in range(12):
        game = finished(seed, rules)
        database.add(Record(game, PLAYERS[:players]))
        for hand in game.hands:
            bids = [turn for turn in hand.log if turn.move.verb in ("pass", "call")]
            place, last = -(hand.dealer + 1) % players, bids[-1]
            counts = expected[place]
            counts["round_one_turns"] += len(bids) > place
            counts["round_two_turns"] += len(bids) > place + players
            if last.move.verb == "call" and rules.side(last.seat) != 0:
                counts["defended"] += 1
                counts["euchres"] += hand.points[0] > 0
                counts["loners_met"] += last.move.alone
                counts["loners_stopped"] += last.move.alone and hand.points[1] < 4
    found = figures(database).seats[players]
    assert found == [SeatCounts(**expected[place]) for place in range(players)]
    assert all(astuple(together(found))[: 6 if players == 4 else 4])


def test_tallies_without_defence_are_counted_afresh(database):
    game = finished(1)
    game_id = database.add(Record(game, PLAYERS))
    before = figures(database).seats
    with closing(sqlite3.connect(database.path)) as link, link:
        link.execute("DELETE FROM tallies WHERE kind = ?", (results.KIND,))
    database.put_stats("results", game_id, [[], 9, [["Zoë", 0, "steady", True, False, []]]])
    assert (figures(database).hands, figures(database).seats) == (9, {})
    recount(database)
    assert figures(database).seats == before and figures(database).hands == len(game.hands)


def test_a_loners_march_counts_when_its_hand_ends(database):
    def lone_march(seed):
        game = Game.start(STANDARD, seed)
        game = game.after(Move.parse(f"call {game.hand.upcard.suit} alone"))
        while not game.hand.is_over:
            game = game.after(game.hand.legal_moves()[0])
        return game if game.score == (4, 0) and game.hand.maker == 0 else None

    game = next(filter(None, map(lone_march, range(5000))))
    game_id = database.add(Record(game.rewound(0, 0), PLAYERS))
    for moves in range(1, len(game.hand.moves) + 1):
        assert statistics.people(database.results()) == {}
        database.save(game_id, Record(game.rewound(0, moves), PLAYERS))
    found = figures(database)
    assert found.calls(alone=True, place=1, round=1) == (1, 1, 1)
    assert (found.total.games, found.unfinished, found.hands) == (0, 1, 1)


def test_games_are_sorted_by_opponents_and_never_by_partner(database):
    game = finished(1)
    for seats in (
        ("Zoë", "casual", "expert", "casual"),
        ("ZOË", "casual", "Ann", "casual"),
        ("Zoë", "casual", "expert", "steady"),
        ("Zoë", "wizard", "expert", "wizard"),
        ("Ann", "Zoë", "Bea", "beginner"),
    ):
        database.add(Record(game, table(*seats)))
    won = wins_for(game, 0)
    found = {name: wins for name, wins in figures(database).by_opponents.items() if wins.games}
    assert found == {
        "casual": Wins(2, 2 * won),
        "mixed": Wins(2, 2 * won),
        "people": Wins(1, 1 - won),
    }
    assert [person.name for person in statistics.people(database.results()).values()] == [
        "Ann",
        "Zoë",
        "Bea",
    ]


def test_the_longest_run_of_wins(database):
    game = finished(1)
    for letter in "WLWWWLWW":
        players = list(BOTS)
        players[game.winner if letter == "W" else 1 - game.winner] = Player("Zoë")
        database.add(Record(game, tuple(players)))
    assert figures(database).winning_streaks == (3, 2)
    assert figures(database).total == Wins(8, 6)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (STANDARD, RuleSet("standard")),
        (having(target=15), RuleSet("standard")),
        (having(players=2, target=7), RuleSet("standard", 2)),
        (having(hands=8), RuleSet("standard")),
        (having(loners="off"), RuleSet("")),
        (PRESETS["british"], RuleSet("british")),
        (THIRTY_TWO, RuleSet("thirty-two")),
        (SHORT, RuleSet("Quick")),
        (having(joker=True), RuleSet("Benny")),
        (having(joker=True, players=3), RuleSet("Trio")),
        (having(no_trump=True), RuleSet("")),
        (having(no_trump=True, players=3), RuleSet("", 3)),
    ],
)
def test_rules_go_by_the_nearest_name(database, rules, expected):
    saved = {"Quick": SHORT, "Benny": having(joker=True), "Trio": having(joker=True, players=3)}
    database.add(Record(finished(0, rules), PLAYERS[: rules.players]))
    assert list(figures(database, saved=saved).by_rules) == [expected]


@pytest.mark.parametrize("kind", ["hint", "undo"])
def test_help_marks_the_side_that_had_it(database, kind):
    database.add(Record(finished(1), table("Zoë", "Ann", "Bea", "casual"), (Mark(kind, 0, 0, 0),)))
    assert [figures(database, name).total.helped for name in ("zoë", "ann", "bea")] == [1, 0, 1]


def test_a_game_counts_once_and_goes_when_deleted(tmp_path):
    game = finished(2)
    with Database(tmp_path) as database:
        database.add(Record(game, BOTS))
        game_id = database.add(Record(game.rewound(0, 0), PLAYERS))
        database.save(game_id, Record(game, PLAYERS))
    with Database(tmp_path) as database:
        database.save(game_id, database.load(game_id))
        assert database.games_without(results.KIND) == []
        assert list(statistics.people(database.results())) == ["zoë"]
        assert figures(database).total == Wins(1, wins_for(game, 0))
        database.delete(game_id)
        assert statistics.people(database.results()) == {}


def play_to_the_end(record, database):
    game_id, game = database.add(record), record.game
    while not game.is_over:
        if game.hand.is_over:
            game = game.next_hand()
        else:
            moves = game.hand.legal_moves()
            game = game.after(moves[-1] if game.hand.phase is Phase.ROUND_TWO else moves[0])
        database.save(game_id, replace(record, game=game))
    return database.load(game_id)


def test_a_branch_adds_only_the_hands_dealt_for_it(database):
    record = Record(finished(3, having(target=15)), PLAYERS)
    database.add(record)
    played = play_to_the_end(Review(record).play_from(Step(1, 0), 0, seed=99), database)
    branch = played.game
    assert own_hands(played) == list(branch.hands[2:]) != []
    found, hands = figures(database), record.game.hands + branch.hands[2:]
    assert found.hands == len(hands)
    assert found.calls().tried == sum(hand.maker == 0 for hand in hands)
    assert (found.total.games, found.total.helped) == (1, 0)


def test_playing_the_last_card_again_is_not_another_game(database):
    record = Record(finished(3), PLAYERS)
    database.add(record)
    review = Review(record)
    play_to_the_end(review.play_from(review.steps[-2], 0, seed=99), database)
    assert figures(database).total.games == 1


def test_a_hand_in_play_is_not_the_games_own():
    game = Game.start(STANDARD, 1)
    assert own_hands(Record(game, PLAYERS)) == []
    assert own_hands(Record(replace(finished(1), seed=2), PLAYERS)) == []


def test_a_draw_is_neither_won_nor_lost_and_ends_a_streak(database):
    game = next(game for game in map(finished, range(9)) if game.winner == 0)
    for record in (Record(game, PLAYERS), drawn_game()):
        database.add(record)
    found = figures(database)
    assert (found.total, found.unfinished) == (Wins(games=2, won=1, drawn=1), 0)
    assert found.winning_streaks == (1, 0)


@pytest.mark.parametrize(("loners", "made"), [("allowed", 1), ("must_march", 0)])
def test_the_rules_say_whether_a_loner_with_three_tricks_was_euchred(database, loners, made):
    def alone(seed):
        game = Game.start(having(loners=loners), seed)
        game = game.after(Move.parse(f"call {game.hand.upcard.suit} alone"))
        while not game.hand.is_over:
            game = game.after(game.hand.legal_moves()[0])
        return game

    games = map(alone, range(999))
    game = next(g for g in games if g.hand.maker == 0 and g.hand.tricks_won[0] == 3)
    database.add(Record(game, PLAYERS))
    assert figures(database).calls(alone=True) == (1, made, 0)
    assert game.score[0] == made
