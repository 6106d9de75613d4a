"""The first screen."""

from typing import TYPE_CHECKING

from pygame import FRect

from game import __version__
from game.engine.errors import EuchreError
from game.store.database import Summary
from game.ui import theme
from game.ui.controls import Control, columns, rows
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.cards import BEST_HAND, Face
from game.ui.scene import Scene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.saved_games import FinishedGamesScene, SavedGamesScene, resume, standing
from game.ui.scenes.settings import SettingsScene
from game.ui.school.lesson_list import open_lessons
from game.ui.school.practice_menu import PracticeScene

if TYPE_CHECKING:
    from game.ui.stage import Stage

MOST_LISTED = 500


class MenuScene(Scene):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.unfinished: list[Summary] = []
        self.finished: list[Summary] = []
        try:
            self.unfinished = stage.database.unfinished(MOST_LISTED)
            self.finished = stage.database.finished(MOST_LISTED)
        except EuchreError as error:
            stage.tell(str(error))

    def controls(self) -> list[Control]:
        stage, games = self.stage, self.unfinished
        x, y = stage.rect.center
        places = rows(FRect(x + 96, y - 76, 340, 52), 6, gap=9)
        controls = []
        if games:
            action, note = lambda: resume(stage, games[0].id), standing(games[0])
            controls.append(Control("continue", places.pop(0), "Continue", action, note=note))
        controls.append(Control("new", places.pop(0), "New game", self._new_game))
        lists = []
        if len(games) > 1:
            lists.append(("saved", "Unfinished games", self._saved_games))
        if self.finished:
            lists.append(("finished", "Finished games", self._finished_games))
        if lists:
            row = zip(lists, columns(places.pop(0), len(lists)), strict=True)
            controls += [Control(key, place, label, act) for (key, label, act), place in row]
        learn, practice = columns(places.pop(0), 2)
        left, right = columns(places.pop(0), 2)
        return [
            *controls,
            Control("learn", learn, "Learn", lambda: open_lessons(stage)),
            Control("practice", practice, "Practice", lambda: stage.open(PracticeScene(stage))),
            Control("help", left, "How to play", lambda: stage.open(HelpScene(stage))),
            Control("settings", right, "Settings", lambda: stage.open(SettingsScene(stage))),
            Control("quit", places.pop(0), "Quit", stage.quit),
        ]

    def _new_game(self) -> None:
        self.stage.open(NewGameScene(self.stage))

    def _saved_games(self) -> None:
        self.stage.open(SavedGamesScene(self.stage, self.unfinished))

    def _finished_games(self) -> None:
        self.stage.open(FinishedGamesScene(self.stage, self.finished))

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        x, y = canvas.rect.center
        for number, card in enumerate(BEST_HAND):
            pivot = Pose(x - 228, y + 250, 244, (number - 2) * 13)
            canvas.card(Face(card), pivot.nudged(0, -270))
        canvas.text("Euchre", (x + 266, y - 168), theme.LOGO, anchor="center")
        motto = "A good partner, and opponents who never peek"
        canvas.text(motto, (x + 266, y - 108), theme.BODY, theme.MUTED, "center")
        if self.stage.scene is not self:
            return
        corner = (canvas.rect.right - theme.MARGIN, canvas.rect.bottom - 18)
        canvas.text(f"Euchre Table {__version__}", corner, theme.SMALL, theme.MUTED, "midright")
