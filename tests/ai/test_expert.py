import random
from functools import cache, partial

import numpy as np
import pytest

from game.ai import arena, book, levels
from game.ai.expert import player
from game.ai.expert.batch import Batch
from game.ai.expert.beliefs import Beliefs, thinned
from game.ai.expert.chances import game_chances
from game.ai.expert.equals import equal_moves, standard_form
from game.ai.expert.layouts import draw
from game.ai.expert.policy import trained
from game.coach.appraisal import appraise
from game.engine import PRESETS, Move, Rules
from game.engine.cards import parse_cards
from game.engine.dealing import deal
from game.engine.moves import PASS
from game.engine.public_state import Phase
from game.engine.renaming import RENAMINGS, renamed_move, renamed_view
from game.engine.rules import SWITCHES
from game.engine.view import View
from game.paths import asset
from tests.support.games import random_move, random_rules
from tests.support.twins import reshuffled

STANDARD = PRESETS["standard"]
QUICK = player.Effort(layouts=24)
# Seeds that have every rule and rare move between them.
VARIED = (0, 1, 2, 4, 24, 31, 62, 70, 87)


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


@cache
def quick_moves(seed):
    return [(hand, player.choose(hand.view(hand.turn), QUICK)) for hand in random_positions(seed)]


def test_the_sample_has_every_rule_and_rare_move():
    hands = [hand for seed in VARIED for hand in random_positions(seed)]
    for name, switch in SWITCHES.items():
        assert {getattr(hand.rules, name) for hand in hands} == set(switch.values), name
    verbs = {move.verb for hand in hands for move in hand.legal_moves()}
    assert verbs >= {"farm", "redeal", "defend", "give", "discard"}


@pytest.mark.parametrize("seed", VARIED)
def test_it_finds_a_legal_move_after_any_play_under_any_rules(seed):
    for hand, move in quick_moves(seed):
        assert move in hand.legal_moves()


def test_it_never_peeks():
    rng, differing = random.Random(1), 0
    for seed in VARIED:
        for hand, move in quick_moves(seed):
            twin = reshuffled(hand, hand.turn, rng)
            differing += twin.held != hand.held
            assert player.choose(twin.view(twin.turn), QUICK) == move
    assert differing > 100


@pytest.mark.parametrize("seed", (*VARIED, *range(200, 208)))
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
    """The policy gains about a quarter of a point a hand on `casual`.

    The matches that measure its strength are run with `tools.bench.match_bots`.
    """
    policy = partial(player.choose, effort=player.Effort(layouts=0))
    result = arena.match([policy], [levels.bot("casual")], STANDARD, 50, seed=1, workers=1)
    assert result.mean > 0.1
    quick = partial(player.choose, effort=QUICK)
    searched = arena.match([quick], [levels.bot("beginner")], STANDARD, 16, seed=1, workers=1)
    assert searched.mean > 0.1


def test_renaming_the_suits_changes_no_value_and_no_move():
    rng, compared = random.Random(3), 0
    for seed in range(400, 408):
        for hand in random_positions(seed):
            view, renaming = hand.view(hand.turn), rng.choice(RENAMINGS[1:])
            if len(view.legal_moves()) > 1 and rng.random() < 0.3:
                mine, other = appraise(view, 10), appraise(renamed_view(view, renaming, 1), 10)
                for option in mine.options:
                    assert other.of(renamed_move(option.move, renaming)).value == option.value
                # Of two suits that nothing tells apart, either may be named.
                equals = equal_moves(standard_form(view)[0], PASS)
                if view.trump or len(set(equals.values())) == len(equals):
                    assert other.best.move == renamed_move(mine.best.move, renaming)
                    compared += 1
    assert compared > 15


def test_equal_cards_share_a_value_and_none_is_thrown_under_the_right_bower():
    view = View.from_moves(
        Rules(players=2, target=5),
        seat=0,
        dealer=0,
        hand=["AH", "9C", "TD", "JC", "KD"],
        upcard="AD",
        score=(3, 4),
        moves=["pass", "call D", "discard 9C", "play JD"],
    )
    values = {str(option.move): option.value for option in appraise(view).options}
    assert values["play TD"] >= values["play KD"] == values["play AD"]
    assert str(player.choose(view)) == str(appraise(view).best.move) == "play TD"


def test_cards_are_equal_once_the_one_between_them_cannot_win():
    def kinds(third_card):
        moves = [*["pass"] * 4, "call H", "play 9S", "play KS", f"play {third_card}"]
        view, _ = standard_form(view_of("AS QS 9C TC 9D", "TD", moves, seat=3))
        return len(set(equal_moves(view, PASS).values()))

    assert (kinds("TS"), kinds("9H")) == (2, 1)


def test_another_seed_draws_other_layouts_and_gives_nearly_the_same_gap():
    view = view_of("JH AH 9H KC TS", "QH", [])
    gaps = [appraise(view, seed=seed).cost(Move.parse("call H alone")) for seed in (0, 0, 1)]
    assert gaps[0] == gaps[1] != gaps[2] == pytest.approx(gaps[0], abs=0.015)


def test_a_move_that_dropped_out_is_not_chosen_when_the_lead_changes():
    moves = (
        "pass, call C, discard 9H, play KH, play QH, play TS, play AH, play JS, play 9D, play 9C"
    )
    view = View.from_moves(
        STANDARD,
        seat=0,
        dealer=0,
        hand=parse_cards(["TH", "AS", "AH", "JS", "9H"]),
        upcard=parse_cards(["TC"])[0],
        score=(5, 2),
        moves=[Move.parse(move) for move in f"{moves}, play QC".split(", ")],
    )
    # The policy likes the trump least, but a long search puts it 0.1 points ahead of both others.
    assert {str(player.choose(view, player.Effort(seed=seed))) for seed in range(3)} == {"play TC"}


def test_no_move_is_valued_above_the_best_and_the_bots_move_is_tied_with_it():
    for hand in random_positions(5, STANDARD):
        appraisal = appraise(view := hand.view(hand.turn))
        assert appraisal.best.value == max(option.value for option in appraisal.options)
        assert appraisal.of(player.choose(view)).is_close


def test_evenly_spread_deals_are_fair_and_steadier_than_shuffles():
    cards, rng = np.uint64(1) << np.arange(18, dtype=np.uint64), np.random.default_rng(0)
    packets, _ = draw(cards, np.full(18000, cards.sum()), [5, 5, 5], rng)
    assert all((np.bitwise_count(packet) == 5).all() for packet in packets)
    assert (np.bitwise_count(packets[0] | packets[1] | packets[2]) == 15).all()
    held = np.array([[np.count_nonzero(packet & card) for card in cards] for packet in packets])
    # Shuffles would stray by about 60.
    assert abs(held - 5000).max() < 240 and abs(held[:, :3] - 5000).max() < 10


def test_thinning_keeps_averages_true():
    rng = np.random.default_rng(0)
    b = Batch.dealt(STANDARD, np.zeros((500, 4), np.uint64), np.ones(500, np.uint64))
    b.stake, weights = np.arange(500), rng.exponential(size=500) ** 2
    totals = [kept.stake @ w for kept, w in (thinned(b, weights, 60, rng) for _ in range(300))]
    assert np.mean(totals) == pytest.approx(b.stake @ weights, rel=0.005)
