"""Where and when the server listens. Other addresses than loopback are only ever made up."""

import errno
import socket
import subprocess
import sys
import threading

import ifaddr
import pytest
import segno

from game.phones import addresses
from game.phones.addresses import LOOPBACK, addresses_for
from game.phones.events import CannotListen, Joined, Left
from game.phones.qr import qr_squares
from tests.support import raw_client as raw
from tests.support.phone_client import PATIENCE, join

LAPTOP = {
    "lo": LOOPBACK,
    "docker0": "172.17.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "tailscale0": "100.101.1.2",
    "eth0": "203.0.113.9",
    "eth1": "169.254.3.4",
    "eth2": "10.1.2.3",
    "wlan0": "192.168.1.20",
    "wlan1": ("fe80::1", 0, 2),
}
PRIVATE = ["192.168.1.20", "10.1.2.3", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("adapters", "listen", "chosen"),
    [
        (LAPTOP, None, PRIVATE),
        ({"en0": "172.20.10.2", "utun3": "10.8.0.2"}, None, ["172.20.10.2", "10.8.0.2"]),
        ({"lo": LOOPBACK, "eth0": "203.0.113.9"}, None, [LOOPBACK]),
        ({}, None, [LOOPBACK]),
        (LAPTOP, " 203.0.113.9 ", ["203.0.113.9"]),
        (LAPTOP, "LocalHost", [LOOPBACK]),
        (LAPTOP, "0.0.0.0", [*PRIVATE, "100.101.1.2", "203.0.113.9", "169.254.3.4", LOOPBACK]),
    ],
)
def test_only_private_addresses_are_chosen_unless_told(monkeypatch, adapters, listen, chosen):
    made_up = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
    assert addresses_for(listen) == chosen


@pytest.mark.parametrize("listen", ["", "laptop.local", "192.168.1", "192.168.1.20:80", "::1"])
def test_a_mistyped_address_is_named(listen):
    with pytest.raises(CannotListen, match=f"'{listen}' is not an address such as"):
        addresses_for(listen)


def test_an_address_that_has_gone_is_passed_over_or_explained(monkeypatch):
    create_server = socket.create_server

    def only_loopback(address):
        if address[0] != LOOPBACK:
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        return create_server(address)

    monkeypatch.setattr(socket, "create_server", only_loopback)
    (opened,) = addresses.open_sockets(["192.168.1.20", LOOPBACK], 0)
    opened.close()
    with pytest.raises(CannotListen, match=r"192\.168\.1\.20: this computer has no such address"):
        addresses.open_sockets(["192.168.1.20"], 0)


def test_a_second_table_takes_another_port(start):
    first = start()
    second = start(first.port)
    assert second.port != first.port
    assert raw.exchange(second, 0, raw.sit(second, 0)) == []


def test_closing_frees_the_port_and_ends_the_thread_whatever_clients_do(start):
    before = set(threading.enumerate())
    server = start(close_seconds=0.05, request_seconds=60)
    (thread,) = set(threading.enumerate()) - before
    server.invite(0)
    clients = [raw.connect(server), raw.upgrade(server), raw.seated(server, 0)]
    server.close()
    socket.create_server((LOOPBACK, server.port)).close()
    assert server.take() == [Joined(0), Left(0)]
    server.send(0, "too late")
    assert all(map(raw.is_dropped, clients))
    thread.join(PATIENCE)
    assert not thread.is_alive()


def test_listening_afresh_keeps_the_port_secrets_and_codes(start):
    server = start()
    invitation = server.invite(0)
    for _ in range(20):  # some of them stop before they have begun
        server.listen([LOOPBACK])
    assert server.invitation(0) == invitation
    assert raw.exchange(server, 0, join(invitation.link)) == [Joined(0)]


def test_the_window_is_woken_once_for_all_that_is_waiting(start):
    woken = []
    server = start(wake=lambda: woken.append(True))
    phone = join(server.invite(0).link)
    for wakes in (1, 2):
        for text in ("one", "two", "ping"):
            phone.send(text)
        assert phone.recv(PATIENCE) == "pong"
        assert len(woken) == wakes
        server.take()


def test_a_qr_code_has_its_margin_and_is_coarse_enough_to_scan_from_a_sofa():
    link = f"http://192.168.100.200:65535/#{'ab' * 16}"
    squares = qr_squares(link)
    assert len(squares) <= 41
    assert not any(map(any, squares[:4] + squares[-4:]))
    inside = [bytearray(row[4:-4]) for row in squares[4:-4]]
    assert inside == list(segno.make_qr(link, error="m").matrix)


def test_no_screen_or_command_loads_the_server_until_it_is_asked_for():
    code = """
import importlib, pkgutil, sys, threading, game.cli, game.ui
for package in (game.cli, game.ui):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if "phone" not in module.name and "lobby" not in module.name:
            importlib.import_module(module.name)
libraries = {"asyncio", "ifaddr", "segno", "websockets"}
assert not libraries & set(sys.modules), libraries & set(sys.modules)
assert threading.active_count() == 1
from game.phones.preload import preload
preload().join()
assert libraries <= set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
