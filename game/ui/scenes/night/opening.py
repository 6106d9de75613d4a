"""Which scene each of the night's routes opens."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.coach.rating.grader import store
from game.jobs.thinker import Thinker
from game.records.night import Night
from game.storage import saved_nights
from game.storage.database import Database
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.night.night_list import NightListScene
from game.ui.scenes.night.scene import NightScene
from game.ui.scenes.night.setup import NewNightScene
from game.ui.toolkit.host import Route
from game.ui.toolkit.scene import Host, Scene

if TYPE_CHECKING:
    from game.phones.lobby import Lobby


def night_scene(
    route: Route,
    host: Host,
    database: Database,
    thinker: Thinker,
    lobby_for: "Callable[[Night], Lobby | None]",
) -> Scene:
    if isinstance(route, routes.Night):
        if night := saved_nights.find(database, route.key):
            _keep_grades(database, route)
            thinker.drop_spare_work()
            return NightScene(host, database, thinker, night, route, lobby_for(night))
        raise routes.CannotOpen("That night has been deleted, or cannot be read.")
    nights = saved_nights.nights(database)
    if isinstance(route, routes.Nights):
        if unreadable := saved_nights.count(database) - len(nights):
            host.notify(f"{counted(unreadable, 'night')} cannot be read by this version.")
        if nights:
            return NightListScene(host, database, nights)
    return NewNightScene(host, database, nights[0] if nights else None)


def _keep_grades(database: Database, route: routes.Night) -> None:
    """If they were ready when the round ended. Otherwise the menu grades it later."""
    if route.just_played:
        game_id, review = route.just_played
        if review.is_graded_for_people:
            store(database, game_id, review)
