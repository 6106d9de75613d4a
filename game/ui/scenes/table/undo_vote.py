"""Asking the table before an Undo takes back other people's moves."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.toolkit.question import QuestionScene

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager


class UndoVoteScene(QuestionScene):
    def __init__(
        self, stage: "SceneManager", asker: str, others: str, undo: Callable[[], None]
    ) -> None:
        question = (
            f"{asker} would like to take back a move, and everything that came after it. "
            f"Is that all right with {others}?"
        )
        super().__init__(stage, "Ask the table", question, "No, play on", "Yes, take it back", undo)
