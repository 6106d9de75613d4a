"""The counts on the page, and the ranges beside them."""

import random
from dataclasses import replace
from itertools import combinations
from statistics import fmean, pvariance

import pytest

from game.coach.review import Review
from game.engine.cards import JOKER, without
from game.engine.dealing import deal
from game.engine.game import Game
from game.records.record import Player, Record
from game.stats import dealt, fairness
from game.stats.dealt import Count
from game.storage.database import Database
from tests.support import games
from tests.support.games import BOTS, PLAYERS, STANDARD, after, having, played_out, records

TABLES = [STANDARD, having(players=3, deck_size=28), having(players=2, deck_size=32, joker=True)]


def counted(rows):
    return {row.role: [share.dealt for share in row.totals] for row in rows}


def one_hand(hand, seat=0):
    return fairness.of_game(Record(Game(0, (hand,)), PLAYERS), seat)


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def test_trump_is_the_turned_suit_whatever_is_called():
    rows = one_hand(played_out(after(games.dealt(), "pass,pass,pass,pass,call C")), seat=1)
    expected = {"you": [0, 2, 0], "left": [0, 0, 1], "partner": [0, 1, 1], "right": [2, 1, 4]}
    assert counted(rows) == expected


def test_a_turned_joker_stands_for_the_suit_that_was_named_blind():
    hand = played_out(after(games.dealt(having(joker=True), upcard=JOKER), "name C"))
    bowers, _, trump = one_hand(hand)[1].totals
    assert (trump.dealt, trump.mean, bowers.mean) == pytest.approx((3, 5 * 7 / 24, 5 * 2 / 24))


@pytest.mark.parametrize(("rules", "upcard"), [(STANDARD, "JH"), (having(joker=True), "AS")])
def test_mean_and_variance_are_those_of_every_possible_hand(rules, upcard):
    hand = next(h for n in range(999) if str((h := deal(rules, n, 0, 0)).upcard) == upcard)
    suit, unseen = hand.upcard.suit, without(rules.deck, [hand.upcard])
    sorts = [
        [card.rank == "J" and card.is_trump(suit) for card in unseen],
        [card.rank == "A" for card in unseen],
        [card.is_trump(suit) for card in unseen],
    ]
    for share, sort in zip(one_hand(played_out(hand))[0].totals, sorts, strict=True):
        totals = list(map(sum, combinations(sort, 5)))
        assert (share.mean, share.variance) == pytest.approx((fmean(totals), pvariance(totals)))


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.players} players")
def test_the_range_covers_about_95_in_100_over_seeded_games(rules):
    hands = (deal(rules, n // 10, n % 10, n % rules.players) for n in range(6000))
    lines = [dealt.encode(replace(h, named="C" * (h.upcard == JOKER)), 0) for h in hands]
    for length in (10, 50):  # a game, and enough for the bell curve
        pages = [fairness._seat_totals(lines[n : n + length]) for n in range(0, len(lines), length)]
        usual = [share.is_usual for page in pages for row in page for share in row.totals]
        assert 0.93 < fmean(usual) < 0.975, length


@pytest.mark.parametrize("hands", [1, 2, 5, 40, 41, 150])
def test_the_range_is_near_95_in_100_for_any_number_of_hands(hands):
    for unseen, among in ((23, 1), (23, 2), (23, 4), (23, 6), (31, 1), (32, 9)):
        counts = [Count(4, 0, "trump", unseen, among, hands, 0)]
        share = fairness.group_total(counts)
        assert sum(fairness.chances(counts)[share.low : share.high + 1]) > 0.92


def test_a_deal_that_favours_a_seat_shows_on_the_page():
    """One hand in ten, the left seat gets the best of the four."""
    rng, lines = random.Random(0), []
    for number in range(2000):
        hand = deal(STANDARD, 3, number, 0)
        if rng.random() < 0.1:
            ranked = sorted(hand.dealt, key=lambda c: sum(x.is_trump(hand.turned_suit) for x in c))
            best = ranked.pop()
            rng.shuffle(ranked)
            hand = replace(hand, dealt=(ranked[0], best, *ranked[1:]))
        lines.append(dealt.encode(hand, 0))
    trump = fairness._seat_totals(lines)[1].totals[2]
    assert trump.dealt > trump.high and trump.is_far_out


def test_the_hand_in_play_is_never_counted():
    for record in records(2)[:80]:
        finished = sum(hand.is_over for hand in record.game.hands)
        assert len(dealt.of_game(record)) == finished
        assert [row.hands for row in fairness.of_game(record, 0)] == [finished] * 4 * (finished > 0)


def test_the_same_cards_count_once(database):
    game = records(2)
    database.add(game[40])
    database.add(game[-1])
    once = fairness.of_game(game[-1], 0)
    assert counted(fairness.of_all_games(database.cards_dealt())) == counted(once)
    review = Review(game[-1])
    database.add(review.play_from(review.steps[-2], 0, seed=99))
    database.add(replace(records(3)[-1], players=BOTS))
    assert counted(fairness.of_all_games(database.cards_dealt())) == counted(once)
    database.add(records(3)[-1])
    assert fairness.of_all_games(database.cards_dealt())[0].hands > once[0].hands


def test_seats_are_told_from_the_first_person(database):
    players = (BOTS[0], BOTS[1], Player("Ann"))
    three = records(1, having(players=3), players)[-1]
    two = records(2, having(players=2))[-1]
    for record in (three, two):
        database.add(record)
    rows = fairness.of_all_games(database.cards_dealt())
    sizes = len(three.game.hands), len(two.game.hands)
    hands = {"you": sum(sizes), "left": sizes[0], "right": sizes[0], "opposite": sizes[1]}
    assert {row.role: row.hands for row in rows} == hands
    aces = sum(card.rank == "A" for hand in three.game.hands for card in hand.dealt[0])
    assert counted(rows)["left"][1] == aces


@pytest.mark.parametrize("spoiled", ["", "4x3", "923146" + "1" * 27, "400146" + "1" * 12, "{}x"])
def test_a_spoiled_line_is_left_out_of_the_count(spoiled):
    line = dealt.encode(deal(STANDARD, 1, 0, 0), 0)
    assert list(dealt.counts([spoiled.format(line[:-1]), line])) == list(dealt.counts([line])) != []
