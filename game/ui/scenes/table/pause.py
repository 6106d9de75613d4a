"""The menu over a game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.match import Match
from game.ui.scenes.fairness.open_hands import open_hands
from game.ui.scenes.fairness.scene import FairnessScene
from game.ui.scenes.help.scene import HelpScene
from game.ui.scenes.review.scene import open_review
from game.ui.scenes.settings.scene import SettingsScene
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Dialog

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager


class PauseScene(Dialog):
    title = "Paused"
    size = (620, 420)

    def __init__(self, stage: "SceneManager", match: Match, coach_help: Callable[[], None]) -> None:
        super().__init__(stage)
        self.match, self.coach_help = match, coach_help

    def controls(self) -> list[Control]:
        stage, match = self.stage, self.match
        finished = len(match.finished_hands())
        buttons = (
            ("resume", "Resume", self.back),
            ("sheet", "Score sheet", lambda: stage.open(ScoreSheetScene(stage, match))),
            ("fair", "Is the deal fair?", lambda: stage.open(FairnessScene(stage, match))),
            ("review", "Review the last hand", lambda: open_review(stage, match, finished - 1)),
            ("hands", "See all hands", lambda: open_hands(stage, match)),
            ("coach", "Coach’s help", self.coach_help),
            ("help", "Rules and keys", lambda: stage.open(HelpScene(stage, match.rules))),
            ("settings", "Settings", lambda: stage.open(SettingsScene(stage))),
            ("menu", "Main menu", stage.show_menu),
            ("quit", "Quit", stage.quit),
        )
        needs = {"review": finished, "hands": finished, "coach": match.people}
        top = FRect(self.body.topleft, (self.body.w, theme.BUTTON_HEIGHT))
        places = [place for first in columns(top, 2) for place in rows(first, len(buttons) // 2)]
        return [
            Control(key, place, label, action, enabled=bool(needs.get(key, True)))
            for (key, label, action), place in zip(buttons, places, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        note = (
            "Saving has failed: your latest moves are not saved yet."
            if self.match.save_error
            else "Every move is saved."
        )
        canvas.paragraph(
            note, self.footer.move(0, 20).topleft, self.footer.w, ink=theme.MUTED, centre=True
        )
