"""A set number of hands, game to 21, going under, the limits on loners, and the maker's lead."""

import pytest

from game.engine import PRESETS, IllegalMove, Move
from game.engine.cards import Card
from game.engine.game import Game
from game.engine.scoring import hand_points, winning_side
from tests.support.games import HANDS, after, dealt, having, legal, played_out, positions

LOW_HAND = ("9C TC 9S AH KH", "AC KC QC AD JH", "QH JD KD QD TS", "TH JC AS KS 9D")


@pytest.mark.parametrize("hands", [8, 12])
def test_a_set_number_of_hands_is_played_whatever_the_score(hands):
    rules = having(hands=hands, target=5, win_by_two=True, stick_the_dealer=False)
    for seed in range(5):
        *earlier, game = positions(seed, rules)
        assert sum(any(hand.points) for hand in game.hands) == hands
        assert game.is_over
        assert all(not moment.is_over and moment.winner is None for moment in earlier)
        with pytest.raises(IllegalMove, match="The game is over"):
            game.next_hand()


def test_a_level_score_after_the_last_hand_is_a_draw():
    games = (list(positions(seed, having(hands=8)))[-1] for seed in range(99))
    drawn = next(game for game in games if game.score[0] == game.score[1])
    assert (drawn.is_over, drawn.winner) == (True, None)


@pytest.mark.parametrize(("hands", "dealer"), [(0, 0), (8, 3)])
def test_the_same_player_deals_again_if_a_thrown_in_hand_does_not_count(hands, dealer):
    game = Game(1, (after(dealt(having(hands=hands, stick_the_dealer=False)), "pass," * 8),))
    assert (game.hands_counted, game.next_hand().hand.dealer) == (0, dealer)


def test_game_to_21():
    assert [winning_side(having(target=21), (3, n)) for n in (15, 20, 21)] == [None, None, 1]


def test_going_under_takes_any_three_nines_and_tens():
    hand = dealt(having(farmers_hand="go_under"), LOW_HAND, kitty=["JS", "QS", "TD"])
    assert [move for move in legal(hand) if "farm" in move] == ["farm 9C 9S TC"]
    assert " ".join(map(str, after(hand, "farm TC 9S 9C").held[0])) == "AH KH JS QS TD"
    with pytest.raises(IllegalMove, match="nines or tens"):
        after(hand, "farm 9C 9S AH")
    with pytest.raises(IllegalMove, match="three nines or three tens"):
        after(dealt(having(farmers_hand="swap"), LOW_HAND), "farm 9C 9S TC")


def test_with_no_loners_nobody_is_offered_one():
    hand = dealt(having(loners="off"))
    assert legal(hand) == ["pass", "call H"]
    assert legal(after(hand, "pass," * 7)) == ["call C", "call D", "call S"]
    with pytest.raises(IllegalMove, match="no going alone"):
        after(hand, "call H alone")


def test_a_loner_who_must_march_is_euchred_with_four_tricks():
    rules = having(loners="must_march", lone_make_points=2)
    alone = [hand_points(rules, 0, tricks, alone=True) for tricks in range(6)]
    assert alone == [(0, 2)] * 5 + [(4, 0)]
    assert hand_points(rules, 0, 3, alone=False) == (1, 0)
    hand = played_out(after(dealt(rules), "call H alone, discard 9D, play 9C, play AC, play JC"))
    assert (hand.tricks_won, hand.points) == ((4, 1), (0, 2))


@pytest.mark.parametrize("points", [3, 4, 5])
def test_lone_march_points(points):
    rules = having(lone_march_points=points)
    assert hand_points(rules, 1, 5, alone=True) == (0, points)
    assert hand_points(rules, 1, 5, alone=False) == (0, 2)


@pytest.mark.parametrize("bids", ["pass, pass, call H, discard 9D", "pass," * 6 + "call D alone"])
def test_the_maker_leads(bids):
    assert after(dealt(having(first_lead="maker")), bids).turn == 2
    assert after(dealt(), bids).turn != 2


def test_the_british_preset_has_the_joker_and_no_stuck_dealer():
    assert legal(dealt(PRESETS["british"], HANDS, "XX"))[0] == "name C"
    assert after(dealt(PRESETS["british"]), "pass," * 8).is_over


@pytest.mark.parametrize("typed", ["10♥", "t♥", "10♥\ufe0f", "10♡"])
def test_a_card_may_be_typed_with_its_sign(typed):
    assert str(Card.parse(typed)) == "TH"
    assert str(Move.parse(f"play {typed}")) == "play TH"
