"""How far Undo goes back, and who must agree to it."""

from collections.abc import Sequence

from game.engine.game import Game
from game.engine.moves import Verb


def before_last_decision(game: Game, seat: int, people: Sequence[int]) -> Game:
    """A forced move is skipped, unless skipping it would tell other people that it was forced."""
    for number, hand in reversed(list(enumerate(game.hands))):
        for index, turn in reversed(list(enumerate(hand.log))):
            if turn.seat == seat:
                earlier = game.rewound(number, index)
                looks_like_a_choice = len(people) > 1 and earlier.hand.count(seat) > 1
                if looks_like_a_choice or len(earlier.hand.legal_moves()) > 1:
                    return earlier
    return game


def voters(game: Game, seat: int, people: Sequence[int]) -> list[int]:
    """Whoever would lose a move; or everyone else, if the seat has seen new cards since."""
    earlier = before_last_decision(game, seat, people)
    undone = [turn for hand in game.hands for turn in hand.log][earlier.move_count :]
    was_laid_open = game.hands[len(earlier.hands) - 1].is_over
    has_seen_more = bool(undone) and (
        was_laid_open or undone[0].move.verb in (Verb.NAME, Verb.FARM)
    )
    movers = {turn.seat for turn in undone}
    return [other for other in people if other != seat and (has_seen_more or other in movers)]
