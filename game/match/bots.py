"""Bots that think in the background process, so that a window never waits for them."""

import logging
from collections.abc import Callable
from contextlib import suppress

import msgspec

from game.ai import book, cast, levels
from game.engine.dealing import deal
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker

# Given `Player.bot` and that bot's view, returns its move; or None while it has none yet.
Bots = Callable[[str, View], Move | None]


class BackgroundBots:
    """If a bot crashes, hangs or chooses an illegal move, the book player moves for it."""

    def __init__(self, thinker: Thinker, on_failure: Callable[[], None]) -> None:
        self._thinker, self._on_failure = thinker, on_failure
        self._failed_at: View | None = None

    def __call__(self, who: str, view: View) -> Move | None:
        try:
            move = self._thinker.ask(cast.choose, who, view)
            if move and (refusal := view.refusal(move)):
                raise IllegalMove(f"{move}: {refusal}")
            return move
        except Exception as error:
            if view != self._failed_at:
                self._failed_at = view
                _log_failure(who, view, error)
                self._on_failure()
            return book.choose(view)


def warm_up(thinker: Thinker) -> None:
    """Start the process and load the Expert, ahead of its first move."""
    hand = deal(Rules(), seed=0, number=0, dealer=0)
    with suppress(Exception):  # its first move will report the failure
        thinker.ask(levels.choose, "expert", hand.view(hand.turn))


def _log_failure(who: str, view: View, error: Exception) -> None:
    position = msgspec.json.encode([view.rules.changed_switches, Position.of(view)]).decode()
    logging.getLogger(__name__).warning("the book moved for %s: %r at %s", who, error, position)
