"""The server's own thread: an event loop that serves some sockets until it is told to stop."""

import asyncio
import logging
import socket
from collections.abc import Callable
from functools import partial
from typing import cast

from websockets.asyncio.server import ServerConnection, serve

from game.phones.connections import Connection, OpenConnections
from game.phones.files import Files
from game.phones.limits import Limits
from game.phones.requests import answer
from game.phones.seats import Seats

# The library logs what clients send, secrets included, and a stranger could fill the disk by it.
_UNLOGGED = logging.Logger(__name__, logging.CRITICAL + 1)


class Listener:
    """Only `soon` may be called from another thread."""

    def __init__(self, sockets: list[socket.socket], seats: Seats, limits: Limits) -> None:
        self.seats = seats
        self.stopping = asyncio.Event()
        self._sockets = sockets
        self._limits = limits
        self._loop = asyncio.SelectorEventLoop()  # on Windows too, so that all systems act alike

    def soon(self, action: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(action)

    def run(self, on_port_free: Callable[[], None]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(on_port_free))

    async def _serve(self, on_port_free: Callable[[], None]) -> None:
        limits, files = self._limits, Files()
        connections = OpenConnections(limits)
        servers = [
            await serve(
                self.seats.serve,
                sock=listening,
                create_connection=cast(
                    type[ServerConnection], partial(Connection, among=connections)
                ),
                process_request=partial(answer, files),
                compression=None,
                server_header=None,
                open_timeout=limits.request_seconds,
                close_timeout=limits.request_seconds,
                ping_interval=limits.ping_seconds,
                ping_timeout=limits.pong_seconds,
                max_size=limits.message_bytes,
                # Above our own limit, so that a ping never waits for a client to read.
                write_limit=2 * limits.unsent_bytes,
                logger=_UNLOGGED,
            )
            for listening in self._sockets
        ]
        await self.stopping.wait()
        for server in servers:
            server.server.close()
        goodbyes = self.seats.close_all()
        on_port_free()
        if goodbyes:
            await asyncio.wait(goodbyes, timeout=limits.close_seconds)
        connections.drop_all()
        await asyncio.sleep(0)  # they close on the loop's next turn
