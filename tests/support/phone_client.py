"""A phone without a browser, for a server on loopback."""

import json
import time
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import connect

PATIENCE = 10  # seconds


def open_socket(port, **options):
    return connect(f"ws://127.0.0.1:{port}/ws", proxy=None, close_timeout=1, **options).__enter__()


def offer(port, key, **options):
    phone = open_socket(port, **options)
    phone.send(json.dumps({"type": "join", "key": key}))
    return phone


def join(link: str, **options: Any) -> Any:
    """A WebSocket that has been welcomed to the link's seat."""
    parts = urlsplit(link)
    phone = offer(parts.port, parts.fragment, **options)
    assert json.loads(phone.recv(PATIENCE))["type"] == "welcome"
    return phone


def take(server, count):
    """The server's next events, when there are at least so many."""
    events, deadline = server.take(), time.monotonic() + PATIENCE
    while len(events) < count:
        assert time.monotonic() < deadline, f"only {events} arrived"
        time.sleep(0.002)
        events += server.take()
    return events
