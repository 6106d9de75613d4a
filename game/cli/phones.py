"""`euchre play --phones`."""

from collections.abc import Sequence

from game.engine import EuchreError
from game.match import Match
from game.phones.events import CannotListen
from game.phones.listening import Listen
from game.phones.lobby import Lobby
from game.records.record import Player
from game.records.seating import clean_name, name_key
from game.storage import phone_seating
from game.storage.database import Database


class OnPhones:
    """Bad input is refused here, before any game is stored."""

    def __init__(self, players: Sequence[Player], names: Sequence[str], listen: str | None) -> None:
        people = {name_key(player.name): player.name for player in players if player.is_person}
        self._names: list[str] = []
        for typed in names:
            if not typed.strip():
                raise EuchreError("--phones needs names, as in --phones Ann,Bo")
            if not (name := people.get(name_key(clean_name(typed)))):
                seated = ", ".join(people.values()) or "none"
                raise EuchreError(f"--phones: {typed!r} is not one of the people seated ({seated})")
            if name in self._names:
                raise EuchreError(f"--phones names {name} twice")
            self._names.append(name)
        try:
            self._listen = Listen.read(listen)
            self._listen.check()
        except CannotListen as error:
            raise EuchreError(f"cannot listen for phones: {error}") from None

    def play(self, database: Database, match: Match, speed: str | None) -> None:
        from game.ui.app import run as app

        seats = [seat for seat in match.people if match.players[seat].name in self._names]
        seating = phone_seating.Seating.of(seats, *self._listen)
        phone_seating.save(database, phone_seating.game_key(match.game_id), seating)
        app.run(database, match, speed, on_open=self._print_links)

    def _print_links(self, lobby: Lobby | None) -> None:
        for name in self._names:
            if not (invitation := lobby and lobby.invitation(lobby.person_called(name))):
                raise EuchreError("cannot listen for phones: the address has just gone")
            print(f"{name}\t{invitation.link}", flush=True)
