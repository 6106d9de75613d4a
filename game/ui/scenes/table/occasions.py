"""Where the table hands over, in a game that is played for an occasion.

The record holds the occasion, so this works however the game was opened.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.review import Review
from game.match import Match
from game.records.record import OccasionKind
from game.ui import routes
from game.ui.toolkit.scene import Route


class AfterHand(NamedTuple):
    """A route that opens over each hand's result. Its scene closes itself and then calls the
    function that it was given, which deals the next hand or ends the game."""

    label: str  # of the result's button
    route: Callable[[Match, Callable[[], None]], Route]


AFTER_HAND: dict[OccasionKind, AfterHand] = {"daily": AfterHand("See par", routes.DailyPar)}
# These open in place of the game-over screen, and leave by `host.go`.
AFTER_GAME: dict[OccasionKind, Callable[[Match, Review], Route]] = {"daily": routes.DailyResult}


def after_hand(match: Match) -> AfterHand | None:
    return AFTER_HAND.get(match.occasion.kind) if match.occasion else None


def after_game(match: Match, review: Review) -> Route | None:
    route = AFTER_GAME.get(match.occasion.kind) if match.occasion else None
    return route(match, review) if route else None
