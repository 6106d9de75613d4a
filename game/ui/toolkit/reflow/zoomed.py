"""A canvas that draws into part of another, at a scale of its own."""

from pathlib import Path

from pygame import FRect, Rect, Surface

from game.ui.toolkit.paint import cards
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.theme import Colour


class Zoomed(Canvas):
    def __init__(
        self, outer: Canvas, zoom: float, origin: Point = (0, 0), clip: FRect | None = None
    ) -> None:
        """`origin` and `clip` are in the units of `outer`."""
        super().__init__(outer.surface)
        self.zoom(outer.scale * zoom)
        self._outer, self._origin = outer, (outer.pixels(origin[0]), outer.pixels(origin[1]))
        self._clip = Rect([outer.pixels(length) for length in clip]) if clip else None

    def _put(self, picture: Surface, place: Rect) -> None:
        place = place.move(self._origin)
        if not self._clip or self._clip.contains(place):
            self._outer._put(picture, place)
        elif seen := self._clip.clip(place):
            self._outer._put(picture.subsurface(seen.move(-place.x, -place.y)), seen)

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        place = place.move(self._origin)
        if seen := place.clip(self._clip or place):
            self._outer._fill(colour, seen, blend)

    def _original(self, file: Path) -> Surface:
        return self._outer._original(file)

    def _picture(self, spec: cards.CardSpec, original: Surface) -> Surface:
        return self._outer._picture(spec, original)
