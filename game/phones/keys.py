"""Each seat's secret and short code. The window's thread and the server's both use them."""

import re
import secrets
import threading
import unicodedata
from enum import Enum, auto

SECRET_BYTES = 16
CODE_DIGITS = 6
CODE_TRIES = 5

_SECRET = re.compile(f"[0-9a-f]{{{2 * SECRET_BYTES}}}")
_CODE = re.compile(f"[0-9]{{{CODE_DIGITS}}}")


class Refusal(Enum):
    WRONG = auto()
    LAST_TRY = auto()  # it was wrong, and has ended every code
    NO_CODES = auto()


class SeatKeys:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._secrets: dict[int, str] = {}
        self._codes: dict[int, str] = {}
        self._tries_left = CODE_TRIES

    def renew(self, seat: int) -> None:
        with self._lock:
            self._secrets[seat] = secrets.token_hex(SECRET_BYTES)
            while (code := _new_code()) in self._codes.values():
                pass
            self._codes[seat] = code
            self._tries_left = CODE_TRIES

    def restore(self, seat: int, secret: str) -> None:
        """A secret that was damaged in storage could be easy to guess, so it is replaced."""
        if not _SECRET.fullmatch(secret):
            self.renew(seat)
            return
        with self._lock:
            self._secrets[seat] = secret
            self._codes.pop(seat, None)

    def remove(self, seat: int) -> None:
        with self._lock:
            self._secrets.pop(seat, None)
            self._codes.pop(seat, None)

    def secrets(self) -> dict[int, str]:
        with self._lock:
            return dict(self._secrets)

    def code(self, seat: int) -> str | None:
        with self._lock:
            return self._codes.get(seat)

    def admit(self, key: str) -> tuple[int, str] | Refusal:
        """The seat that a secret or a typed code opens, with its secret."""
        key = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", key)).lower()
        with self._lock:
            is_code = _CODE.fullmatch(key)
            if is_code and not self._codes:
                return Refusal.NO_CODES
            seat = _find(key, self._codes if is_code else self._secrets)
            if seat is not None:
                self._codes.pop(seat, None)
                return seat, self._secrets[seat]
            if is_code:
                self._tries_left -= 1
                if not self._tries_left:
                    self._codes.clear()
                    return Refusal.LAST_TRY
            return Refusal.WRONG


def _new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def _find(key: str, keys: dict[int, str]) -> int | None:
    """Compares with every one, in constant time."""
    given = key.encode(errors="replace")
    seats = [seat for seat, own in keys.items() if secrets.compare_digest(given, own.encode())]
    return seats[0] if seats else None
