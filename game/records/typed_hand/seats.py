"""A typed hand's point of view: seats count from the dealer's left, and our score comes first."""

from collections.abc import Sequence

from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.view import View


def own_seat(view: View) -> int:
    """From 0, left of the dealer."""
    assert view.seat is not None
    return (view.seat - view.dealer - 1) % view.rules.players


def own_score(view: View) -> Score:
    """The viewer's side first, and then clockwise."""
    assert view.seat is not None
    return tuple(view.score[view.rules.side(view.seat + n)] for n in range(view.rules.sides))


def opening(
    rules: Rules, seat: int, score: Score, hand: Cards, upcard: Card, moves: Sequence[Move] = ()
) -> View:
    """`seat` and `score` are as above, so the last seat deals."""
    return View.from_moves(
        rules,
        seat=seat,
        dealer=rules.players - 1,
        hand=hand,
        upcard=upcard,
        score=[score[(side - seat) % rules.sides] for side in range(rules.sides)],
        moves=moves,
    )
