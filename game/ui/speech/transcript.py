"""A canvas that paints nothing, and notes the words and the cards that a scene draws."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.engine.cards import Card
from game.ui.toolkit import theme
from game.ui.toolkit.paint import cards, shapes
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose
from game.ui.toolkit.paint.text import RunOn
from game.ui.toolkit.theme import Colour, Type


class Passage(NamedTuple):
    words: str
    at: Point
    style: Type | None = None  # None for a card


class Transcript(Canvas):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.passages: list[Passage] = []

    def dim(self) -> None:
        """What lies under a dialog is not read."""
        self.passages.clear()

    def text(
        self,
        words: str,
        at: Point,
        style: Type = theme.BODY,
        ink: Colour = theme.IVORY,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        if not words.strip():
            return
        if isinstance(words, RunOn) and self.passages:
            start = self.passages[-1]
            self.passages[-1] = start._replace(words=f"{start.words}{words.joint}{words}")
        else:
            self.passages.append(Passage(words, at, style))

    def card(self, face: cards.Face, pose: Pose, squash: float = 1) -> None:
        if face.name != cards.GLOW and not face.name.startswith(cards.BACK):
            self.passages.append(Passage(Card.parse(face.name).label, (pose.x, pose.y)))

    def ornament(self, face: cards.Face, pose: Pose) -> None:
        pass

    def felt(self, is_table: bool = False) -> None:
        pass

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        return None

    def _shape(self, rect: FRect, shape: shapes.Shape, margin: int = 0) -> None:
        pass

    def _put(self, picture: Surface, place: Rect) -> None:
        pass

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        pass
