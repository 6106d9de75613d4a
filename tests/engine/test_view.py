"""What a seat is told, and what it can tell is wrong."""

import pytest

from game.engine import EuchreError, IllegalMove, Move
from game.engine.view import View
from tests.support.games import HANDS, STANDARD, after, dealt, legal

HEARTS = "call H, discard ??,"
TRICK = HEARTS + "play AH, play 9S, play QH, play TH,"


def seen_by_first_hand(moves):
    parsed = map(Move.parse, moves.strip(",").split(","))
    return View.from_moves(
        STANDARD, seat=0, dealer=3, hand=HANDS[0].split(), upcard="9H", moves=parsed
    )


def test_a_discard_is_known_only_to_whoever_made_it():
    hand = after(dealt(), "call H, discard 9D")
    told = [str(hand.view(seat).moves[-1]) for seat in (0, 1, 2, 3, None)]
    assert told == ["discard ??"] * 3 + ["discard 9D", "discard ??"]


def test_a_view_forgets_a_discard_that_it_should_not_have_been_told():
    assert seen_by_first_hand("call H, discard 9D") == seen_by_first_hand(HEARTS)


def test_only_the_seat_to_act_has_moves():
    moves = [legal(dealt().view(seat)) for seat in (0, 1, 2, 3, None)]
    assert moves == [["pass", "call H", "call H alone"], [], [], [], []]


@pytest.mark.parametrize("seat", [-1, 4, "0"])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(EuchreError, match="the seat must be 0 to 3"):
        dealt().view(seat)


def test_a_seat_notices_who_failed_to_follow():
    view = seen_by_first_hand(TRICK)
    assert [view.voids(seat) for seat in range(4)] == [set(), {"H"}, set(), set()]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("pass, call S", "move 2 (call S) by seat 1: Only hearts may be called in round one"),
        ("pass, discard ??", "move 2 (discard ??) by seat 1: The bidding is still open"),
        ("pass," * 8, "move 8 (pass) by seat 3: The dealer is stuck"),
        (HEARTS + "play AC", "You don't hold the A♣"),
        (HEARTS + "play AH, play KH", "That seat cannot hold the K♥"),
        (HEARTS + "play AH, play 9H", "That seat cannot hold the 9♥"),
        (HEARTS + "play AH, play 7H", "That seat cannot hold the 7♥"),
        (HEARTS + "play AH, play QH, play QH", "That seat cannot hold the Q♥"),
        ("pass," * 4 + "call C, play AH, play AC, play QH, play 9H", "cannot hold the 9♥"),
        (HEARTS + "play AH, play 9S, play QH, play 9H, play KH, play TH", "did not follow hearts"),
    ],
)
def test_moves_that_the_seat_knows_to_be_impossible(moves, reason):
    with pytest.raises(IllegalMove) as caught:
        seen_by_first_hand(moves)
    assert reason in str(caught.value)
