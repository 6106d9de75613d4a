"""The question before quitting while saving fails."""

from collections.abc import Callable

from game.ui.toolkit.dialog import QuestionScene
from game.ui.toolkit.scene import Host


class UnsavedScene(QuestionScene):
    def __init__(self, host: Host, failure: str, stop: Callable[[], None]) -> None:
        question = (
            f"Your latest moves are not saved: {failure}. "
            "If you mend that and stay, saving catches up by itself."
        )
        super().__init__(host, "Quit without saving?", question, "Stay", "Quit", stop)
