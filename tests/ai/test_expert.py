import random
from functools import partial

import numpy as np
import pytest

from game.ai import arena, book, levels
from game.ai.expert import player
from game.ai.expert.beliefs import Beliefs
from game.ai.expert.chances import game_chances
from game.ai.expert.policy import trained
from game.engine import PRESETS, Move
from game.engine.cards import parse_cards
from game.engine.dealing import deal
from game.engine.public_state import Phase
from game.engine.view import View
from game.paths import asset
from tests.support.games import random_move, random_rules
from tests.support.twins import reshuffled

STANDARD = PRESETS["standard"]
QUICK = player.Effort(layouts=24)


def random_positions(seed, rules=None):
    """Random play, which is as odd as any person's."""
    rng = random.Random(seed)
    rules = rules or random_rules(rng)
    score = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
    hand = deal(rules, seed, 0, rng.randrange(rules.players), score)
    while not hand.is_over:
        yield hand
        hand = hand.after(random_move(hand, rng))


def view_of(hand, upcard, moves, seat=0, dealer=3, score=(0, 0)):
    moves = [Move.parse(move) for move in moves]
    return View.from_moves(
        STANDARD,
        seat=seat,
        dealer=dealer,
        hand=hand.split(),
        upcard=upcard,
        score=score,
        moves=moves,
    )


@pytest.mark.parametrize("seed", range(40))
def test_it_finds_a_legal_move_after_any_play_under_any_rules(seed):
    for hand in random_positions(seed):
        assert player.choose(hand.view(hand.turn), QUICK) in hand.legal_moves()


def test_it_never_peeks():
    rng, differing = random.Random(1), 0
    for seed in range(100, 112):
        for hand in random_positions(seed):
            twin = reshuffled(hand, hand.turn, rng)
            differing += twin.held != hand.held
            assert player.choose(twin.view(twin.turn), QUICK) == player.choose(
                hand.view(hand.turn), QUICK
            )
    assert differing > 100


@pytest.mark.parametrize("seed", range(200, 230))
def test_every_layout_fits_what_the_seat_has_seen(seed):
    for hand in random_positions(seed):
        if hand.phase is not Phase.PLAY:
            continue
        view = hand.view(hand.turn)
        beliefs = Beliefs(view, trained(), np.random.default_rng(seed))
        b, weights = beliefs.layouts(20)
        position = beliefs.position
        assert len(b) and (weights > 0).all() and (b.turn == position.seat(view.turn)).all()
        assert (b.held == position.trumped(view.cards)).all()
        assert (np.bitwise_or.reduce(b.hands, axis=1) == b.hands.sum(axis=1)).all()
        for seat in set(view.active_seats) - {view.seat}:
            cards = b.hands[:, position.seat(seat)]
            assert (np.bitwise_count(cards) == view.count(seat)).all()
            assert not (cards & ~position.trumped(view.could_hold(seat))).any()


def test_it_infers_the_bower_from_a_lone_call():
    view = view_of("9C TC 9S TS 9D", "9H", ["pass", "pass", "pass", "call H alone", "discard ??"])

    def chance_of_the_right(infer):
        beliefs = Beliefs(view, trained(), np.random.default_rng(0), infer)
        b, weights = beliefs.layouts(400)
        holds = b.hands[:, 3] & beliefs.position.trumped(parse_cards(["JH"])) != 0
        return weights @ holds / weights.sum()

    assert chance_of_the_right(infer=False) < 0.35 < 0.6 < chance_of_the_right(infer=True)


@pytest.mark.parametrize(
    ("score", "move"), [((0, 0), "call H alone"), ((9, 3), "call H"), ((8, 3), "call H")]
)
def test_it_goes_alone_only_when_the_score_leaves_something_to_gain(score, move):
    view = view_of("JH JD AH KH AS", "9H", [], score=score)
    assert str(player.choose(view)) == move


@pytest.mark.parametrize(("score", "move"), [((9, 6), "call H"), ((0, 0), "pass")])
def test_it_blocks_only_when_a_loner_would_lose_it_the_game(score, move):
    assert str(player.choose(view_of("9C TC 9S TS 9D", "JH", [], score=score))) == move


def test_at_nine_all_it_does_not_order_up_on_hope():
    assert str(player.choose(view_of("AH JC JS AC 9D", "KH", [], score=(9, 9)))) == "pass"


def test_it_never_throws_a_high_card_where_a_low_one_does_the_same():
    """Of two cards that touch in rank it plays the lower, unless the book has a reason not to."""
    compared = 0
    for seed in range(300, 330):
        for hand in random_positions(seed, STANDARD):
            view = hand.view(hand.turn)
            if view.trick and (move := player.choose(view, QUICK)) != book.choose(view):
                card, trump, compared = move.card, view.trump, compared + 1
                assert not any(
                    other.effective_suit(trump) == card.effective_suit(trump)
                    and other.height(trump) == card.height(trump) - 1
                    for other in view.cards
                )
    assert compared > 5


def test_the_chances_of_the_game_are_near_the_published_ones():
    assert game_chances(STANDARD, (0, 0), dealer=0)[0] == pytest.approx(0.51, abs=0.02)
    assert game_chances(STANDARD, (9, 9), dealer=0)[0] == pytest.approx(0.65, abs=0.06)
    assert game_chances(STANDARD, (9, 6), dealer=1)[0] == pytest.approx(0.82, abs=0.05)
    assert game_chances(STANDARD, (10, 6), dealer=1)[0] == 1


def test_the_weights_are_small_and_hold_no_pickles():
    path = asset("policy", "expert.npz")
    assert path.stat().st_size < 5_000_000
    with np.load(path, allow_pickle=False) as weights:
        assert all(np.isfinite(weights[name]).all() for name in weights)


def test_a_short_match_would_catch_a_broken_player():
    """The policy gains about a quarter of a point a hand on `casual`."""
    policy = partial(player.choose, effort=player.Effort(layouts=0))
    result = arena.match([policy], [levels.bot("casual")], STANDARD, 150, seed=1, workers=1)
    assert result.mean > 0.1
    searched = arena.match(
        [levels.bot("expert")], [levels.bot("beginner")], STANDARD, 30, seed=1, workers=1
    )
    assert searched.mean > 0.1
