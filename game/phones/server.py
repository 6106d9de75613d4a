"""The server as the game sees it. Call it from one thread; no call waits for the network."""

import logging
import socket
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from game.phones.addresses import USUAL_PORT, open_sockets
from game.phones.events import Event, Received
from game.phones.keys import SeatKeys
from game.phones.limits import Limits

if TYPE_CHECKING:
    from game.phones.listener import Listener

MOST_WAITING_MESSAGES = 1000  # from one seat


@dataclass(frozen=True)
class Invitation:
    link: str = field(repr=False)  # opens the page in its seat; for the QR code
    short_address: str  # opens the page, which asks for the code
    code: str | None = field(repr=False)  # none once the seat has joined, or the codes have ended


class PhoneServer:
    """Listens from when it is made until `close`, or raises `CannotListen`.

    `wake` is called on the server's thread when there is something to `take`. `secrets` are
    stored ones, by seat. Their phones may be trying already, and would give up if refused once.
    """

    def __init__(
        self,
        addresses: Sequence[str],
        port: int = USUAL_PORT,
        wake: Callable[[], object] = lambda: None,
        limits: Limits | None = None,
        secrets: Mapping[int, str] | None = None,
    ) -> None:
        self.addresses: list[str] = []
        self.port = port
        self.wake = wake
        self._limits = limits or Limits()
        self._keys = SeatKeys()
        for seat, secret in (secrets or {}).items():
            self._keys.restore(seat, secret)
        self._lock = threading.Lock()
        self._events: list[Event] = []
        self._thread: _Thread | None = None
        self.listen(addresses)

    def listen(self, addresses: Sequence[str]) -> None:
        """Start again, as when the laptop has changed network. Secrets and codes are kept."""
        self.close()
        sockets = open_sockets(addresses, self.port)
        self.addresses = [each.getsockname()[0] for each in sockets]
        self.port = sockets[0].getsockname()[1]
        self._thread = _Thread(sockets, self._keys, self._limits, self._tell)

    def close(self) -> None:
        """The port is free on return. What was sent still goes out, for a second at most."""
        if self._thread:
            self._thread.stop()
            self._thread = None

    def invite(self, seat: int) -> Invitation:
        """Give the seat a new secret and code. The old ones end, and their phone is sent away."""
        self._keys.renew(seat)
        self._send_away(seat)
        return self.invitation(seat)

    def remove(self, seat: int) -> None:
        self._keys.remove(seat)
        self._send_away(seat)

    def secrets(self) -> dict[int, str]:
        """By seat, to store with `port` for Continue. Never put them in a record or a log."""
        return self._keys.secrets()

    def invitation(self, seat: int, address: str | None = None) -> Invitation:
        """At one of `addresses`, or else the likeliest."""
        short = f"{address or self.addresses[0]}:{self.port}"
        return Invitation(f"http://{short}/#{self.secrets()[seat]}", short, self._keys.code(seat))

    def send(self, seat: int, text: str) -> None:
        """Dropped if the seat is away, so answer each `Joined` with all that it needs."""
        if self._thread and (listener := self._thread.listener):
            listener.soon(partial(listener.seats.send, seat, text))

    def take(self) -> list[Event]:
        """What has happened since the last call, in order."""
        with self._lock:
            events, self._events = self._events, []
        return events

    def _send_away(self, seat: int) -> None:
        with self._lock:
            self._events = [event for event in self._events if not _is_from(seat, event)]
        if self._thread and (listener := self._thread.listener):
            listener.soon(listener.seats.close_outdated)

    def _tell(self, event: Event) -> None:
        with self._lock:
            if isinstance(event, Received) and len(self._events) >= MOST_WAITING_MESSAGES:
                waiting = sum(_is_from(event.seat, each) for each in self._events)
                if waiting >= MOST_WAITING_MESSAGES:
                    return
            self._events.append(event)
            is_first = len(self._events) == 1
        if is_first:
            self.wake()


def _is_from(seat: int, event: Event) -> bool:
    return isinstance(event, Received) and event.seat == seat


class _Thread:
    """It loads the libraries itself, which takes longer than a frame."""

    def __init__(
        self,
        sockets: list[socket.socket],
        keys: SeatKeys,
        limits: Limits,
        tell: Callable[[Event], None],
    ) -> None:
        self.listener: Listener | None = None  # until it has loaded, and so before anyone joins
        self._sockets = sockets
        self._lock = threading.Lock()
        self._is_stopped = False
        self._port_free = threading.Event()
        run = partial(self._run, keys, limits, tell)
        threading.Thread(target=run, name="phones", daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            if not self.listener:
                self._close_sockets()
            else:
                self.listener.soon(self.listener.stopping.set)
        self._port_free.wait()

    def _run(self, keys: SeatKeys, limits: Limits, tell: Callable[[Event], None]) -> None:
        try:
            from game.phones.listener import Listener
            from game.phones.seats import Seats

            with self._lock:
                if self._is_stopped:
                    return
                self.listener = Listener(self._sockets, Seats(keys, limits, tell), limits)
            self.listener.run(self._port_free.set)
        except Exception:
            logging.getLogger(__name__).exception("the server for phones stopped")
        finally:
            self.listener = None
            self._close_sockets()

    def _close_sockets(self) -> None:
        for each in self._sockets:
            each.close()
        self._port_free.set()
