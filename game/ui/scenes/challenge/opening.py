"""Which scene a pasted challenge, or a request to compare, leads to."""

from datetime import date

from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.match.challenge.pasted import PastedChallenge
from game.match.daily.days import whose_turn
from game.records.challenge import code
from game.records.challenge.comparison import Comparison
from game.records.code_letters import CodeError
from game.storage import challenges
from game.storage.database import Database
from game.text.phrases import full_date
from game.ui import routes
from game.ui.scenes.challenge.invitation import InvitationScene
from game.ui.scenes.challenge.one_hand import OneHandScene
from game.ui.scenes.challenge.results import ResultsScene
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.scene import Host, Scene

TOO_SOON = (
    "These are the daily deals of {day}, which has not come yet."
    " Your friend’s result is kept until you play them."
)
NO_RESULTS = "No friend’s result is kept for these cards. Paste their message again."


def pasted(host: Host, database: Database, thinker: Thinker, message: str) -> Scene | None:
    """None if the message has no challenge that can be read. Raises `EuchreError`."""
    try:
        sent = PastedChallenge.of(message)
    except CodeError:
        return None
    person, day = whose_turn(database), sent.challenge.day
    if day and day > date.today():  # a friend to the east gets each day sooner
        challenges.keep(database, sent.code)
        raise routes.CannotOpen(TOO_SOON.format(day=full_date(day)), LONG_NOTICE_SECONDS)
    if day and (earlier := sent.earlier_game(database, person)) and earlier.record.game.is_over:
        challenges.keep(database, sent.code)
        return results(host, database, thinker, routes.Comparison(earlier.record))
    return InvitationScene(host, database, thinker, sent, person)


def results(host: Host, database: Database, thinker: Thinker, route: routes.Comparison) -> Scene:
    """Raises `EuchreError`."""
    if not (friends := challenges.friends_results(database, route.record)):
        raise EuchreError(NO_RESULTS)
    return ResultsScene(host, thinker, route.record, friends, route.ends_game)


def one_hand(host: Host, route: routes.HandComparison) -> Scene:
    record = route.match.finished_record()
    challenge = code.taken_up(record.occasion)
    assert challenge
    return OneHandScene(host, Comparison(record, challenge), route.go_on)
