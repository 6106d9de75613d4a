"""Notation, and the rank of cards under each trump."""

import pytest

from game.engine import EuchreError, IllegalMove, Move
from game.engine.cards import Card, make_deck, parse_cards, playable
from game.engine.public_state import Play, winning_play

COLOURS = [("C", "S"), ("S", "C"), ("D", "H"), ("H", "D")]


def cards(text):
    return parse_cards(text.split())


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", " tH "])
def test_a_ten_may_be_written_in_several_ways(text):
    assert str(Card.parse(text)) == "TH"
    assert Card.parse(text).label == "10♥"


@pytest.mark.parametrize("text", ["", "H", "1H", "6H", "JX", "HJ", "JHH", "100H", None, 9])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(EuchreError, match=f"{text!r} is not a card"):
        Card.parse(text)


@pytest.mark.parametrize(
    "text", ["pass", "call H", "call S alone", "discard 9C", "discard ??", "play TD"]
)
def test_moves_read_back_in_any_case(text):
    for typed in (text, text.upper(), f"  {text.lower()}  "):
        assert str(Move.parse(typed)) == text


@pytest.mark.parametrize(
    "text", ["", "fold", "call", "call CD", "call H solo", "pass H", "play", "play ??", "play 1H"]
)
def test_an_unreadable_move_is_not_an_illegal_one(text):
    with pytest.raises(EuchreError, match="is not a") as caught:
        Move.parse(text)
    assert not isinstance(caught.value, IllegalMove)


@pytest.mark.parametrize(("size", "ranks"), [(24, "9TJQKA"), (28, "89TJQKA"), (32, "789TJQKA")])
def test_decks(size, ranks):
    assert sorted(map(str, make_deck(size))) == sorted(r + s for r in ranks for s in "CDHS")


@pytest.mark.parametrize(("trump", "next_suit"), COLOURS)
def test_every_pair_of_cards_under_every_trump(trump, next_suit):
    trumps = ["J" + trump, "J" + next_suit, *(rank + trump for rank in "AKQT987")]
    for led in make_deck(32):
        followers = [rank + led.suit for rank in "AKQJT987" if str(led) not in trumps]
        order = trumps + [card for card in followers if card not in trumps]
        better = order[: order.index(str(led))]
        for card in make_deck(32):
            winner = winning_play((Play(0, led), Play(1, card)), trump).seat
            assert winner == (str(card) in better), f"{led} then {card}"


@pytest.mark.parametrize(("trump", "next_suit"), COLOURS)
def test_the_left_bower_is_trump_when_following_and_leading(trump, next_suit):
    left, low_trump, low_next, ace_next = cards(f"J{next_suit} 9{trump} 9{next_suit} A{next_suit}")
    assert playable((low_trump, low_next), left, trump) == (low_trump,)
    assert playable((left, low_next), low_trump, trump) == (left,)
    assert playable((left, low_next), ace_next, trump) == (low_next,)
    assert playable((left, low_trump), ace_next, trump) == (left, low_trump)


@pytest.mark.parametrize(("trump", "next_suit"), COLOURS)
def test_the_other_two_jacks_stay_plain(trump, next_suit):
    for suit in set("CDHS") - {trump, next_suit}:
        jack, nine, low_trump = cards(f"J{suit} 9{suit} 9{trump}")
        assert playable((jack, low_trump), nine, trump) == (jack,)


def test_an_overtrump_wins_and_an_ace_of_another_suit_does_not():
    trick = tuple(Play(seat, card) for seat, card in enumerate(cards("KC 9H TH AS")))
    assert winning_play(trick, "H").seat == 2
    assert winning_play(trick, "D").seat == 0
