"""What the server for phones costs the window's process, when quiet and when flooded.

    python -m tools.bench.phone_floods [--seconds 5]

It listens on loopback. The flooder is another process, which comes back whenever it is dropped.
"""

import argparse
import multiprocessing
import socket
import time
from contextlib import suppress

from game.phones.addresses import LOOPBACK
from game.phones.preload import preload
from game.phones.server import PhoneServer

_UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
_PING = b"\x89\x80\0\0\0\0"
# The path, further headers, and what is then sent over and over.
FLOODS = {
    "nobody": None,
    "requests for the largest file": ("/fonts/sans.ttf", "", b""),
    "pings": ("/ws", _UPGRADE, _PING * 500),
}


def flood(port: int, path: str, headers: str, repeated: bytes) -> None:
    request = f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\n{headers}\r\n".encode()
    while True:
        with suppress(OSError), socket.create_connection((LOOPBACK, port)) as client:
            client.sendall(request)
            while client.recv(1 << 20):
                client.sendall(repeated)


def share_of_a_core(kind: tuple[str, str, bytes] | None, seconds: float) -> float:
    server = PhoneServer([LOOPBACK], port=0)
    flooder = None
    if kind:
        spawn = multiprocessing.get_context("spawn")
        flooder = spawn.Process(target=flood, args=(server.port, *kind), daemon=True)
        flooder.start()
    time.sleep(3)  # for the flooder to start, and use up what it is allowed at once
    before = time.process_time()
    time.sleep(seconds)
    spent = time.process_time() - before
    if flooder:
        flooder.kill()
        flooder.join()
    server.close()
    return spent / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5)
    seconds = parser.parse_args().seconds
    preload().join()
    for name, kind in FLOODS.items():
        print(f"{name}: {share_of_a_core(kind, seconds):.1%} of a core")


if __name__ == "__main__":
    main()
