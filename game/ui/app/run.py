"""The game in its window, from opening to closing."""

from typing import TYPE_CHECKING

import pygame

from game.jobs.thinker import Thinker
from game.storage.database import Database
from game.storage.settings import load_settings
from game.ui.app import routes
from game.ui.app.loop import Loop
from game.ui.app.manager import SceneManager
from game.ui.app.window import open_window
from game.ui.scenes.menu.welcome import ask_if_new

if TYPE_CHECKING:
    from game.coach.review import Review
    from game.match import Match


def run(
    database: Database,
    match: "Match | None" = None,
    speed: str | None = None,
    review: "Review | None" = None,
) -> None:
    """Show the menu, a game or a review, until the window closes or bots alone have finished."""
    window, thinker = open_window(load_settings(database).window_size), Thinker()
    stage = SceneManager(window.get_surface(), database, thinker, speed)
    loop = Loop(window, stage)
    try:
        if match:
            stage.show_table(match)
        else:
            stage.show_menu()
            if review:
                routes.review(stage, review)
            else:
                ask_if_new(stage)
        while stage.running:
            try:
                loop.run()
            except Exception as error:
                stage.recover(error)
    finally:
        thinker.close()
        loop.press.close()
        window.destroy()
        pygame.mixer.quit()
