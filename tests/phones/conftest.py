import logging

import pytest

from game.phones.addresses import LOOPBACK
from game.phones.limits import Limits
from game.phones.server import PhoneServer
from tests.support import phone_client


@pytest.fixture
def start(monkeypatch, caplog):
    """Starts servers on loopback. Whatever a test sends them, nothing may be logged."""
    servers, sockets, connect = [], [], phone_client.open_socket

    def start_server(port=0, secrets=None, wake=lambda: None, **limits):
        servers.append(PhoneServer([LOOPBACK], port, wake, Limits(**limits), secrets))
        return servers[-1]

    def open_socket(port, **options):
        sockets.append(connect(port, **options))
        return sockets[-1]

    monkeypatch.setattr(phone_client, "open_socket", open_socket)
    yield start_server
    for each in [*sockets, *servers]:
        each.close()
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.WARNING]
    assert [fault.getMessage() for fault in faults if fault.name != "websockets.client"] == []
