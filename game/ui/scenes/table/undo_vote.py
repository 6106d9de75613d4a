"""Asking the table before an Undo takes back other people's moves."""

from collections.abc import Callable

from game.ui.toolkit.dialog import QuestionScene
from game.ui.toolkit.scene import Host


class UndoVoteScene(QuestionScene):
    def __init__(self, host: Host, asker: str, others: str, undo: Callable[[], None]) -> None:
        question = (
            f"{asker} would like to take back a move, and everything that came after it. "
            f"Is that all right with {others}?"
        )
        super().__init__(host, "Ask the table", question, "No, play on", "Yes, take it back", undo)
