"""What the player sees after an unexpected error, and before quitting while saving fails."""

from collections.abc import Callable
from pathlib import Path

from game.storage.log import whereabouts
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog, QuestionScene
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

WIDTH = 680
SORRY = "This is a fault in Euchre Table, not something that you did."
SAVED = "Your moves are saved: choose Continue on the menu to go on."


class FaultScene(Dialog):
    title = "Something went wrong"

    def __init__(self, host: Host, report: Path | None, is_saved: bool) -> None:
        super().__init__(host)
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


class UnsavedScene(QuestionScene):
    def __init__(self, host: Host, failure: str, stop: Callable[[], None]) -> None:
        question = (
            f"Your latest moves are not saved: {failure}. "
            "If you mend that and stay, saving catches up by itself."
        )
        super().__init__(host, "Quit without saving?", question, "Stay", "Quit", stop)
