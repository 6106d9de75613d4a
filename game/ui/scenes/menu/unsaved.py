"""The question before quitting while saving fails."""

from typing import TYPE_CHECKING

from game.ui.toolkit.question import QuestionScene

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager


class UnsavedScene(QuestionScene):
    def __init__(self, stage: "SceneManager") -> None:
        question = (
            f"Your latest moves are not saved: {stage.database.failure}. "
            "If you mend that and stay, saving catches up by itself."
        )
        super().__init__(stage, "Quit without saving?", question, "Stay", "Quit", self._leave)

    def _leave(self) -> None:
        self.stage.running = False
