"""One deal of a record file, with its moves."""

import msgspec


class WrittenDeal(msgspec.Struct, kw_only=True):
    dealer: int
    hands: list[list[str]]
    upcard: str
    kitty: list[str] = []
    moves: list[str]
