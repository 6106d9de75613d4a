"""What a phone may send. `number` is that of the screen on which the choice was made."""

import msgspec


class _Request(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Play(_Request, frozen=True, tag="move"):
    number: int
    move: str
    insist: bool = False  # play on, although the tutor has objected


class Hint(_Request, frozen=True):
    number: int


class TakeBack(_Request, frozen=True, tag="take-back"):
    """Withdraws the move that the tutor stopped."""

    number: int


class Claim(_Request, frozen=True):
    number: int


class Finish(_Request, frozen=True):
    number: int


class Undo(_Request, frozen=True):
    number: int


class Ready(_Request, frozen=True):
    """For the next hand, a rematch or the night's next round."""

    number: int


class Vote(_Request, frozen=True):
    vote: int  # which one
    agrees: bool


class Tutor(_Request, frozen=True):
    on: bool


Request = Play | Hint | TakeBack | Claim | Finish | Undo | Ready | Vote | Tutor

_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(text: str) -> Request | None:
    """None if the text is not one."""
    try:
        return _decoder.decode(text)
    except (ValueError, RecursionError):
        return None
