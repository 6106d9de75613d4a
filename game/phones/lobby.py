"""Who plays on a phone, at the laptop or through a bot, and the server that the phones join."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.jobs.thinker import Thinker
from game.match import Match
from game.phones.addresses import LOOPBACK, USUAL_PORT, addresses_for
from game.phones.events import Joined
from game.phones.listening import Listen
from game.phones.play.table import PhoneTable
from game.phones.presence import Presence
from game.phones.server import Invitation, PhoneServer
from game.records.night import Night
from game.records.record import Player, person_seats
from game.storage import phone_seating
from game.storage.database import Database, StoreError
from game.storage.phone_seating import Seating
from game.storage.settings import Settings


class Lobby:
    """It lasts through rematches, and through a night. A `person` is a place in `players`.

    It listens while someone is seated on a phone, until `close`. Raises `CannotListen`.
    """

    def __init__(
        self,
        database: Database,
        thinker: Thinker,
        settings: Callable[[], Settings],
        wake: Callable[[], object],
        key: str,
        players: Sequence[Player],
        seating: Seating,
    ) -> None:
        self._database, self._wake, self.key, self.players = database, wake, key, players
        self.table = PhoneTable(self._send, database, thinker, settings)
        self.people = person_seats(players)
        self.phones = {person for person in self.people if person in seating.phones}
        self._stand_ins = set(self.people).intersection(seating.stand_ins) - self.phones
        self.is_gathering = True  # no phone is shown any cards until `begin`
        self.has_been_reached = False  # by any phone, since it opened
        self.address = seating.address  # the one in the invitations
        usual = Listen.read()
        self._listen = seating.listen or usual.address
        self._port = next(p for p in (seating.port, usual.port, USUAL_PORT) if p is not None)
        self._match: Match | None = None
        self._night: Night | None = None
        self.server: PhoneServer | None = None
        secrets = {p: secret for p in self.phones if (secret := seating.phones[p])}
        self._used = set(secrets)
        if self.phones:
            self._open(secrets)
        self._changed()

    def close(self) -> None:
        self._stop_listening()
        played = self._night or self._match
        if played and played.is_over:
            with suppress(StoreError):
                phone_seating.forget(self._database, self.key)

    # What is being played

    def play(self, match: Match | None, night: Night | None = None) -> None:
        """A game, a game of a night, or a night between its games."""
        self._match, self._night = match, night
        self._seat_everyone()

    def begin(self) -> None:
        self.is_gathering = False
        self._seat_everyone()

    def keep_under(self, key: str) -> None:
        """Follow the table to another stored game, as in a rematch."""
        if key != self.key:
            with suppress(StoreError):
                phone_seating.forget(self._database, self.key)
            self.key = key
            self._changed()

    def update(self, seconds: float) -> None:
        # The time passed before these events came, so it must not count against them.
        self.table.update((), seconds)
        if events := self.server.take() if self.server else []:
            self.table.update(events, 0)
        joined = self.phones & {event.seat for event in events if isinstance(event, Joined)}
        self.has_been_reached |= bool(joined)
        if joined - self._used:
            self._used |= joined
            self._changed()

    # Who is where

    def presence(self, person: int) -> Presence:
        if person not in self.phones:
            return Presence.BOT if person in self._stand_ins else Presence.LAPTOP
        if person not in self._used:
            return Presence.INVITED
        return Presence.JOINED if person in self.table.present else Presence.AWAY

    @property
    def missing(self) -> list[int]:
        """Those who should be on a phone, and are not connected."""
        return [p for p in sorted(self.phones) if self.presence(p) is not Presence.JOINED]

    def person_called(self, name: str) -> int:
        return [player.name for player in self.players].index(name)

    def invitation(self, person: int) -> Invitation | None:
        """None once it has been used."""
        is_open = self.presence(person) is Presence.INVITED
        return self.server.invitation(person, self.address) if self.server and is_open else None

    def invite(self, person: int) -> None:
        """Put someone on a phone, with a new code. Their old one ends. Raises `CannotListen`."""
        self.update(0)  # a join with the old code must not be taken for one with the new
        (self.server or self._open({})).invite(person)
        self.phones.add(person)
        self._stand_ins.discard(person)
        self._used.discard(person)
        self._changed()

    def take_off_phone(self, person: int, to_bot: bool) -> None:
        """They play at the laptop, or a bot plays for them."""
        if self.server:
            self.server.remove(person)
        self.phones.discard(person)
        self._used.discard(person)
        self._stand_ins = self._stand_ins | {person} if to_bot else self._stand_ins - {person}
        if not self.phones:
            self._stop_listening()
        self._changed()

    # The network

    @property
    def addresses(self) -> list[str]:
        return self.server.addresses if self.server else []

    @property
    def has_no_network(self) -> bool:
        return self._listen is None and self.addresses == [LOOPBACK]

    def use_address(self, address: str) -> None:
        self.address = address
        self._changed()

    def look_for_networks(self) -> None:
        """After the laptop has joined another. Raises `CannotListen`."""
        if self.server and (found := addresses_for(self._listen)) != self.addresses:
            self.server.listen(found)
            self._follow_address(self.server)
            self._changed()

    def _open(self, secrets: dict[int, str]) -> PhoneServer:
        addresses = addresses_for(self._listen)
        self.server = PhoneServer(addresses, self._port, self._wake, secrets=secrets)
        self._follow_address(self.server)
        return self.server

    def _follow_address(self, server: PhoneServer) -> None:
        """If the server has moved, the phones are looking in the wrong place and need new codes."""
        if self.address not in server.addresses or self._port != server.port:
            self._used.clear()
        if self.address not in server.addresses:
            self.address = server.addresses[0]
        self._port = server.port
        for person in self.phones - self._used:
            server.invite(person)

    def _stop_listening(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        self.table.present.clear()

    def _send(self, person: int, text: str) -> None:
        if self.server:
            self.server.send(person, text)

    def _changed(self) -> None:
        secrets = self.server.secrets() if self.server else {}
        phones = {p: secrets.get(p, "") if p in self._used else "" for p in sorted(self.phones)}
        stand_ins = sorted(self._stand_ins)
        seating = Seating(1, phones, stand_ins, self._listen, self.address, self._port)
        with suppress(StoreError):  # the game's own saves will say so
            phone_seating.save(self._database, self.key, seating)
        self._seat_everyone()

    def _seat_everyone(self) -> None:
        match, night = self._match, self._night
        if match:
            people = {seat: self.person_called(match.players[seat].name) for seat in match.people}
            match.on_phones = {seat for seat in people if people[seat] in self.phones}
            match.stand_ins = {seat for seat in people if people[seat] in self._stand_ins}
        if night and not self.is_gathering:
            self.table.play_night(night, self.phones, match)
        elif match and not self.is_gathering:
            self.table.play(match, self.phones)
        else:
            self.table.gather({person: self.players[person].name for person in self.phones})
