"""The ways from the menu and the stage to the other screens.

Each is imported only here and only when needed, since together they would double the wait for
the menu.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.errors import EuchreError

if TYPE_CHECKING:
    from game.coach.review import Review
    from game.match import Match
    from game.ui.app.manager import SceneManager
    from game.ui.toolkit.scene import Scene

# Loaded a step at a time once the menu shows, so that no click waits for them.
MODULES = (
    "game.ai.book",
    "game.match",
    "game.ui.scenes.setup.new_game",
    "game.coach.reasons",
    "game.coach.review",
    "game.ui.scenes.review.scene",
    "game.ui.scenes.table.scene",
    "game.ui.scenes.learn.lesson_list",
    "game.ui.scenes.learn.practice_menu",
    "game.ui.scenes.statistics.scene",
    "game.ui.scenes.history.scene",
)


def table(stage: "SceneManager", match: "Match") -> "Scene":
    from game.ui.scenes.table.scene import TableScene

    return TableScene(stage, match)


def resume(stage: "SceneManager", game_id: int) -> None:
    from game.match import Match

    try:
        stage.show_table(Match.resume(stage.database, game_id))
    except EuchreError as error:
        stage.tell(f"That game could not be opened: {error}")


def new_game(stage: "SceneManager") -> None:
    from game.ui.scenes.setup.new_game import NewGameScene

    stage.open(NewGameScene(stage))


def history(stage: "SceneManager", changed: Callable[[], None]) -> None:
    from game.ui.scenes.history.scene import HistoryScene

    stage.open(HistoryScene(stage, changed))


def statistics(stage: "SceneManager") -> None:
    from game.ui.scenes.statistics.scene import StatisticsScene

    stage.open(StatisticsScene(stage))


def fairness(stage: "SceneManager") -> None:
    from game.ui.scenes.fairness.scene import FairnessScene

    stage.open(FairnessScene(stage))


def lessons(stage: "SceneManager") -> None:
    from game.ui.scenes.learn.lesson_list import open_lessons

    open_lessons(stage)


def practice(stage: "SceneManager") -> None:
    from game.ui.scenes.learn.practice_menu import PracticeScene

    stage.open(PracticeScene(stage))


def settings(stage: "SceneManager") -> None:
    from game.ui.scenes.settings.scene import SettingsScene

    stage.open(SettingsScene(stage))


def help(stage: "SceneManager") -> None:
    from game.ui.scenes.help.scene import HelpScene

    if not isinstance(stage.scene, HelpScene):
        stage.open(HelpScene(stage, stage.scene.rules or stage.backdrop.rules))


def review(stage: "SceneManager", review: "Review") -> None:
    from game.ui.scenes.review.scene import ReviewScene

    stage.open(ReviewScene(stage, review))


def file(stage: "SceneManager", path: Path) -> None:
    from game.ui.scenes.history.opening import open_file

    open_file(stage, path)


def unsaved(stage: "SceneManager") -> bool:
    """Ask whether to quit without saving. False if that is being asked already."""
    from game.ui.scenes.menu.unsaved import UnsavedScene

    if is_new := not isinstance(stage.scene, UnsavedScene):
        stage.open(UnsavedScene(stage))
    return is_new
