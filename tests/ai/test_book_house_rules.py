"""The book player under the house rules."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from book_positions import position
from book_truths import check_move, convention_in

from game.ai import book
from game.ai.book import results
from game.ai.book.passing import best_other_call
from game.ai.book.weights import weights_for
from game.engine import Rules
from game.engine.cards import parse_cards
from game.engine.dealing import deal
from game.engine.public_state import Phase
from tests.support.games import random_rules
from tools.bench.match_conventions import MATCHES, measure


def test_legal_moves_and_sound_conventions_in_every_phase_under_random_rules():
    rng, phases = random.Random(1), set()
    for number in range(300):
        rules = random_rules(rng)
        score = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
        hand = deal(rules, 1, number, rng.choice(rules.seats), score)
        while not hand.is_over:
            phases.add(hand.phase)
            advice, legal = book.choose(hand.view(hand.turn)), hand.legal_moves()
            check_move(hand, advice)
            hand = hand.after(rng.choice(legal) if rng.random() < 0.2 else advice)
    assert phases == set(Phase) - {Phase.OVER}


def move(hand, upcard, moves="", score=None, **switches):
    return str(book.choose(position(hand, upcard, moves, score, Rules(**switches))))


def test_a_farmer_keeps_a_small_trump_that_a_call_needs():
    assert move("JH AH 9H 9C 9S", "KH", "- - -", farmers_hand="swap").startswith("call H")
    assert move("JH AH 9D 9C 9S", "KH", "- - -", farmers_hand="swap") == "farm 9C 9D 9S"


def test_ace_no_face_is_thrown_in_unless_the_hand_is_good():
    assert move("AC 9C TD 9D TS", "JH", ace_no_face=True) == "redeal"
    assert move("AH 9H TH 9D TD", "JH", "- - -", ace_no_face=True).startswith("call H")


def test_the_joker_is_counted_and_led_as_the_best_trump():
    assert move("XX JH QH 9C TS", "9H", joker=True).startswith("call H")
    assert move("XX JH QH 9C TS", "9H", "H ??", joker=True) == "play XX"


def test_the_right_bower_is_not_boss_while_the_joker_is_out():
    def name(**switches):
        view = position("JH AH QH 9C TS", "9H", "H ??", rules=Rules(**switches))
        return convention_in(view)

    assert (name(), name(joker=True)) == ("draw_trump", "force_out_trump")


def test_a_loner_keeps_the_trump_that_partner_gave():
    assert move("JH AH QH AC 9S", "9H", "H! ?? JD", partners_best=True) == "discard 9S"


def test_under_natural_trump_nobody_waits_for_a_suit_that_they_cannot_call():
    view = position("JH AC AS KS KC", "9H", rules=Rules(natural_trump=True))
    weights = weights_for(view.rules).calls
    assert best_other_call(view, weights)[1] in "CS"
    hearts = replace(view, cards=parse_cards(["JH", "AH", "KH", "QH", "TH"]))
    assert best_other_call(hearts, weights)[1] == ""


def test_under_win_by_two_a_loner_gains_only_when_a_march_would_not_win():
    assert move("JS JC AS KS KD", "9S", score=(9, 10), win_by_two=True) == "call S alone"
    assert move("JS JC AS KS KD", "9S", score=(9, 9), win_by_two=True) == "call S"
    assert move("JS JC AS KS KD", "9S", score=(9, 8), win_by_two=True) == "call S"


def test_a_long_deuce_is_judged_like_a_short_one():
    rules = Rules(win_by_two=True)
    short, long = (position("JS JC AS KS KD", "9S", "", (n, n), rules) for n in (10, 40))
    assert 0.5 < results.result_value(long, 1) == results.result_value(short, 1) < 1


def test_of_three_players_a_euchre_is_shared_and_each_has_a_third_of_the_game():
    view = position("JS JC AS KS KD", "9S", rules=Rules(players=3))
    assert results.redeal_value(view) == pytest.approx(1 / 3, abs=0.01)
    behind = replace(view, score=(0, 8, 8))
    assert results.result_value(behind, 2) == 0 < results.result_value(behind, 1)


def test_a_cutthroat_defender_helps_the_other_until_that_would_lose_the_game():
    assert move("9H KD QD TS 9S", "TH", "H TS 9C AC", players=3) == "play 9S"
    assert move("AC TC 9C QD TS", "9H", "H ?? KC", (5, 5, 5), players=3) == "play AC"


def test_it_goes_alone_more_often_under_partners_best():
    def loners(rules):
        views = (deal(rules, 2, number, 3).view(0) for number in range(600))
        return sum(book.choose(view).alone for view in views)

    assert loners(Rules(partners_best=True)) > 1.3 * loners(Rules())


@pytest.mark.parametrize(("name", "deals"), [("two-players", 400), ("best-card", 150)])
def test_a_convention_beats_going_without_it(name, deals):
    gain, error, _ = measure(MATCHES[name]._replace(deals=deals), seed=1)
    assert gain > error


def test_the_usual_results_of_cutthroat_are_those_of_self_play():
    shares, deals = Counter(), 400
    for number in range(deals):
        hand = deal(Rules(players=3), 4, number, dealer=0)
        while not hand.is_over:
            hand = hand.after(book.choose(hand.view(hand.turn)))
        for side in range(3):
            shares[results.result_for(hand.points, side)] += 1 / (3 * deals)
    found = [shares[swing] for swing in results.CUTTHROAT_RESULTS]
    assert found == pytest.approx(results.CUTTHROAT_SHARES, abs=0.04)
