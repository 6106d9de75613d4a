"""Asking the table before an Undo takes back other people's moves."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.controls import Control, columns
from game.ui.paint.canvas import Canvas
from game.ui.scene import Dialog

if TYPE_CHECKING:
    from game.ui.stage import Stage


class UndoVoteScene(Dialog):
    title = "Ask the table"
    size = (540, 236)

    def __init__(self, stage: "Stage", asker: str, others: str, undo: Callable[[], None]) -> None:
        super().__init__(stage)
        self.undo = undo
        self.question = (
            f"{asker} would like to take back a move, and everything that came after it. "
            f"Is that all right with {others}?"
        )

    def controls(self) -> list[Control]:
        left, right = columns(self.footer, 2)
        return [
            Control("back", left, "No, play on", self.back),
            Control("agree", right, "Yes, take it back", self._agree),
        ]

    def _agree(self) -> None:
        self.back()
        self.undo()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.question, self.body.topleft, self.body.w, centre=True)
