"""How much a client may ask of the server. The table in docs/developers/phones.md says why."""

import time
from dataclasses import dataclass
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: int


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 2048
    messages: Rate = Rate(200, 50)  # noqa: RUF009
    bytes_in: Rate = Rate(32_768, 16_384)  # noqa: RUF009
    new_connections: Rate = Rate(400, 100)  # noqa: RUF009
    connections_per_address: int = 32
    connections: int = 128
    unsent_bytes: int = 1_000_000
    request_seconds: float = 10
    join_seconds: float = 5
    ping_seconds: float = 2
    pong_seconds: float = 4
    close_seconds: float = 1


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.at_once)
        self._counted_at = time.monotonic()

    def spend(self, amount: int = 1) -> bool:
        """Whether there was enough. If not, nothing is spent."""
        now = time.monotonic()
        earned = (now - self._counted_at) * self._rate.per_second
        self._left, self._counted_at = min(self._rate.at_once, self._left + earned), now
        if self._left < amount:
            return False
        self._left -= amount
        return True
