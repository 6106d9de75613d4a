"""A canvas that paints nothing, and lists what a scene asked it to draw."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui.toolkit import theme
from game.ui.toolkit.paint import cards, text
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose
from game.ui.toolkit.theme import Colour, Type


class Kind(Enum):
    WORDS = auto()
    BOX = auto()
    OUTLINE = auto()  # a ring or a shadow round something else
    PICTURE = auto()
    BLOCK = auto()  # draws nothing, and holds what is then drawn on it


class Mark(NamedTuple):
    kind: Kind
    rect: FRect
    draw: Callable[[Canvas], None]
    words: str = ""
    style: Type = theme.BODY
    colour: Colour = theme.IVORY  # the ink of words, or the fill of a box
    edge: Colour | None = None


class Recorder(Canvas):
    reflows = True

    def __init__(self, window: Canvas, zoom: float) -> None:
        """Scenes make pictures to suit the scale, so it is that at which they will be shown."""
        super().__init__(window.surface)
        self._window, self.scale, self.rect = window, window.scale * zoom, window.rect
        self.marks: list[Mark] = []
        self.figures: list[FRect] = []
        self.tables: list[tuple[FRect, float]] = []
        self.has_felt = False
        self.unmoved = Recorder(window, 1) if zoom != 1 else self

    @property
    def in_place(self) -> Canvas:
        return self.unmoved

    def keep_together(self, figure: FRect) -> None:
        self.figures.append(figure)

    def mark_block(self, block: FRect, label: str = "") -> None:
        self.marks.append(Mark(Kind.BLOCK, block, lambda _: None))
        if label:
            first = block.move_to(h=0.5)
            self.marks.append(Mark(Kind.WORDS, first, lambda _: None, label, theme.CAPTION))

    def mark_headings(self, headings: FRect, bottom: float) -> None:
        self.tables.append((headings, bottom))

    def felt(self, is_table: bool = False) -> None:
        self.has_felt = True

    def dim(self) -> None:
        self.marks, self.unmoved.marks, self.figures, self.has_felt = [], [], [], False

    def text(
        self,
        words: str,
        at: Point,
        style: Type = theme.BODY,
        ink: Colour = theme.IVORY,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        def draw(canvas: Canvas) -> None:
            canvas.text(words, at, style, ink, anchor, room)

        if words.strip():
            width = text.width(words, style)
            rect = FRect(0, 0, min(width, room or width), style.line).move_to(**{anchor: at})
            letters = rect.inflate(0, -style.line * 0.4)  # so that close lines do not touch
            self.marks.append(Mark(Kind.WORDS, letters, draw, words, style, ink))

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = theme.RADIUS,
        edge: Colour | None = None,
        line: float = 1,
    ) -> None:
        def draw(canvas: Canvas) -> None:
            canvas.box(rect, fill, radius, edge, line)

        mark = Mark(Kind.OUTLINE, rect, draw, edge=edge)
        self.marks.append(mark._replace(kind=Kind.BOX, colour=fill) if fill else mark)

    def relief(self, rect: FRect, radius: float = theme.RADIUS) -> None:
        self.marks.append(Mark(Kind.OUTLINE, rect, lambda canvas: canvas.relief(rect, radius)))

    def bar(self, rect: FRect, fill: Colour) -> None:
        self.marks.append(Mark(Kind.PICTURE, rect, lambda canvas: canvas.bar(rect, fill)))

    def card(self, face: cards.Face, pose: Pose, squash: float = 1) -> None:
        self.marks.append(Mark(Kind.PICTURE, pose.rect, lambda c: c.card(face, pose, squash)))

    def stamp(self, picture: Surface, at: Point, anchor: str = "center") -> None:
        scale = self.scale

        def draw(canvas: Canvas) -> None:
            by = round(canvas.scale / scale, 3)
            canvas.stamp(picture if by == 1 else _resized(picture, by), at, anchor)

        size = (picture.get_width() / scale, picture.get_height() / scale)
        self.marks.append(Mark(Kind.PICTURE, FRect((0, 0), size).move_to(**{anchor: at}), draw))

    def preload_cards(self, names: Iterable[str], urgent: bool = True) -> bool:
        return self._window.preload_cards(names, urgent)

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        return self._window.slow_picture(key, make)


@lru_cache(32)
def _resized(picture: Surface, by: float) -> Surface:
    return pygame.transform.smoothscale_by(picture, by)
