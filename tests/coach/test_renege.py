"""Why a card would be a renege, and what it would cost."""

import pytest

from game.coach import renege
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View
from game.records.seating import seat_players
from game.text.player_names import PlayerNames

HAND = ["JD", "AD", "9C", "KS", "QS"]


def position(moves, score=(0, 0), rules=None):
    """Seat 2 deals, so the seat on our right leads."""
    return View.from_moves(
        rules or Rules(),
        seat=0,
        dealer=2,
        hand=HAND,
        upcard="9H",
        score=score,
        moves=moves.split(", "),
    )


DEFENDING = "call H, discard ??, play "


@pytest.mark.parametrize(
    ("led", "card", "words"),
    [
        ("AS", "9C", "Spades were led. You can follow suit, so you must play the K♠ or the Q♠."),
        ("KD", "JD", "Your J♦ is the left bower, so it counts as a heart. You can follow suit, so"),
        ("AH", "AD", "counts as a heart. You can follow suit, so you must play the J♦."),
    ],
)
def test_it_says_which_cards_follow(led, card, words):
    view = position(DEFENDING + led)
    assert renege.is_renege(view, Move.parse(f"play {card}"))
    assert not any(renege.is_renege(view, move) for move in view.legal_moves())
    assert words in renege.why(view, Card.parse(card))


@pytest.mark.parametrize(
    ("moves", "rules", "points"),
    [
        (DEFENDING + "AS", Rules(), 2),
        ("pass, call H, discard ??, play AS", Rules(), 2),
        ("call H alone, discard ??, play AS", Rules(), 4),
        ("call H alone, discard ??, play AS", Rules(lone_march_points=5), 5),
    ],
)
def test_the_other_side_would_score(moves, rules, points):
    assert renege.penalty(position(moves, rules=rules)) == (0, points)


def test_it_says_when_that_would_lose_the_game():
    names = PlayerNames(Rules(), seat_players(Rules(), None))
    early, late = (renege.cost(position(DEFENDING + "AS", (0, n)), names) for n in (7, 8))
    assert early.endswith("Walt and Edie would score 2 points.")
    assert late.endswith("2 points, which would lose you the game.")
