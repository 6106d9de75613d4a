"""What must hold at every moment of every game, under any switches."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game.engine import Hand, IllegalMove, Move
from game.engine.cards import SUITS, make_deck
from game.engine.rules import SWITCHES
from game.engine.table import Phase
from game.engine.view import View
from tests.fixtures.games import STANDARD, THIRTY_TWO, positions, random_rules

RULES = [STANDARD, THIRTY_TWO, *(random_rules(random.Random(seed)) for seed in range(14))]
EVERY_MOVE = [
    Move("pass"),
    Move("discard"),
    *(Move("call", suit=suit, alone=alone) for suit in SUITS for alone in (False, True)),
    *(Move(verb, (card,)) for verb in ("discard", "play") for card in make_deck(32)),
]


@pytest.fixture(scope="module")
def all_games():
    return [list(positions(seed, rules)) for seed, rules in enumerate(RULES)]


@pytest.fixture(params=range(len(RULES)))
def moments(request, all_games):
    return all_games[request.param]


def test_these_games_reach_every_switch_and_every_kind_of_hand(all_games):
    for name, values in SWITCHES.items():
        assert {getattr(rules, name) for rules in RULES} == set(values)
    hands = [hand for moments in all_games for hand in moments[-1].hands]
    assert {len(hand.log) - len(hand.plays) for hand in hands} == set(range(2, 9))
    assert any(hand.maker is None for hand in hands)
    assert any(hand.alone and not hand.turned_down and hand.taker is None for hand in hands)


def test_cards_are_conserved(moments):
    for hand in (game.hand for game in moments):
        gone = [card for move in hand.moves for card in move.cards]
        left = [*hand.kitty, hand.upcard] if hand.taker is None else hand.kitty
        held = [card for cards in hand.held for card in cards]
        assert sorted([*held, *gone, *left]) == sorted(hand.rules.deck)
        assert [hand.count(seat) for seat in range(4)] == [len(cards) for cards in hand.held]


def test_there_is_a_legal_move_until_the_hand_is_over(moments):
    for hand in (game.hand for game in moments):
        assert bool(hand.legal_moves()) == (hand.turn is not None) == (not hand.is_over)
        if not hand.is_over:
            assert hand.view(hand.turn).legal_moves() == hand.legal_moves()


def test_the_legal_moves_are_exactly_those_accepted(moments):
    for hand in (game.hand for game in moments[::5]):
        accepted = []
        for move in EVERY_MOVE:
            try:
                hand.after(move)
                accepted.append(move)
            except IllegalMove as error:
                assert "not allowed now" not in str(error), "a refusal without a reason"
        assert sorted(map(str, accepted)) == sorted(map(str, hand.legal_moves()))


def test_the_deal_moves_left_and_each_hand_starts_afresh(moments):
    for before, game in pairwise(moments):
        if len(game.hands) > len(before.hands):
            hand = game.hand
            assert hand.dealer == (before.hand.dealer + 1) % 4
            assert (hand.phase, hand.turn) == (Phase.ROUND_ONE, (hand.dealer + 1) % 4)
            assert (hand.trump, hand.maker, hand.alone, hand.plays) == ("", None, False, ())
            assert hand.held == hand.dealt != before.hand.dealt


def test_the_score_is_the_sum_of_the_hands_and_ends_at_the_target(moments):
    *earlier, game = moments
    assert game.score == tuple(sum(hand.points[side] for hand in game.hands) for side in (0, 1))
    assert game.score[game.winner] >= game.rules.target > max(earlier[-1].score)


def test_replaying_the_moves_gives_the_same_game(moments):
    for game in moments[::3]:
        assert moments[-1].rewound(len(game.hands) - 1, len(game.hand.log)) == game


def test_a_seat_can_rebuild_its_view_from_what_it_saw(moments):
    for number, game in enumerate(moments):
        hand, seat = game.hand, number % 4
        view = hand.view(seat)
        assert view == View.from_moves(
            hand.rules,
            seat=seat,
            dealer=hand.dealer,
            hand=map(str, hand.dealt[seat]),
            upcard=str(hand.upcard),
            score=hand.score,
            moves=[Move.parse(str(move)) for move in view.moves],
        )


def reshuffled(hand, seat, rng):
    """The hand with all that this seat has not seen put elsewhere, a hidden discard included."""
    own = hand.dealt[seat] if seat is not None else ()
    seen = {hand.upcard, *own, *(play.card for play in hand.plays)}
    unseen = [card for card in hand.rules.deck if card not in seen]
    rng.shuffle(unseen)
    swap = dict(pairwise([*unseen, unseen[0]]))  # one cycle, so that every card moves

    def moved(cards):
        return tuple(swap.get(card, card) for card in cards)

    log = tuple(t._replace(move=replace(t.move, cards=moved(t.move.cards))) for t in hand.log)
    dealt, held = tuple(map(moved, hand.dealt)), tuple(map(moved, hand.held))
    return replace(hand, dealt=dealt, held=held, kitty=moved(hand.kitty), log=log)


def test_a_view_leaks_nothing(moments):
    rng = random.Random(0)
    for hand in (game.hand for game in moments if len(game.hand.tricks) < 5):
        for seat in (0, 1, 2, 3, None):
            other = reshuffled(hand, seat, rng)
            assert other != hand
            assert other.view(seat) == hand.view(seat)
            assert vars(other.view(seat)) == vars(hand.view(seat))
            assert not isinstance(hand.view(seat), Hand)
