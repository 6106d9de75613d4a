"""Every cell of the scoring table, reached by playing a hand, and the end of a game."""

import random
from functools import cache

import pytest

from game.engine import PRESETS, IllegalMove, Move
from game.engine.dealing import deal
from game.engine.game import Game
from tests.fixtures.games import STANDARD, after, dealt, played_out

# The makers' points for 0 to 5 tricks; below zero, the defenders'.
TABLE = {
    ("standard", False): (-2, -2, -2, 1, 1, 2),
    ("standard", True): (-2, -2, -2, 1, 1, 4),
    ("thirty-two", False): (-4, -2, -2, 1, 1, 2),
    ("thirty-two", True): (-8, -4, -4, 2, 2, 4),
}
SWEEP = ("JH JD AH KH QH", "AC KC QC AD 9S", "9C TC KD QD TS", "TH JC AS KS 9D")


@cache
def hand_with(rules, side, alone, tricks):
    """A finished hand in which this side called and took so many tricks."""
    rng = random.Random(0)
    for number in range(5000):
        hand = deal(rules, 0, number, dealer=(side + 3) % 4, score=(1, 2))
        hand = hand.after(Move("call", suit=hand.upcard.suit, alone=alone))
        while not hand.is_over:
            hand = hand.after(rng.choice(hand.legal_moves()))
        if sum(seat % 2 == side for seat in hand.trick_winners) == tricks:
            return hand
    pytest.fail("no such hand was dealt")


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("tricks", range(6))
@pytest.mark.parametrize(("preset", "alone"), TABLE)
def test_scoring_table(preset, alone, tricks, side):
    points, expected = TABLE[preset, alone][tricks], [0, 0]
    expected[side if points > 0 else 1 - side] = abs(points)
    hand = hand_with(PRESETS[preset], side, alone, tricks)
    assert list(hand.points) == expected
    assert hand.score_after == (1 + expected[0], 2 + expected[1])


@pytest.mark.parametrize(
    ("switch", "alone", "row"),
    [
        ({"lone_make_points": 2}, True, (-2, -2, -2, 2, 2, 4)),
        ({"lone_make_points": 2}, False, TABLE["standard", False]),
        ({"lone_euchre_points": 4}, True, (-4, -4, -4, 1, 1, 4)),
        ({"lone_euchre_points": 4}, False, TABLE["standard", False]),
        ({"super_euchre": True}, True, (-4, -2, -2, 1, 1, 4)),
        ({"super_euchre": True}, False, (-4, -2, -2, 1, 1, 2)),
    ],
)
def test_each_scoring_switch_changes_its_own_cells_only(switch, alone, row):
    hands = [hand_with(STANDARD.with_switches(switch), 0, alone, tricks) for tricks in range(6)]
    assert tuple(hand.points[0] - hand.points[1] for hand in hands) == row


def test_nothing_is_scored_before_the_fifth_trick():
    hand = after(dealt(hands=SWEEP), "call H")
    while not hand.is_over:
        assert hand.points == (0, 0)
        hand = hand.after(hand.legal_moves()[0])
    assert hand.points == (2, 0)


def march_from(score, target):
    rules = STANDARD.with_switches({"target": target})
    return Game(0, (played_out(after(dealt(rules, SWEEP, score=score), "call H")),))


@pytest.mark.parametrize("target", [5, 7, 10, 11, 15])
def test_reaching_or_passing_the_target_ends_the_game(target):
    short = march_from((target - 3, target - 1), target)
    assert short.winner is None
    assert short.next_hand().hand.score == (target - 1, target - 1)
    for start in (target - 2, target - 1):
        game = march_from((start, target - 1), target)
        assert (game.winner, game.score) == (0, (start + 2, target - 1))
        with pytest.raises(IllegalMove, match="The game is over"):
            game.next_hand()


def test_level_sides_play_on():
    assert march_from((8, 10), 10).winner is None
