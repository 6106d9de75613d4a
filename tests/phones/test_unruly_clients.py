"""Whatever one client does, the others play on."""

import json
import random
import socket
import time
from contextlib import ExitStack, suppress

import pytest
from websockets.frames import Opcode

from game.phones import server as server_module
from game.phones.events import Joined, Left, Received
from game.phones.limits import Allowance, Limits, Rate
from game.phones.seats import Close
from tests.support import raw_client as raw
from tests.support.phone_client import PATIENCE, join, take
from tests.support.raw_client import close_code, exchange, frame, is_dropped, sit

NO_LIMIT = Rate(10**6, 10**6)


@pytest.mark.parametrize(
    ("message", "why"),
    [("x" * 2049, 1009), (["x" * 1000] * 3, 1009), (b"bytes", Close.NOT_TEXT)],
    ids=["oversized", "oversized in pieces", "binary"],
)
def test_a_message_of_the_wrong_size_or_kind_costs_only_its_own_connection(start, message, why):
    server = start()
    good, bad = sit(server, 0), sit(server, 1)
    bad.send("x" * 2048)
    assert take(server, 1) == [Received(1, "x" * 2048)]
    with suppress(Exception):  # it may be closed before the last piece
        bad.send(message)
    assert close_code(bad) == why
    assert take(server, 1) == [Left(1)]
    assert exchange(server, 0, good) == []
    assert exchange(server, 1, join(server.invitation(1).link)) == [Joined(1)]


def test_a_flood_of_messages_is_cut_off_at_the_limit(start):
    server = start(messages=Rate(20, 0))
    good = sit(server, 0)
    server.invite(1)
    flooder = raw.seated(server, 1)
    flooder.sendall(frame(b"again") * 500)
    assert take(server, 22) == [Joined(1), *[Received(1, "again")] * 20, Left(1)]
    assert exchange(server, 0, good) == []
    flooder.close()


@pytest.mark.parametrize(
    "flood",
    [frame(b"", Opcode.PING), frame(b"", Opcode.CONT, fin=False)],
    ids=["pings", "empty pieces"],
)
def test_a_flood_that_makes_no_message_is_cut_off_too(start, flood):
    server = start(join_seconds=60, pong_seconds=60)
    good, flooder = sit(server, 0), raw.upgrade(server)
    with suppress(ConnectionError):
        flooder.sendall(frame(b"", fin=False) + flood * 20_000)
    assert is_dropped(flooder)
    assert exchange(server, 0, good) == []


def test_messages_do_not_pile_up_while_the_window_is_busy(start, monkeypatch):
    monkeypatch.setattr(server_module, "MOST_WAITING_MESSAGES", 5)
    server = start()
    for phone in (sit(server, 0), sit(server, 1)):
        for text in [*"123456789", "ping"]:
            phone.send(text)
        assert phone.recv(PATIENCE) == "pong"
    assert server.take() == [Received(seat, text) for seat in (0, 1) for text in "12345"]


def test_a_phone_that_stops_reading_is_dropped_and_delays_nobody(start):
    server = start(pong_seconds=60, unsent_bytes=50_000)
    good = sit(server, 0)
    server.invite(1)
    with raw.seated(server, 1):
        events = []
        for _ in range(200):  # far more than the system's own buffers hold
            server.send(1, "x" * 500_000)
            events += exchange(server, 0, good)
            if Left(1) in events:
                break
    assert events == [Joined(1), Left(1)]


def test_a_phone_that_goes_silent_is_reported_away(start):
    limits = Limits()
    assert limits.ping_seconds + limits.pong_seconds + limits.close_seconds <= 7
    server = start(ping_seconds=0.02, pong_seconds=0.05, close_seconds=0.02)
    server.invite(1)
    with raw.seated(server, 1):
        assert take(server, 2) == [Joined(1), Left(1)]


def test_a_client_that_never_finishes_asking_or_joining_is_dropped(start):
    slow = raw.connect(start(request_seconds=0.05))
    slow.sendall(b"GET / HT")
    silent = raw.upgrade(start(join_seconds=0.05, close_seconds=0.02))
    assert is_dropped(slow)
    assert is_dropped(silent)


def test_a_browser_that_tries_https_first_is_not_kept_waiting(start):
    browser = raw.connect(start(request_seconds=60))
    browser.sendall(b"\x16\x03\x01\x02\x00\x01")
    assert is_dropped(browser)


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_silent_connections_neither_unseat_a_phone_nor_keep_one_out(start, limit):
    server = start(request_seconds=60, **{limit: 6})
    first = sit(server, 0)
    with ExitStack() as opened:
        silent = [opened.enter_context(raw.connect(server)) for _ in range(20)]
        second = sit(server, 1)
        assert all(map(is_dropped, silent[:16]))
        assert exchange(server, 0, first) == exchange(server, 1, second) == []


def test_connections_that_come_too_fast_are_dropped(start):
    server = start(new_connections=Rate(3, 0))
    phone = sit(server, 0)
    assert [raw.fetch(server, "/icon.svg")[0] for _ in range(2)] == [200, 200]
    with pytest.raises(ConnectionError):
        raw.fetch(server, "/icon.svg")
    assert exchange(server, 0, phone) == []


def test_an_allowance_comes_back_with_time_but_cannot_be_saved_up(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    allowance = Allowance(Rate(at_once=10, per_second=4))
    spent = []
    for now[0] in (0.0, 0.0, 1.0, 1000.0):
        spent.append(sum(allowance.spend() for _ in range(50)))
    assert spent == [10, 0, 4, 10]


def mangled(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice([rng.randbytes(rng.randint(0, 3)), data[:at], b"\r\n", b"\0", b'"'])
        data[at : at + rng.randint(0, 3)] = piece
    return bytes(data)


@pytest.mark.parametrize("stage", ["request", "join", "frames before joining", "frames"])
def test_seeded_nonsense_gets_no_seat_and_stops_nobody(start, stage):
    rng, server = random.Random(stage), start(new_connections=NO_LIMIT, messages=NO_LIMIT)
    good = sit(server, 0)
    server.invite(1)
    wrong_join = json.dumps({"type": "join", "key": "ab" * 16}).encode()
    unmasked = bytes([0x81, 0x80 + len(wrong_join), 0, 0, 0, 0]) + wrong_join  # so, repeatable
    for _ in range(100):
        if stage == "request":
            client, data = (
                raw.connect(server),
                mangled(raw.request(server, "/ws", *raw.UPGRADE), rng),
            )
        elif stage == "join":
            client, data = raw.upgrade(server), frame(mangled(wrong_join, rng))
        else:
            client = raw.seated(server, 1) if stage == "frames" else raw.upgrade(server)
            data = mangled(rng.randbytes(rng.randint(0, 2)) + unmasked * 2, rng)
        client.sendall(data)
        with suppress(OSError):
            client.shutdown(socket.SHUT_WR)
        assert is_dropped(client)
        seats = {event.seat for event in exchange(server, 0, good)}
        assert seats == ({1} if stage == "frames" else set())
