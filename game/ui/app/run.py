"""The game in its window, from opening to closing."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

import pygame

from game.jobs.thinker import Thinker
from game.storage.database import Database
from game.storage.settings import load_settings
from game.ui.app.window import lay_felt, open_window

if TYPE_CHECKING:
    from game.coach.review import Review
    from game.match import Match
    from game.phones.lobby import Lobby
    from game.storage.backups import DatedBackups
    from game.ui.toolkit.host import Route


def run(
    database: Database,
    match: "Match | None" = None,
    speed: str | None = None,
    review: "Review | None" = None,
    challenge: str = "",
    opening: "Route | None" = None,
    on_open: "Callable[[Lobby | None], None] | None" = None,
) -> None:
    """Show the menu, a game or a review, until the window closes or bots alone have finished."""
    settings = load_settings(database)
    if speed:
        settings = replace(settings, speed=speed)
    window, thinker = open_window(settings.window_size), Thinker()
    # The rest of the window loads while another core lays the felt.
    with ThreadPoolExecutor(1, "felt") as meanwhile:
        meanwhile.submit(lay_felt, window.get_surface(), settings.felt)
        import game.ui.scenes.menu.scene  # noqa: F401
        from game.ui import routes
        from game.ui.app.loop import Loop
        from game.ui.app.manager import SceneManager
        from game.ui.scenes.menu.welcome import ask_if_new
    manager = SceneManager(window.get_surface(), database, thinker, settings)
    loop = Loop(window, manager)

    @cache
    def backups() -> "DatedBackups":
        from game.storage.backups import DatedBackups  # after the first frame

        return DatedBackups(database)

    loop.startup_tasks.append(lambda: backups().begin())
    try:
        if match:
            manager.go(routes.Table(match))
            if on_open:
                on_open(manager.lobby)
        else:
            manager.go(routes.Menu())
            if review:
                manager.open(routes.Review(review))
            elif opening:
                manager.open(opening)
            elif challenge:
                manager.open(routes.FriendsCode(challenge))
            else:
                ask_if_new(manager, database)
        while manager.running:
            try:
                loop.run()
            except Exception as error:
                manager.recover(error)
    finally:
        if manager.lobby:
            manager.lobby.close()
        manager.speaker.close()
        thinker.close()
        loop.renderer.close()
        window.destroy()
        pygame.mixer.quit()
        backups().finish()
