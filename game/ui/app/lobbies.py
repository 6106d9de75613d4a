"""Finding the phones of the game or the night that is about to open."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.jobs.thinker import Thinker
from game.match import Match
from game.phones.events import CannotListen
from game.records.night import Night, key_of
from game.records.record import Player
from game.storage import phone_seating, saved_nights
from game.storage.database import Database
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from game.phones.lobby import Lobby


def for_game(
    host: Host, database: Database, thinker: Thinker, match: Match, phones: Sequence[int]
) -> "Lobby | None":
    """`phones` are the seats to put on phones in a new game."""
    if match.is_open or not match.allows_help:
        return None
    night = saved_nights.find(database, name) if (name := key_of(match.occasion)) else None
    key = phone_seating.game_key(match.game_id, match.occasion if night else None)
    if phones:
        phone_seating.save(database, key, phone_seating.Seating.of(phones))
    if lobby := _find(host, database, thinker, key, (night or match).players):
        lobby.play(match, night)
    return lobby


def for_night(host: Host, database: Database, thinker: Thinker, night: Night) -> "Lobby | None":
    return _find(host, database, thinker, phone_seating.night_key(night.key), night.players)


def _find(
    host: Host, database: Database, thinker: Thinker, key: str, players: Sequence[Player]
) -> "Lobby | None":
    if host.lobby and host.lobby.key == key:
        return host.lobby
    if not (seating := phone_seating.find(database, key)):
        return None
    from game.phones.lobby import Lobby  # the server's libraries load only for a table with phones

    if host.lobby:
        host.lobby.close()  # first, since it may have the port
    try:
        return Lobby(database, thinker, lambda: host.settings, host.wake, key, players, seating)
    except CannotListen as error:
        host.notify(f"{error} So everyone plays on this laptop.", LONG_NOTICE_SECONDS)
        return None
