"""Which scene a pasted challenge, or a request to compare, leads to."""

from datetime import date

from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.match.challenge.arrival import Arrival
from game.records.challenge import code
from game.records.challenge.comparison import Comparison
from game.storage import challenges
from game.storage.database import Database
from game.storage.setup import load_setup
from game.ui import routes
from game.ui.scenes.challenge.invitation import InvitationScene
from game.ui.scenes.challenge.one_hand import OneHandScene
from game.ui.scenes.challenge.results import ResultsScene
from game.ui.toolkit.scene import Host, Scene

NO_RESULTS = "No friend’s result is kept for these cards. Paste their message again."


def pasted(host: Host, database: Database, thinker: Thinker, message: str) -> Scene:
    """Raises `EuchreError`."""
    arrival, setup = Arrival.of(message), load_setup(database)
    person, earlier = setup.players[setup.people[0]], arrival.earlier_game(database)
    return InvitationScene(host, database, thinker, arrival, person, earlier)


def results(host: Host, database: Database, thinker: Thinker, route: routes.Comparison) -> Scene:
    """Raises `EuchreError`."""
    if not (friends := challenges.friends_results(database, route.record)):
        raise EuchreError(NO_RESULTS)
    return ResultsScene(host, thinker, route.record, friends, route.ends_game)


def one_hand(host: Host, route: routes.HandComparison) -> Scene:
    record = route.match.finished_record()
    challenge = code.taken_up(record.occasion)
    assert challenge
    return OneHandScene(host, Comparison(record, challenge), route.move_on)
