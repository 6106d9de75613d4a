import random
from itertools import islice

import pytest

from game.coach.appraisal import appraise
from game.engine import PRESETS, Move
from game.engine.dealing import deal
from game.engine.view import View
from tests.support.games import random_move, random_rules
from tools.bench.check_tutor import objections

STANDARD = PRESETS["standard"]


def opening(hand, upcard, seat=0, **switches):
    rules = STANDARD.with_switches(switches)
    return View.from_moves(rules, seat=seat, dealer=3, hand=hand.split(), upcard=upcard)


@pytest.mark.parametrize("seed", [2, 9, 14, 25])
def test_every_legal_move_gets_its_chances(seed):
    """These have each size of table, a set number of hands, a swap, a gift and a lone defence."""
    rng = random.Random(seed)
    hand = deal(random_rules(rng), seed, 0, 0)
    while not hand.is_over:
        appraisal = appraise(hand.view(hand.turn), 8)
        assert sorted(str(o.move) for o in appraisal.options) == sorted(
            map(str, hand.legal_moves())
        )
        assert appraisal.best.loss == 0 and appraisal.best.is_close
        for option in appraisal.options:
            assert -8 <= option.value <= 8 if hand.rules.hands else 0 <= option.value <= 1
            assert option.made is None or 0 <= option.march <= option.made + 1e-9 <= 1 + 1e-8
        hand = hand.after(random_move(hand, rng))


def test_passing_a_perfect_hand_is_a_mistake():
    appraisal = appraise(opening("JH JD AH KH QH", "9H"))
    assert str(appraisal.best.move) == "call H alone" and appraisal.best.march == pytest.approx(1)
    assert appraisal.of(Move.parse("pass")).is_mistake and appraisal.cost(Move.parse("pass")) > 0.03


@pytest.mark.parametrize(("rule", "verb"), [("swap", "farm"), ("redeal", "redeal")])
def test_a_farmers_hand_is_worth_giving_up(rule, verb):
    appraisal = appraise(opening("9C 9D 9S TC TS", "AH", farmers_hand=rule))
    assert appraisal.best.move.verb == verb and appraisal.cost(Move.parse("pass")) > 0.01


def test_blind_suits_are_too_close_to_call():
    appraisal = appraise(opening("", "XX", seat=3, joker=True))
    assert len(appraisal.rivals) == 3 and 0.4 < appraisal.best.made < 0.95


def test_the_tutor_leaves_the_expert_alone_but_not_a_beginner():
    assert sum(islice(objections("expert", seed=2), 24)) == 0
    assert any(islice(objections("beginner", seed=2), 80))


def test_a_moves_value_agrees_with_its_own_chances():
    """At 9-9 the side that scores wins, so the two figures are one."""
    for seed in range(3):
        hand = deal(STANDARD, seed, 0, 0, (9, 9))
        for _ in range(8):
            appraisal = appraise(hand.view(hand.turn), 10)
            for option in appraisal.options:
                assert option.value == pytest.approx(min(option.scores, appraisal.best.value))
            hand = hand.after(appraisal.best.move)
