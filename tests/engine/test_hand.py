"""The course of a hand, and the reasons given for what is refused."""

import dataclasses
import random

import pytest

from game.engine import EuchreError, IllegalMove, Move
from game.engine.dealing import deal, first_dealer, packets
from game.engine.game import Game
from game.engine.public_state import Phase
from tests.support.games import HANDS, STANDARD, THIRTY_TWO, after, dealt, legal, played_out

HEARTS = "call H, discard 9D,"
RENEGER = ("9C 9D 9S JH TC", "JD TD QH KH AC", "AH TH KD QD TS", "QS JC AS KS AD")


@pytest.mark.parametrize(
    ("hands", "moves", "move", "reason"),
    [
        (HANDS, "", "play JH", "The bidding is still open: call or pass"),
        (HANDS, "", "call S", "Only hearts may be called in round one"),
        (HANDS, "pass," * 4, "discard 9C", "The bidding is still open: name a suit"),
        (HANDS, "pass," * 4, "call H", "Hearts were turned down: name another suit"),
        (HANDS, "pass," * 7, "call H alone", "Hearts were turned down: name another suit"),
        (HANDS, "pass," * 7, "pass", "The dealer is stuck and must name trump"),
        (HANDS, "call H", "play 9D", "One of the six cards must be discarded first"),
        (HANDS, "call H", "discard AH", "You don't hold the A♥"),
        (HANDS, "call H", "discard ??", "Say which card to discard"),
        (HANDS, HEARTS, "pass", "Trump is made: it is time to play a card"),
        (HANDS, HEARTS, "play AC", "You don't hold the A♣"),  # the next seat does
        (HANDS, HEARTS + "play 9C", "play AD", "Clubs were led, and you must follow suit"),
        (
            HANDS,
            HEARTS + "play JD, play AD",
            "play KD",
            "The J♦ is a heart now, so you must follow with a heart",
        ),
        (
            RENEGER,
            "call H, discard QS, play 9D",
            "play JD",
            "Diamonds were led, and your J♦ is a heart now",
        ),
        (
            ("9C 9D 9S QH TC", "JD TD KC QC AC", *RENEGER[2:]),
            "call H, discard QS, play QH",
            "play TD",
            "Hearts were led, and your J♦ is a heart now",
        ),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(hands, moves, move, reason):
    hand = after(dealt(hands=hands), moves)
    with pytest.raises(IllegalMove) as caught:
        hand.after(Move.parse(move))
    assert str(caught.value) == reason
    assert hand == after(dealt(hands=hands), moves)


def test_nothing_follows_the_fifth_trick():
    hand = played_out(dealt())
    assert (hand.turn, hand.legal_moves()) == (None, ())
    with pytest.raises(IllegalMove, match="The hand is over"):
        hand.after(Move.parse("pass"))


def test_notation_in_place_of_a_move_is_explained():
    with pytest.raises(TypeError, match=r"Move\.parse"):
        dealt().after("pass")


def test_hands_and_views_are_frozen():
    for thing in (dealt(), dealt().view(0), STANDARD):
        hash(thing)  # fails if any part, however deep, could be changed in place
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(thing, dataclasses.fields(thing)[0].name, None)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"dealer": 4}, "the dealer must be 0 to 3, not 4"),
        ({"dealer": True}, "the dealer must be 0 to 3, not True"),
        ({"hands": HANDS[:3]}, "there must be 4 hands, not 3"),
        ({"hands": ("JH JD", *HANDS[1:])}, "seat 0 must be dealt 5 cards, not 2"),
        ({"upcard": "JH"}, "JH is dealt twice"),
        ({"kitty": ["9H"]}, "9H is dealt twice"),
        ({"upcard": "7H"}, "7H is not in the 24-card deck"),
        ({"score": (1,)}, "the score must be 2 whole numbers"),
        ({"score": (0, -1)}, "none below 0"),
    ],
)
def test_an_impossible_deal_is_refused(change, reason):
    with pytest.raises(EuchreError, match=reason):
        dealt(**change)


def test_cards_not_named_lie_at_the_bottom_of_the_kitty():
    assert list(map(str, dealt(kitty=["QS"]).kitty)) == ["QS", "TD", "JS"]


@pytest.mark.parametrize("rules", [STANDARD, THIRTY_TWO])
@pytest.mark.parametrize("passes", range(8))
@pytest.mark.parametrize("dealer", range(4))
def test_a_loners_partner_never_acts(dealer, passes, rules):
    rng, idle = random.Random(passes), (dealer + passes + 3) % 4
    hand = after(deal(rules, 1, passes, dealer), "pass," * passes)
    hand = hand.after(next(move for move in hand.legal_moves() if move.alone))
    while not hand.is_over:
        assert hand.turn != idle
        hand = hand.after(rng.choice(hand.legal_moves()))
    assert [len(trick) for trick in hand.tricks] == [3] * 5
    assert hand.tricks[0][0].seat == (dealer + (2 if idle == (dealer + 1) % 4 else 1)) % 4
    assert hand.held[idle] == hand.dealt[idle]
    assert sum(hand.points) > 0


@pytest.mark.parametrize("discard", ["9D", "9H"])
@pytest.mark.parametrize("passes", range(4))
def test_the_dealer_picks_up_and_the_discard_never_returns(passes, discard):
    hand = after(dealt(), "pass," * passes + "call H")
    assert hand.turn == 3
    assert legal(hand) == [f"discard {card}" for card in [*HANDS[3].split(), "9H"]]
    hand = after(hand, f"discard {discard}")
    assert (hand.turn, len(hand.held[3])) == (0, 5)
    played = {str(play.card) for play in played_out(hand).plays if play.seat == 3}
    assert played == {*HANDS[3].split(), "9H"} - {discard}


def test_a_dealer_who_sits_out_does_not_pick_up():
    hand = after(dealt(), "pass, call H alone")
    assert (hand.phase, hand.turn, hand.held) == (Phase.PLAY, 0, hand.dealt)


def test_the_winner_of_a_trick_leads_the_next():
    assert after(dealt(), HEARTS + "play 9C, play AC, play TC, play JC").turn == 1


@pytest.mark.parametrize("dealer", range(4))
def test_bidding_goes_twice_round_from_the_dealers_left(dealer):
    hands = [after(dealt(dealer=dealer), "pass," * passes) for passes in range(8)]
    assert [hand.turn for hand in hands] == [(dealer + 1 + n) % 4 for n in range(8)]
    assert [hand.turned_down for hand in hands] == [False] * 4 + [True] * 4


def test_eight_passes_throw_the_hand_in():
    rules = STANDARD.with_switches({"stick_the_dealer": False})
    game = Game(1, (after(dealt(rules, score=(3, 4)), "pass," * 8),)).next_hand()
    assert (game.hand.dealer, game.hand.score, game.hand.turn) == (0, (3, 4), 1)


def test_no_hand_is_dealt_in_the_middle_of_another():
    with pytest.raises(IllegalMove, match="not over yet"):
        Game.start(STANDARD, 1).next_hand()


def test_packets():
    assert packets(STANDARD, 2) == [(3, 3), (0, 2), (1, 3), (2, 2), (3, 2), (0, 3), (1, 2), (2, 3)]


def test_a_deal_depends_on_the_seed_and_its_number():
    assert deal(STANDARD, 5, 2, 0) == deal(STANDARD, 5, 2, 0)
    assert len({deal(STANDARD, seed, n, 0) for seed in (1, -1, 11) for n in (1, 11)}) == 6
    assert {first_dealer(STANDARD, seed) for seed in range(40)} == {0, 1, 2, 3}
