"""The surface that scenes draw on, measured in design units."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Literal, NamedTuple, TypeVarTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.engine.cards import Suit
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import card_renderer, cards, felt, shapes, text
from game.ui.toolkit.theme import Colour, Type

Args = TypeVarTuple("Args")
Point = tuple[float, float]
LARGEST_CARD = 176
SHADOW = 7  # how far a panel's reaches
SHADE = (90, 100, 96)  # what dimming leaves of each colour, out of 255


class Pose(NamedTuple):
    """Where a card lies: its centre, its height, and degrees clockwise."""

    x: float
    y: float
    height: float
    angle: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def nudged(self, right: float, down: float) -> "Pose":
        """Moved along the card's own edges."""
        step = Vector2(right, down).rotate(self.angle)
        return self._replace(x=self.x + step.x, y=self.y + step.y)

    @property
    def rect(self) -> FRect:
        """The card's outline before it is turned."""
        return centred((self.x, self.y), self.height * cards.ASPECT, self.height)


class Shown(NamedTuple):
    """Something on the screen that a notice should keep clear of."""

    rect: FRect
    kind: Literal["title", "words", "control", "card", "tray"]


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Canvas:
    reflows = False  # what is drawn on it will be set out afresh, at twice the size

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.shown: list[Shown] | None = None  # noted only while a notice needs a place
        self.lacking = ""  # the first letters drawn as stand-ins because no font has them
        self.zoom(theme.scale_for(surface.get_size()))

    def zoom(self, scale: float) -> None:
        """Set the pixels in a design unit."""
        width, height = self.surface.get_size()
        self.scale, self.rect = scale, FRect(0, 0, width / scale, height / scale)
        # In a tall window the player's own cards are larger than any other.
        self._original_height = card_renderer.height_for(max(LARGEST_CARD * scale, height / 5))

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def reuse(self, draw: Callable[["Canvas", *Args], None], *args: *Args) -> None:
        """Calls `draw(canvas, *args)`. A real window does not if the last frame did the same.

        So the arguments must say all that it draws, and never be changed in place.
        """
        draw(self, *args)

    def stamp(self, picture: Surface, at: Point, anchor: str = "center") -> None:
        place = picture.get_rect()
        setattr(place, anchor, (round(at[0] * self.scale), round(at[1] * self.scale)))
        self._put(picture, place)

    def felt(self, is_table: bool = False) -> None:
        whole = self.surface.get_rect()
        self._put(felt.felt(whole.size, appearance.current.felt, is_table), whole)

    def dim(self) -> None:
        """Darken everything drawn so far, as under a dialog."""
        if self.shown:
            self.shown.clear()
        self._fill(SHADE, self.surface.get_rect(), pygame.BLEND_RGB_MULT)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = theme.RADIUS,
        edge: Colour | None = None,
        line: float = 1,
    ) -> None:
        line = max(1, self.pixels(line)) if edge else 0
        self._shape(rect, shapes.Box(radius * self.scale, fill, edge, line))

    def relief(self, rect: FRect, radius: float = theme.RADIUS) -> None:
        """Light on a box that has been drawn, and a shadow round it, so that it stands out."""
        shadow = max(1, self.pixels(SHADOW))
        self._shape(
            rect, shapes.Relief(min(radius, min(rect.size) / 2) * self.scale, shadow), shadow
        )

    def panel(
        self,
        rect: FRect,
        fill: Colour = theme.PANEL,
        radius: float = theme.RADIUS,
        edge: Colour | None = theme.TRIM,
        line: float = 1,
    ) -> None:
        """A box that lies on the table."""
        self.box(rect, fill, radius, edge, line)
        self.relief(rect, radius)

    def _shape(self, rect: FRect, shape: shapes.Shape, margin: int = 0) -> None:
        scale = self.scale
        width = max(1, round(rect.w * scale)) + 2 * margin
        height = max(1, round(rect.h * scale)) + 2 * margin
        x, y = round(rect.centerx * scale) - width // 2, round(rect.centery * scale) - height // 2
        for strip, down in shapes.strips((width, height), shape):
            self._put(strip, Rect((x, y + down), strip.get_size()))

    def bar(self, rect: FRect, fill: Colour) -> None:
        """A plain rectangle, for one that changes every frame and is not worth caching."""
        self._fill(fill, Rect([self.pixels(length) for length in rect]))

    def progress(self, track: FRect, share: float, back: Colour, ink: Colour = theme.GOLD) -> None:
        self.bar(track, back)
        self.bar(track.move_to(w=track.w * share), ink)

    def disc(self, centre: Point, size: float, fill: Colour, edge: Colour | None = None) -> None:
        self.box(centred(centre, size, size), fill, size, edge, 1.5)

    def pip(self, suit: Suit, centre: Point, size: float) -> None:
        self.stamp(shapes.pip(suit, self.pixels(size), text.suit_colour(suit)), centre)

    def rendered(self, words: str, style: Type, ink: Colour = theme.IVORY) -> Surface:
        # Rounding down keeps a line within its measured width.
        return text.render(words, style.font, max(1, int(style.size * self.scale + 0.25)), ink)

    def text(
        self,
        words: str,
        at: Point,
        style: Type = theme.BODY,
        ink: Colour = theme.IVORY,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        if room is not None:
            words = text.shorten(words, style, room)
        picture = self.rendered(words, style, ink)
        self.stamp(picture, at, anchor)
        if not words.isascii():
            self.lacking = self.lacking or text.lacking(words, style.font)
        if self.shown is not None:
            rect = FRect(0, 0, picture.get_width() / self.scale, picture.get_height() / self.scale)
            setattr(rect, anchor, at)
            self.shown.append(Shown(rect, "title" if style.is_title else "words"))

    def paragraph(
        self,
        words: str,
        top_left: Point,
        room: float,
        style: Type = theme.BODY,
        ink: Colour = theme.IVORY,
        centre: bool = False,
    ) -> float:
        """Draw wrapped text, and return the y below it."""
        (x, y), step = top_left, style.line
        for line in (text.wrap_evenly if centre else text.wrap)(words, style, room):
            at = (x + room / 2 * centre, y + step / 2)
            self.text(line, at, style, ink, "center" if centre else "midleft")
            y += step
        return y

    # The next four matter only to a canvas that reflows.

    @property
    def in_place(self) -> "Canvas":
        """For what is to stay exactly where it is drawn."""
        return self

    def keep_together(self, figure: FRect) -> None:
        """What is drawn there, such as a chart, makes sense only as a whole."""

    def mark_block(self, block: FRect, label: str = "") -> None:
        """What is next drawn there is read through, under `label`, before what lies beside it."""

    def mark_headings(self, headings: FRect, bottom: float) -> None:
        """The words there name the columns of a table, which ends at `bottom`."""

    def preload_cards(self, names: Iterable[str], urgent: bool = True) -> bool:
        """Render these in the background. Returns whether drawing them now would be quick."""
        return True

    def rehearse(self, draw: Callable[["Canvas", *Args], None], *args: *Args) -> None:
        """This will soon be drawn. While no card moves, a real window gets its pictures ready."""

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        """A real window makes it in the background, and answers None until it is ready."""
        return make()

    def card(self, face: cards.Face, pose: Pose, squash: float = 1) -> None:
        if self.shown is not None and face.name != cards.BACK:
            self.shown.append(Shown(pose.rect, "card"))
        is_glow = face.name == cards.GLOW
        original = cards.glow() if is_glow else self._original(cards.file_of(face.name))
        height, angle = max(8, self.pixels(pose.height)), round(pose.angle * 2) / 2
        spec = cards.CardSpec(
            face, appearance.current, original.get_height(), height, angle, round(squash, 1)
        )
        self.stamp(cards.cached_picture(spec) or self._picture(spec, original), (pose.x, pose.y))

    def ornament(self, face: cards.Face, pose: Pose) -> None:
        """A card that is only decoration, which the speech leaves out."""
        self.card(face, pose)

    # `Frame` overrides these, to paint a real window more cheaply.

    def _put(self, picture: Surface, place: Rect) -> None:
        self.surface.blit(picture, place)

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        self.surface.fill(colour, place, blend)

    def _original(self, file: Path) -> Surface:
        return card_renderer.original(file, self._original_height)

    def _picture(self, spec: cards.CardSpec, original: Surface) -> Surface:
        return cards.keep(spec, cards.smoother(spec, original)())
