"""Clients that break the rules, for a server that a test has started on loopback."""

import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.phone_client import PATIENCE, join, take

UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
)


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


def request(server, path, *headers, hosts=None, method="GET"):
    hosts = [f"127.0.0.1:{server.port}"] if hosts is None else hosts
    lines = [f"{method} {path} HTTP/1.1", *(f"Host: {host}" for host in hosts), *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def fetch(server, path, *headers, **options):
    """The status, headers and body. The path is sent exactly as given."""
    with connect(server) as client, HTTPResponse(client) as response:
        client.sendall(request(server, path, *headers, **options))
        response.begin()
        return response.status, response.headers, response.read()


def frame(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def upgrade(server):
    client = connect(server)
    client.sendall(request(server, "/ws", *UPGRADE))
    assert client.recv(4096).startswith(b"HTTP/1.1 101")
    return client


def seated(server, seat):
    """It has joined, and will read nothing and answer no ping."""
    secret = server.secrets()[seat]
    client = upgrade(server)
    client.sendall(frame(json.dumps({"type": "join", "key": secret}).encode()))
    assert b"welcome" in client.recv(4096)
    return client


def is_dropped(client):
    """Waits for it, and raises `TimeoutError` if it never is."""
    with client, suppress(ConnectionError):
        while client.recv(65536):
            pass
    return True


def close_code(phone):
    """Fails if the phone is sent anything first."""
    try:
        text = phone.recv(PATIENCE)
    except ConnectionClosed:
        return phone.protocol.close_rcvd and phone.protocol.close_rcvd.code
    raise AssertionError(f"it was sent {text!r}")


def sit(server, seat):
    phone = join(server.invite(seat).link)
    take(server, 1)
    return phone


def exchange(server, seat, phone):
    """A message must still go each way. Returns the other events that were waiting."""
    server.send(seat, "your turn")
    assert phone.recv(PATIENCE) == "your turn"
    phone.send("my move")
    events = []
    while not any(getattr(event, "text", "") == "my move" for event in events):
        events += take(server, 1)
    (move,) = (event for event in events if getattr(event, "text", "") == "my move")
    assert move.seat == seat
    return [event for event in events if event is not move]
