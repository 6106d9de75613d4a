"""A cache of pictures with a limit in bytes, since they differ in size a thousandfold."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, megabytes: float, least: int) -> None:
        """It holds `least` pictures however large, so that one frame's always fit."""
        self._room, self._least = megabytes * 1e6, least
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def get(self, key: Hashable) -> Surface | None:
        if picture := self._pictures.get(key):
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: Surface) -> Surface:
        self._bytes += _bytes(picture) - _bytes(self._pictures.pop(key, None))
        self._pictures[key] = picture
        while self._bytes > self._room and len(self._pictures) > self._least:
            self._bytes -= _bytes(self._pictures.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self._bytes = 0


def _bytes(picture: Surface | None) -> int:
    return picture.get_pitch() * picture.get_height() if picture else 0
