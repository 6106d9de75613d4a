"""Every cell of the scoring table, reached by playing a hand, and the end of a game."""

import random
from functools import cache

import pytest

from game.engine import PRESETS, IllegalMove, Move
from game.engine.dealing import deal
from game.engine.game import Game
from game.engine.public_state import Phase
from game.engine.scoring import winning_side
from tests.support.games import STANDARD, after, dealt, having, played_out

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


# The switches, the bidding by first hand, and the makers' points for 0 to 5 tricks.
ROWS = [
    ({}, "call", (-2, -2, -2, 1, 1, 2)),
    ({"super_euchre": True}, "call", (-4, -2, -2, 1, 1, 2)),
    ({"lone_make_points": 2, "lone_euchre_points": 4}, "alone", (-4, -4, -4, 2, 2, 4)),
    ({"defend_alone": True}, "declined", (-2, -2, -2, 1, 1, 4)),
    ({"defend_alone": True}, "defended", (-4, -4, -4, 1, 1, 4)),
    ({"defend_alone": True, "lone_make_points": 2}, "defended", (-4, -4, -4, 2, 2, 4)),
    ({"defend_alone": True, "super_euchre": True}, "defended", (-8, -4, -4, 1, 1, 4)),
    ({"no_trump": True}, "no trump", (-2, -2, -2, 1, 1, 2)),
    ({"players": 3}, "call", (-2, -2, -2, 1, 1, 3)),
    ({"players": 3, "super_euchre": True}, "call", (-4, -2, -2, 1, 1, 3)),
    ({"players": 3, "lone_make_points": 2, "lone_euchre_points": 4}, "call", (-2, -2, -2, 1, 1, 3)),
    ({"players": 2}, "call", (-2, -2, -2, 1, 1, 2)),
    ({"players": 2, "super_euchre": True}, "call", (-4, -2, -2, 1, 1, 2)),
    ({"players": 2, "lone_make_points": 2, "lone_euchre_points": 4}, "call", (-2, -2, -2, 1, 1, 2)),
]
BIDS = {
    "call": "call {}",
    "alone": "call {} alone",
    "declined": "call {} alone, pass, pass",
    "defended": "call {} alone, defend alone",
    "no trump": "pass, pass, pass, pass, call N",
}


@pytest.mark.parametrize(("switches", "bids", "row"), ROWS, ids=str)
def test_points_under_house_rules_and_when_they_can_no_longer_change(switches, bids, row):
    rules, rng, reached = having(**switches), random.Random(0), set()
    ours = (0, 2) if rules.players == 4 else (0,)
    for number in range(1000):
        hand = deal(rules, 0, number, dealer=rules.players - 1)
        hand = after(hand, BIDS[bids].format(hand.upcard.suit))
        while True:
            won, left = sum(seat in ours for seat in hand.trick_winners), 5 - len(hand.tricks)
            one_outcome = len(set(row[won : won + left + 1])) == 1
            assert hand.is_decided == (hand.phase is Phase.PLAY and one_outcome)
            if hand.is_over:
                break
            hand = hand.after(rng.choice(hand.legal_moves()))
        assert hand.points == (max(row[won], 0), *[max(-row[won], 0)] * (rules.sides - 1))
        reached.add(won)
        if len(reached) == 6 and number >= 30:
            return
    pytest.fail(f"the makers only ever took {reached} tricks")


@pytest.mark.parametrize(
    ("score", "plain", "by_two"),
    [
        ((10, 9), 0, None),
        ((10, 8), 0, 0),
        ((9, 0), None, None),
        ((30, 31), 1, None),
        ((30, 32), 1, 1),
        ((3, 10, 11), 2, None),
        ((3, 11, 11), None, None),
        ((12, 11, 3), 0, None),
        ((12, 10, 10), 0, 0),
    ],
)
def test_the_winner_leads_every_other_side_and_by_two_if_the_rules_say(score, plain, by_two):
    players = 3 if len(score) == 3 else 4
    assert winning_side(having(players=players), score) == plain
    assert winning_side(having(players=players, win_by_two=True), score) == by_two


def test_win_by_two_deals_on_past_the_target():
    hand = after(dealt(having(win_by_two=True), SWEEP, score=(9, 10)), "call H")
    assert Game(0, (played_out(hand),)).next_hand().hand.score == (11, 10)
