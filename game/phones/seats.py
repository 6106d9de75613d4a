"""The WebSockets: proving a seat, and carrying its messages. It runs on the server's thread."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from typing import Literal, NamedTuple, cast

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from game.phones.connections import Connection
from game.phones.events import CodesEnded, Event, Joined, Left, Received
from game.phones.keys import Refusal, SeatKeys
from game.phones.limits import Allowance, Limits


class Close(IntEnum):
    """Why a WebSocket was closed. A page comes back by itself after any code below 4000."""

    TABLE_CLOSED = 1001
    NOT_TEXT = 1003
    BROKE_A_LIMIT = 1008
    WRONG_KEY = 4001
    OPENED_ELSEWHERE = 4002
    SEAT_GIVEN_AWAY = 4003
    CODES_ENDED = 4004


class _Join(msgspec.Struct):
    type: Literal["join"]
    key: str


class _Phone(NamedTuple):
    connection: Connection
    secret: str


class Seats:
    def __init__(self, keys: SeatKeys, limits: Limits, tell: Callable[[Event], None]) -> None:
        self._keys = keys
        self._limits = limits
        self._tell = tell
        self._phones: dict[int, _Phone] = {}
        self._closing: set[asyncio.Task[None]] = set()
        self._is_open = True

    async def serve(self, connection: ServerConnection) -> None:
        connection.close_timeout = self._limits.close_seconds  # a file was given longer
        with suppress(ConnectionClosed):
            admitted = await self._admit(connection)
            if isinstance(admitted, Close):
                await connection.close(admitted)
                return
            seat, secret = admitted
            phone = _Phone(cast(Connection, connection), secret)
            self._seat(seat, phone)
            try:
                await self._read(seat, phone)
            finally:
                self._unseat(seat, phone)

    def send(self, seat: int, text: str) -> None:
        phone = self._phones.get(seat)
        if phone is None:
            return
        if phone.connection.transport.get_write_buffer_size() > self._limits.unsent_bytes:
            phone.connection.transport.abort()
        else:
            broadcast([phone.connection], text)  # unlike `send`, it never waits

    def close_outdated(self) -> None:
        for seat, phone in list(self._phones.items()):
            if not self._holds(seat, phone):
                self._close(seat, phone, Close.SEAT_GIVEN_AWAY)

    def close_all(self) -> set[asyncio.Task[None]]:
        self._is_open = False
        for seat, phone in list(self._phones.items()):
            self._close(seat, phone, Close.TABLE_CLOSED)
        return set(self._closing)

    async def _admit(self, connection: ServerConnection) -> tuple[int, str] | Close:
        try:
            async with asyncio.timeout(self._limits.join_seconds):
                join = msgspec.json.decode(await connection.recv(), type=_Join)
        except TimeoutError:
            return Close.BROKE_A_LIMIT
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return Close.WRONG_KEY
        if not self._is_open:
            return Close.TABLE_CLOSED
        admitted = self._keys.admit(join.key)
        if admitted is Refusal.LAST_TRY:
            self._tell(CodesEnded())
        if isinstance(admitted, Refusal):
            return Close.WRONG_KEY if admitted is Refusal.WRONG else Close.CODES_ENDED
        return admitted

    def _seat(self, seat: int, phone: _Phone) -> None:
        """The newest page wins: the older one is usually the same phone, before it slept."""
        older = self._phones.get(seat)
        self._phones[seat] = phone
        phone.connection.has_seat = True
        if older:
            self._close(seat, older, Close.OPENED_ELSEWHERE)
        welcome = {"type": "welcome", "seat": seat, "secret": phone.secret}
        self.send(seat, msgspec.json.encode(welcome).decode())
        self._tell(Joined(seat))

    async def _read(self, seat: int, phone: _Phone) -> None:
        messages = Allowance(self._limits.messages)
        # It reads on after closing, since the other end's goodbye is behind what it has sent.
        async for text in phone.connection:
            if not self._holds(seat, phone):
                continue
            if not isinstance(text, str):
                self._close(seat, phone, Close.NOT_TEXT)
            elif not messages.spend():
                self._close(seat, phone, Close.BROKE_A_LIMIT)
            elif text == "ping":
                self.send(seat, "pong")
            else:
                self._tell(Received(seat, text))

    def _holds(self, seat: int, phone: _Phone) -> bool:
        return self._phones.get(seat) is phone and self._keys.secrets().get(seat) == phone.secret

    def _unseat(self, seat: int, phone: _Phone) -> None:
        phone.connection.has_seat = False
        if self._phones.get(seat) is phone:
            del self._phones[seat]
            self._tell(Left(seat))

    def _close(self, seat: int, phone: _Phone, why: Close) -> None:
        self._unseat(seat, phone)
        closing = asyncio.create_task(phone.connection.close(why))
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)
