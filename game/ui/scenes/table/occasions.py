"""Where the table hands over, in a game that is played for an occasion.

The record holds the occasion, so this works however the game was opened.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.review import Review
from game.match import Match
from game.match.night.other_tables import OtherTables
from game.records.challenge.code import taken_up
from game.records.night import key_of
from game.records.record import OccasionKind
from game.ui import routes
from game.ui.toolkit.host import Route


class AfterHand(NamedTuple):
    """A route that opens over each hand's result. Its scene closes itself and then calls the
    function that it was given, which deals the next hand or ends the game."""

    label: str  # of the result's button
    route: Callable[[Match, Callable[[], None]], Route]


AFTER_HAND: dict[OccasionKind, AfterHand] = {
    "daily": AfterHand("See par", routes.DailyPar),
    "challenge": AfterHand("Compare", routes.HandComparison),
}
# These open in place of the game-over screen, and leave by `host.go`.
AFTER_GAME: dict[OccasionKind, Callable[[Match, Review], Route]] = {
    "daily": routes.DailyResult,
    "challenge": lambda match, _: routes.Comparison(match.finished_record(), ends_game=True),
}


def after_hand(match: Match) -> AfterHand | None:
    return AFTER_HAND.get(kind) if (kind := _kind(match)) else None


def after_game(match: Match, review: Review, other_tables: OtherTables) -> Route | None:
    if night := key_of(match.occasion):
        person = match.players[match.people[0]].name
        return routes.Night(night, person, (match.game_id, review), other_tables)
    route = AFTER_GAME.get(kind) if (kind := _kind(match)) else None
    return route(match, review) if route else None


def _kind(match: Match) -> OccasionKind | None:
    """A challenge that only a newer version can read goes on as an ordinary game."""
    kind = match.occasion.kind if match.occasion else None
    return None if kind == "challenge" and not taken_up(match.occasion) else kind
