"""What the player sees after an unexpected error."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.store.log import whereabouts
from game.ui import theme
from game.ui.controls import Control
from game.ui.paint import text
from game.ui.paint.canvas import Canvas
from game.ui.scene import Dialog

if TYPE_CHECKING:
    from game.ui.stage import Stage

WIDTH = 680
SORRY = "This is a fault in Euchre Table, not something that you did."
SAVED = "Your moves are saved: choose Continue on the menu to go on."


class FaultScene(Dialog):
    title = "Something went wrong"

    def __init__(self, stage: "Stage", report: Path | None, in_game: bool) -> None:
        super().__init__(stage)
        is_saved = in_game and not stage.database.is_behind
        self.paragraphs = (f"{SORRY} {SAVED}" if is_saved else SORRY, whereabouts(report))
        heights = (text.paragraph_height(p, theme.BODY, WIDTH - 60) for p in self.paragraphs)
        self.size = (WIDTH, 190 + sum(heights))

    def controls(self) -> list[Control]:
        return [self.back_button("Main menu")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.body.topleft
        for paragraph in self.paragraphs:
            y = canvas.paragraph(paragraph, (x, y + 10), self.body.w, centre=True)
