"""The ways from the menu and the stage to the other screens.

Each is imported only here and only when needed, since together they would double the wait for
the menu.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.errors import EuchreError

if TYPE_CHECKING:
    from game.session.review import Review
    from game.session.session import Session
    from game.ui.scene import Scene
    from game.ui.stage import Stage

# Loaded a step at a time once the menu shows, so that no click waits for them.
MODULES = (
    "game.ai.book",
    "game.session.session",
    "game.ui.scenes.new_game",
    "game.coach.reasons",
    "game.session.review",
    "game.ui.review.scene",
    "game.ui.table.scene",
    "game.ui.school.lesson_list",
    "game.ui.school.practice_menu",
    "game.ui.statistics.scene",
    "game.ui.history.scene",
)


def table(stage: "Stage", session: "Session") -> "Scene":
    from game.ui.table.scene import TableScene

    return TableScene(stage, session)


def resume(stage: "Stage", game_id: int) -> None:
    from game.session.session import Session

    try:
        stage.show_table(Session.resume(stage.database, game_id))
    except EuchreError as error:
        stage.tell(f"That game could not be opened: {error}")


def new_game(stage: "Stage") -> None:
    from game.ui.scenes.new_game import NewGameScene

    stage.open(NewGameScene(stage))


def history(stage: "Stage", changed: Callable[[], None]) -> None:
    from game.ui.history.scene import HistoryScene

    stage.open(HistoryScene(stage, changed))


def statistics(stage: "Stage") -> None:
    from game.ui.statistics.scene import StatisticsScene

    stage.open(StatisticsScene(stage))


def fairness(stage: "Stage") -> None:
    from game.ui.fairness.scene import FairnessScene

    stage.open(FairnessScene(stage))


def lessons(stage: "Stage") -> None:
    from game.ui.school.lesson_list import open_lessons

    open_lessons(stage)


def practice(stage: "Stage") -> None:
    from game.ui.school.practice_menu import PracticeScene

    stage.open(PracticeScene(stage))


def settings(stage: "Stage") -> None:
    from game.ui.scenes.settings import SettingsScene

    stage.open(SettingsScene(stage))


def help(stage: "Stage") -> None:
    from game.ui.scenes.help import HelpScene

    if not isinstance(stage.scene, HelpScene):
        stage.open(HelpScene(stage, stage.scene.rules or stage.backdrop.rules))


def review(stage: "Stage", review: "Review") -> None:
    from game.ui.review.scene import ReviewScene

    stage.open(ReviewScene(stage, review))


def file(stage: "Stage", path: Path) -> None:
    from game.ui.opening import open_file

    open_file(stage, path)


def unsaved(stage: "Stage") -> bool:
    """Ask whether to quit without saving. False if that is being asked already."""
    from game.ui.scenes.unsaved import UnsavedScene

    if is_new := not isinstance(stage.scene, UnsavedScene):
        stage.open(UnsavedScene(stage))
    return is_new
