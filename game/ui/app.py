"""The game in its window, from opening to closing."""

from typing import TYPE_CHECKING

import pygame

from game.session.settings import load_settings
from game.session.thinker import Thinker
from game.store.database import Database
from game.ui import screens
from game.ui.loop import Loop
from game.ui.school.welcome import ask_if_new
from game.ui.stage import Stage
from game.ui.window import open_window

if TYPE_CHECKING:
    from game.session.review import Review
    from game.session.session import Session


def run(
    database: Database,
    session: "Session | None" = None,
    speed: str | None = None,
    review: "Review | None" = None,
) -> None:
    """Show the menu, a game or a review, until the window closes or bots alone have finished."""
    window, thinker = open_window(load_settings(database).window_size), Thinker()
    stage = Stage(window.get_surface(), database, thinker, speed)
    loop = Loop(window, stage)
    try:
        if session:
            stage.show_table(session)
        else:
            stage.show_menu()
            if review:
                screens.review(stage, review)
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
