"""A window that opens on a review, for `euchre FILE`."""

import pygame

from game.session.review import Review
from game.session.thinker import Thinker
from game.store.database import Database
from game.ui import app
from game.ui.review.scene import ReviewScene
from game.ui.stage import Stage


def run(database: Database, review: Review) -> None:
    """Closing the review leads to the menu."""
    window, thinker = app.open_window(), Thinker()
    try:
        stage = Stage(window.get_surface(), database, thinker)
        stage.show_menu()
        stage.open(ReviewScene(stage, review))
        app.loop(window, stage)
    finally:
        thinker.close()
        window.destroy()
        pygame.mixer.quit()
