"""What the server tells the game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Joined:
    """A page has proved its seat, for the first time or again, and has been sent nothing yet."""

    seat: int


@dataclass(frozen=True)
class Left:
    seat: int


@dataclass(frozen=True)
class Received:
    """The seat is proved. The text is whatever the phone chose to send."""

    seat: int
    text: str


@dataclass(frozen=True)
class CodesEnded:
    """Too many wrong codes were typed, so no short code works now. QR codes still do."""


Event = Joined | Left | Received | CodesEnded


class CannotListen(Exception):
    """Says why, in a sentence for the player."""
