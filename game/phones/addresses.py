"""Which of the laptop's addresses to listen on, and the sockets that do."""

import errno
import re
import socket
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from game.phones.events import CannotListen

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8024
NEARBY_PORTS = 10

# In the order in which a home's Wi-Fi is likely to use them. The second is an iPhone's hotspot.
_PRIVATE = [
    IPv4Network(network)
    for network in ("192.168.0.0/16", "172.20.10.0/28", "10.0.0.0/8", "172.16.0.0/12")
]
_VIRTUAL = re.compile(
    r"^(br-|bridge|lxc|lxd|tap|tun|utun|veth|virbr|wg|zt|ppp|ipsec)"
    r"|docker|podman|hyper-v|tailscale|tunnel|vbox|virtual|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def addresses_for(listen: str | None) -> list[str]:
    """What `--listen` names, or else every private address, the likeliest first.

    With no network, that leaves only the loopback address, which no phone can reach.
    """
    if listen is None:
        return _private(ifaddr.get_adapters()) or [LOOPBACK]
    named = listen.strip().lower()
    try:
        address = str(IPv4Address(LOOPBACK if named == "localhost" else named))
    except ValueError:
        raise CannotListen(f"{listen!r} is not an address such as 192.168.1.20.") from None
    if address != EVERY_ADDRESS:
        return [address]
    adapters = list(ifaddr.get_adapters())
    every = (str(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
    others = sorted(every, key=lambda own: IPv4Address(own).is_loopback)
    return list(dict.fromkeys([*_private(adapters), *others]))


def _private(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    ranked = sorted(
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, str(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if ip.is_IPv4 and IPv4Address(ip.ip) in network
    )
    return list(dict.fromkeys(address for _, _, address in ranked))


def open_sockets(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """All on one port: this one if it is free, or else one nearby, or else any."""
    nearby = range(port, min(port + NEARBY_PORTS, 65536)) if port > 0 else ()
    for choice in (*nearby, 0):
        try:
            if sockets := _open_on(addresses, choice):
                return sockets
            reason = "this computer has no such address"
            break
        except OSError as error:
            reason = error.strerror or str(error)
    raise CannotListen(f"Phones cannot join at {', '.join(addresses)}: {reason}.")


def _open_on(addresses: Sequence[str], port: int) -> list[socket.socket]:
    sockets = []
    with ExitStack() as opened:
        for address in addresses:
            try:
                sockets.append(opened.enter_context(socket.create_server((address, port))))
                port = sockets[0].getsockname()[1]
            except OSError as error:
                # Windows lists the last address of an adapter that is unplugged.
                if error.errno != errno.EADDRNOTAVAIL:
                    raise
        opened.pop_all()
    return sockets
