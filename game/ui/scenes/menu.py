"""The first screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import __version__
from game.engine.errors import EuchreError
from game.store.database import Summary
from game.ui import theme
from game.ui.controls import Control, columns, rows
from game.ui.fairness.scene import FairnessScene
from game.ui.history.actions import resume
from game.ui.history.scene import HistoryScene
from game.ui.history.words import standing
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.cards import BEST_HAND, Face
from game.ui.scene import Scene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.settings import SettingsScene
from game.ui.school.lesson_list import open_lessons
from game.ui.school.practice_menu import PracticeScene
from game.ui.statistics.scene import StatisticsScene

if TYPE_CHECKING:
    from game.ui.stage import Stage

Link = tuple[str, str, Callable[[], object]]


class MenuScene(Scene):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.last_game: Summary | None = None
        self.find_last_game()

    def find_last_game(self) -> None:
        try:
            self.last_game = next(iter(self.stage.database.page("unfinished", 0, 1)), None)
        except EuchreError as error:
            self.last_game = None
            self.stage.tell(str(error))

    def controls(self) -> list[Control]:
        stage, game = self.stage, self.last_game
        x, y = stage.rect.center
        places = rows(FRect(x + 96, y - 96, 340, 52), 6, gap=9)
        controls = []
        if game:
            action = partial(resume, stage, game.id)
            controls.append(
                Control("continue", places.pop(0), "Continue", action, note=standing(game))
            )
        lines: tuple[tuple[Link, ...], ...] = (
            (("new", "New game", lambda: stage.open(NewGameScene(stage))),),
            (
                (
                    "history",
                    "History",
                    lambda: stage.open(HistoryScene(stage, self.find_last_game)),
                ),
                ("statistics", "Statistics", lambda: stage.open(StatisticsScene(stage))),
            ),
            (
                ("learn", "Learn", lambda: open_lessons(stage)),
                ("practice", "Practice", lambda: stage.open(PracticeScene(stage))),
            ),
            (
                ("help", "How to play", lambda: stage.open(HelpScene(stage))),
                ("fairness", "Is the deal fair?", lambda: stage.open(FairnessScene(stage))),
            ),
            (
                ("settings", "Settings", lambda: stage.open(SettingsScene(stage))),
                ("quit", "Quit", stage.quit),
            ),
        )
        for line, place in zip(lines, places, strict=False):
            row = zip(line, columns(place, len(line)), strict=True)
            controls += [Control(key, at, label, act) for (key, label, act), at in row]
        return controls

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        x, y = canvas.rect.center
        for number, card in enumerate(BEST_HAND):
            pivot = Pose(x - 228, y + 250, 244, (number - 2) * 13)
            canvas.card(Face(card), pivot.nudged(0, -270))
        canvas.text("Euchre", (x + 266, y - 192), theme.LOGO, anchor="center")
        motto = "A good partner, and opponents who never peek"
        canvas.text(motto, (x + 266, y - 132), theme.BODY, theme.MUTED, "center")
        if self.stage.scene is not self:
            return
        corner = (canvas.rect.right - theme.MARGIN, canvas.rect.bottom - 18)
        canvas.text(f"Euchre Table {__version__}", corner, theme.SMALL, theme.MUTED, "midright")
