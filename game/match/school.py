"""The sessions of a lesson and of a puzzle, and which lessons are done."""

from contextlib import suppress

from game.coach.lessons import NAMES, Deal
from game.coach.script import Script
from game.engine.game import Game
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match.match import Match
from game.records.record import Player, Record
from game.records.seating import BOT_NAMES, YOU
from game.storage.database import Database, StoreError

DONE_KEY = "lessons_done"
LEVEL = "steady"


def lessons_done(database: Database) -> list[str]:
    with suppress(StoreError):
        if isinstance(stored := database.setting(DONE_KEY), list):
            return [key for key in stored if isinstance(key, str)]
    return []


class LessonSession(Match):
    """The bots follow the script. Nothing is stored."""

    def __init__(self, deal: Deal) -> None:
        players = (Player(YOU), *(Player(name, LEVEL) for name in NAMES[1:]))
        super().__init__(None, 0, Record(Game(0, (deal.opening(),)), players))
        self.script = Script(deal)

    def bot_move(self, thinker: Thinker) -> Move | None:
        return self.script.bot_move(self._game.hand)

    def play(self, move: Move) -> None:
        super().play(move)
        self.script = self.script.moved(self._game.hand)


class PuzzleSession(Match):
    """One position, which never moves on. Only its view is known, so its game stays unused."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        players = (
            Player(YOU) if seat == view.seat else Player(BOT_NAMES[seat], LEVEL)
            for seat in rules.seats
        )
        super().__init__(None, 0, Record(Game.start(rules, 0), tuple(players)))
        self._view = view

    def view(self) -> View:
        return self._view
