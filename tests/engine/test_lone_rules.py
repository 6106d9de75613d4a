"""The house rules about going alone. Seat 3 deals, and the 9♥ is turned up."""

import pytest

from game.engine import IllegalMove, Move
from game.engine.cards import Card, parse_cards
from game.engine.public_state import Phase
from tests.support.games import after, dealt, having, legal, played_out

ROUND_TWO = "pass," * 4


def lone_call(seat):
    """In round two, where nobody picks up."""
    return ROUND_TWO + "pass," * seat + "call S alone,"


@pytest.mark.parametrize(
    ("value", "leaders"), [("left_of_dealer", [0, 0, 1, 0]), ("left_of_loner", [1, 2, 3, 0])]
)
def test_who_leads_against_each_loner(value, leaders):
    hand = dealt(having(loner_lead=value))
    assert [after(hand, lone_call(seat)).turn for seat in range(4)] == leaders


@pytest.mark.parametrize("seat", range(4))
def test_left_of_loner_has_the_loner_play_last_and_leaves_partnerships_alone(seat):
    hand = dealt(having(loner_lead="left_of_loner"))
    assert played_out(after(hand, lone_call(seat))).tricks[0][-1].seat == seat
    assert after(hand, ROUND_TWO + "pass," * seat + "call S").turn == 0


def test_the_canadian_loner_binds_second_hand_in_round_one_only():
    hand, plain = dealt(having(canadian_loner=True)), dealt()
    assert legal(after(hand, "pass")) == ["pass", "call H alone"]
    for passes in (0, 2, 3, 4, 5, 6, 7):
        assert legal(after(hand, "pass," * passes)) == legal(after(plain, "pass," * passes))
    with pytest.raises(IllegalMove, match="only by going alone"):
        after(hand, "pass, call H")


@pytest.mark.parametrize(("picker", "taker"), [("dealer", None), ("caller", 1)])
def test_who_takes_the_card_after_a_canadian_loner(picker, taker):
    hand = after(dealt(having(canadian_loner=True, picker=picker)), "pass, call H alone")
    assert (hand.taker, hand.phase) == (taker, Phase.DISCARD if taker else Phase.PLAY)


@pytest.mark.parametrize("seat", range(4))
def test_the_defender_on_the_loners_left_is_asked_first_and_then_the_other(seat):
    hand = after(dealt(having(defend_alone=True)), lone_call(seat))
    assert (hand.turn, legal(hand)) == ((seat + 1) % 4, ["pass", "defend alone"])
    second = after(hand, "pass")
    assert (second.turn, legal(second)) == ((seat + 3) % 4, ["pass", "defend alone"])
    for moves, defenders in (
        ("defend alone", [1]),
        ("pass, defend alone", [3]),
        ("pass,pass", [1, 3]),
    ):
        end = after(hand, moves)
        assert end.phase is Phase.PLAY
        playing = {seat, *((seat + steps) % 4 for steps in defenders)}
        assert all({play.seat for play in trick} == playing for trick in played_out(end).tricks)


def test_nobody_defends_alone_against_a_partnership_or_without_the_rule():
    assert after(dealt(having(defend_alone=True)), "call H").phase is Phase.DISCARD
    assert after(dealt(), "call H alone").phase is Phase.DISCARD


def test_the_dealer_picks_up_after_the_defenders_answer_unless_left_out():
    hand = after(dealt(having(defend_alone=True)), "call H alone")
    assert hand.held == hand.dealt
    out = after(hand, "defend alone")
    assert (out.phase, out.held) == (Phase.PLAY, hand.dealt)
    for moves in ("pass, defend alone", "pass, pass"):
        assert after(hand, moves).held[3] == (*hand.dealt[3], hand.upcard)


@pytest.mark.parametrize(
    ("value", "loner", "moves", "leader"),
    [
        ("left_of_dealer", 1, "defend alone", 1),  # first hand sits out
        ("left_of_dealer", 2, "defend alone", 2),  # and so does second hand
        ("left_of_loner", 0, "defend alone", 1),
        ("left_of_loner", 0, "pass, defend alone", 3),
    ],
)
def test_the_lead_skips_a_lone_defenders_partner(value, loner, moves, leader):
    hand = dealt(having(defend_alone=True, loner_lead=value))
    assert after(hand, lone_call(loner) + moves).turn == leader


def test_partners_best_must_be_given_and_any_of_the_six_discarded():
    hand = after(dealt(having(partners_best=True)), "call H alone, discard 9D")
    assert (hand.turn, legal(hand)) == (2, [f"give {card}" for card in hand.dealt[2]])
    hand = after(hand, "give QH")
    assert (hand.turn, legal(hand)) == (0, [f"discard {c}" for c in (*hand.dealt[0], "QH")])
    hand = after(hand, "discard 9C")
    assert (hand.phase, hand.held[0]) == (Phase.PLAY, parse_cards(["JH", "JD", "AH", "KH", "QH"]))


def test_a_loner_who_picks_up_discards_twice():
    hand = after(dealt(having(partners_best=True)), "pass, pass, pass, call H alone")
    hand = after(hand, "discard 9D, give AC, discard AC")
    assert [turn.seat for turn in hand.log[-3:]] == [3, 1, 3]
    assert hand.phase is Phase.PLAY


def test_a_dealer_who_sits_out_cannot_give_the_turned_card():
    hand = after(dealt(having(partners_best=True)), "pass, call H alone")
    assert (hand.turn, legal(hand)) == (3, [f"give {card}" for card in hand.dealt[3]])


def test_a_card_is_given_in_round_two_as_well_but_only_to_a_loner():
    hand = dealt(having(partners_best=True))
    assert after(hand, lone_call(0)).phase is Phase.GIVE
    assert after(hand, ROUND_TWO + "call S").phase is Phase.PLAY
    assert after(dealt(), lone_call(0)).phase is Phase.PLAY


def test_with_both_rules_the_order_is_defend_pick_up_give_and_the_defender_gets_nothing():
    hand = dealt(having(partners_best=True, defend_alone=True))
    hand = after(hand, "call H alone, pass, defend alone, discard 9D, give QH, discard 9C")
    assert [turn.seat for turn in hand.log] == [0, 1, 3, 3, 2, 0]
    assert (hand.phase, hand.held[1]) == (Phase.PLAY, hand.dealt[1])


def test_a_gift_is_known_to_both_partners_and_the_discard_to_the_loner_alone():
    hand = after(dealt(having(partners_best=True)), lone_call(0) + "give QH, discard 9C")
    views = [hand.view(seat) for seat in (0, 2, 1, 3, None)]
    assert [", ".join(map(str, view.moves[-2:])) for view in views] == [
        "give QH, discard 9C",
        "give QH, discard ??",
        *["give ??, discard ??"] * 3,
    ]
    assert [view.received for view in views] == [(Card.parse("QH"),), (), (), (), ()]


def test_the_giver_must_say_which_card():
    hand = after(dealt(having(partners_best=True)), lone_call(0))
    with pytest.raises(IllegalMove, match="Say which card to give"):
        hand.after(Move.parse("give ??"))
