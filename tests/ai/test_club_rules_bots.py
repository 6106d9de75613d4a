"""The book, the weaker levels and the arena under the switches that clubs play by."""

from collections import Counter
from dataclasses import replace

import pytest
from book_positions import position

from game.ai import arena, book
from game.ai.book import results
from game.ai.book.hand_value import call_features
from game.ai.book.passing import best_other_call
from game.ai.book.play_facts import PlayFacts
from game.ai.book.weights import weights_for
from game.ai.levels import bot, choose
from game.engine import PRESETS, Rules
from game.engine.dealing import deal
from game.engine.game import Game
from game.engine.moves import PASS

STANDARD, EIGHT_HANDS = Rules(), Rules(hands=8)
NO_LONERS, MUST_MARCH = Rules(loners="off"), Rules(loners="must_march")
GO_UNDER = Rules(farmers_hand="go_under")
SURE_LONER = ("JC JS AC AH KH", "9C", "")
BLOCK = ("QC 9D KH QH QS", "JC", "")


def move(cards, rules, score=None, level="steady"):
    return str(choose(level, position(*cards, score, rules)))


@pytest.mark.parametrize("rules", [EIGHT_HANDS, Rules(target=21), PRESETS["british"]])
def test_ten_points_do_not_end_the_game(rules):
    assert move(SURE_LONER, STANDARD, (8, 4)) == "call C"
    assert move(SURE_LONER, rules, (8, 4)) == "call C alone"
    assert (move(BLOCK, STANDARD, (9, 7)), move(BLOCK, rules, (9, 7))) == ("call C", "pass")


def test_a_game_to_21_is_bid_like_any_other_near_its_end():
    assert move(SURE_LONER, Rules(target=21), (20, 15)) == "call C"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_set_number_of_hands_is_played_the_same_at_any_score(players):
    rules = Rules(hands=12, players=players, stick_the_dealer=False)
    for number in range(20):
        hand = deal(rules, 1, number, 0)
        while not hand.is_over:
            view = hand.view(hand.turn)
            assert book.choose(replace(view, score=(9, 8, 9)[: rules.sides])) == book.choose(view)
            hand = hand.after(book.choose(view))


def test_a_set_number_of_hands_is_played_for_net_points():
    view = position(*BLOCK, rules=EIGHT_HANDS)
    assert [results.result_value(view, result) for result in (-2, 1, 4)] == [-2, 1, 4]
    assert results.thrown_in_value(view) < 0  # they keep the deal
    three = position(*BLOCK, rules=Rules(hands=8, players=3))
    assert [results.result_value(three, result) for result in (-2, -1, 2, 3)] == [-2, -0.5, 1, 3]


def played_by_the_book(game):
    while not game.is_over:
        hand = game.hand
        game = game.next_hand() if hand.is_over else game.after(book.choose(hand.view(hand.turn)))
    return game


def test_the_arena_shares_a_draw():
    steady, games = [bot("steady")], [Game.start(EIGHT_HANDS, seed) for seed in (6, 7)]
    assert [played_by_the_book(game).winner is None for game in games] == [False, True]
    assert {arena.duplicate(steady, steady, game, True).mean for game in games} == {0.5}


def test_the_arena_plays_a_thrown_in_hand_again_if_it_does_not_count():
    start = Game.start(Rules(hands=8, stick_the_dealer=False), 1)

    def passes_the_first_deal(view):
        return PASS if view.dealt in start.hand.dealt else book.choose(view)

    result = arena.duplicate([passes_the_first_deal], [passes_the_first_deal], start, False)
    counts = sum((tally.counts for tally in result.tallies), Counter())
    assert (counts["hands"], counts["calls"]) == (4, 2)


@pytest.mark.parametrize(
    ("hand", "upcard", "best"),
    [
        ("9C TC 9D TS 9S", "AH", "farm 9C 9D 9S"),  # nines before tens
        ("9C TC 9D TS AH", "AD", "farm 9C TC TS"),  # it keeps its trump
        ("JS AS 9S TS 9D", "AH", "pass"),  # and a suit to call in round two
    ],
)
def test_going_under(hand, upcard, best):
    assert move((hand, upcard, ""), GO_UNDER) == best


def test_with_no_loners_none_is_feared_or_planned():
    assert move(BLOCK, NO_LONERS, (9, 7)) == "pass"
    view = position("JC JS AC KC AH", "9D", rules=NO_LONERS)
    assert best_other_call(view, weights_for(NO_LONERS).calls)[0] <= 2


@pytest.mark.parametrize("level", ["casual", "steady"])
def test_a_loner_who_must_march_needs_a_better_hand(level):
    fair, good = ("AC JH QS JD AH", "TH", ""), ("JS JC AS 9D AH", "9S", "- - -")
    assert (move(fair, STANDARD), move(fair, MUST_MARCH, level=level)) == ("call H alone", "call H")
    assert move(good, MUST_MARCH, level=level) == "call S alone"


def test_one_trick_euchres_a_loner_who_must_march():
    defence = ("AC 9C KS QS TD", "9H", "- - - H! ??")
    assert PlayFacts(position(*defence, rules=STANDARD)).tricks_needed == 3
    assert PlayFacts(position(*defence, rules=MUST_MARCH)).tricks_needed == 1


def test_the_points_for_a_lone_march_decide_a_close_loner():
    counts = []
    for points in (3, 4, 5):
        hands = (deal(Rules(lone_march_points=points), 1, number, 0) for number in range(300))
        counts.append(sum(book.choose(hand.view(hand.turn)).alone for hand in hands))
    assert counts[0] < counts[1] < counts[2]
    assert move(BLOCK, STANDARD, (9, 5)) == "pass"
    assert move(BLOCK, Rules(lone_march_points=5), (9, 5)) == "call C"


def test_a_maker_who_leads_counts_on_it_in_no_trump():
    view = position("AC KC AD QS 9H", "TH", "- - - - - -", rules=Rules(no_trump=True))
    leading = replace(view, rules=Rules(no_trump=True, first_lead="maker"))
    on_lead = [
        "no trump: winner, on lead" in call_features(each, "N", alone=False, round_two=True)
        for each in (view, leading)
    ]
    assert on_lead == [False, True]
