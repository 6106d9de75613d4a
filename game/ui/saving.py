"""What the window does while saving fails."""

from typing import TYPE_CHECKING

from game.store.database import Database
from game.ui import theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, centred
from game.ui.scenes.question import QuestionScene

if TYPE_CHECKING:
    from game.ui.stage import Stage

RETRY_SECONDS = 3.0
REMINDER_SECONDS = 120.0


class SavingWatch:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._retry_in = self._remind_in = 0.0

    def update(self, seconds: float) -> str:
        """Tries again now and then. Returns a warning when one is due."""
        if not self._database.failure:
            self._retry_in, self._remind_in = RETRY_SECONDS, 0
            return ""
        self._retry_in -= seconds
        self._remind_in -= seconds
        if self._retry_in <= 0:
            self._retry_in = RETRY_SECONDS
            self._database.retry()
        if self._remind_in > 0 or not self._database.failure:
            return ""
        self._remind_in = REMINDER_SECONDS
        return f"You can play on, but saving has failed: {self._database.failure}"


def draw_unsaved_mark(canvas: Canvas) -> None:
    """It stays when the notice has gone."""
    words, style = "Not saving", theme.CAPTION
    box = centred((canvas.rect.centerx, 4 + style.size * 0.7), 0, style.size * 1.4)
    box.inflate_ip(text.width(words, style) + 24, 0)
    canvas.box(box, theme.RED, 10, theme.IVORY)
    canvas.text(words, box.center, style, theme.IVORY, "center")


class UnsavedScene(QuestionScene):
    def __init__(self, stage: "Stage") -> None:
        question = (
            f"Your latest moves are not saved: {stage.database.failure}. "
            "If you mend that and stay, saving catches up by itself."
        )
        super().__init__(stage, "Quit without saving?", question, "Stay", "Quit", self._leave)

    def _leave(self) -> None:
        self.stage.running = False
