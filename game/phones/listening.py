"""Where to listen, as a person writes it: ADDRESS or ADDRESS:PORT."""

import os
import re
from typing import NamedTuple

from game.phones.addresses import addresses_for, open_sockets
from game.phones.events import CannotListen

VARIABLE = "EUCHRE_LISTEN"
LAST_PORT = 65535


class Listen(NamedTuple):
    address: str | None = None  # by default, every private one
    port: int | None = None  # 0 for any that is free

    @classmethod
    def read(cls, written: str | None = None) -> "Listen":
        """By default, what the environment says. Raises `CannotListen`."""
        if written is None and not (written := os.environ.get(VARIABLE)):
            return cls()
        parts = re.fullmatch(r"([^:]+)(?::([0-9]{1,5}))?", written.strip())
        if not parts or int(parts[2] or 0) > LAST_PORT:
            raise CannotListen(f"{written!r} is not an address such as 192.168.1.20:8024.")
        return cls(parts[1], None if parts[2] is None else int(parts[2]))

    def check(self) -> None:
        """Raises `CannotListen` unless the address is this computer's, and the port is free."""
        sockets = open_sockets(addresses_for(self.address), self.port or 0)
        port = sockets[0].getsockname()[1]
        for each in sockets:
            each.close()
        if self.port and port != self.port:
            raise CannotListen(f"Port {self.port} is in use, or not allowed.")
