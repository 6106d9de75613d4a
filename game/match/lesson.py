"""One deal of a lesson: a match whose bots follow a script. Nothing is stored."""

from game.coach.lessons import NAMES, LessonDeal
from game.coach.script import Script
from game.engine.game import Game
from game.match.match import Match, MoveMade
from game.records.record import Player, Record


class ScriptedDeal:
    def __init__(self, deal: LessonDeal) -> None:
        players = (Player(NAMES[0]), *(Player(name, "steady") for name in NAMES[1:]))
        self.script = Script(deal)
        self.match = Match(Record(Game(0, (deal.opening(),)), players))
        self.match.bots = lambda level, view: self.script.bot_move(view)
        self.match.listeners.append(self._after_move)

    def next_step(self) -> None:
        self.script = self.script.next_step()

    def _after_move(self, made: MoveMade) -> None:
        self.script = self.script.after_move(made.after)
