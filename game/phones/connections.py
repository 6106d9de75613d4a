"""The limits that apply to a connection from its first byte, whoever it is from."""

import asyncio
from collections import Counter
from typing import Any

from cachetools import LRUCache
from websockets.asyncio.server import ServerConnection

from game.phones.limits import Allowance, Limits

_TLS_HELLO = b"\x16\x03"


class OpenConnections:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._open: list[Connection] = []  # the oldest first
        self._allowances: LRUCache[str, Allowance] = LRUCache(1024)

    def add(self, new: "Connection") -> None:
        """Room is made by dropping one with no seat, so that silent clients lock nobody out."""
        if not self._allowance(new.address).spend():
            new.transport.abort()
            return
        self._open.append(new)
        counts = Counter(each.address for each in self._open)
        if (
            counts[new.address] > self.limits.connections_per_address
            or len(self._open) > self.limits.connections
        ):
            unseated = (each for each in self._open if not each.has_seat)
            self.drop(max(unseated, key=lambda each: counts[each.address]))

    def drop(self, connection: "Connection") -> None:
        if connection in self._open:
            self._open.remove(connection)
            connection.transport.abort()

    def drop_flooder(self, connection: "Connection") -> None:
        """It costs a second of new connections, or it could flood on by coming straight back."""
        allowance = self._allowance(connection.address)
        for _ in range(self.limits.new_connections.per_second):
            allowance.spend()
        self.drop(connection)

    def drop_all(self) -> None:
        for connection in list(self._open):
            self.drop(connection)

    def _allowance(self, address: str) -> Allowance:
        return self._allowances.setdefault(address, Allowance(self.limits.new_connections))


class Connection(ServerConnection):
    def __init__(self, *arguments: Any, among: OpenConnections, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.address = ""
        self.has_seat = False
        self._among = among
        self._bytes = Allowance(among.limits.bytes_in)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (self.remote_address or [""])[0]  # none if it has already gone
        self._among.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._among.drop(self)

    def data_received(self, data: bytes) -> None:
        """Counted before parsing, since pings and fragments never become messages."""
        if self.request is None and data.startswith(_TLS_HELLO):
            self._among.drop(self)  # a browser that tries HTTPS first can then turn to HTTP
        elif self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self._among.drop_flooder(self)
