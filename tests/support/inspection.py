"""Finds what a careful eye would on a screen: text that is cut, crowded or faint, and controls
that are small or out of reach."""

from copy import copy
from itertools import combinations
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.ui.app.manager import SceneManager
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, neighbour
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.text import can_show
from game.ui.toolkit.scene import ARROWS
from game.ui.toolkit.theme import Colour, Type

LEAST_CONTRAST = 4.5
LONG_NAME = "Maximiliane Wolfeschlegel-Ünal"  # may be cut short

NOTICES = (
    "Sound off",
    "You can play, but nothing is being saved: cannot save the game (euchre.db): the disk is full",
)


def contrast(one: Colour, other: Colour) -> float:
    """As the Web Content Accessibility Guidelines define it: from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (level / 255 for level in colour[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


class Line(NamedTuple):
    words: str
    ink: Rect  # the pixels that its letters touch
    fault: str
    is_title: bool = False


class Inspector(Canvas):
    """Notes each line of text and what lies under it. Whatever a dialog dims is forgotten."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.lines: list[Line] = []
        self._boxes: list[Rect] = []
        self._writing: tuple[str, Colour] | None = None

    def dim(self) -> None:
        super().dim()
        self.lines, self._boxes = [], []

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = theme.RADIUS,
        edge: Colour | None = None,
        line: float = 1,
    ) -> None:
        super().box(rect, fill, radius, edge, line)
        if fill and pygame.Color(fill).a > 128 and min(rect.size) > 8:
            self._boxes.append(box := Rect([self.pixels(length) for length in rect]))
            # A line that is wholly hidden was meant to be.
            self.lines = [
                old._replace(fault="is half hidden") if box.colliderect(old.ink) else old
                for old in self.lines
                if not box.contains(old.ink)
            ]

    def text(
        self,
        words: str,
        at: Point,
        style: Type = theme.BODY,
        ink: Colour = theme.IVORY,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        self._writing = (words if room is None else text.shorten(words, style, room), ink)
        super().text(words, at, style, ink, anchor, room)
        if self._writing[0] != words and LONG_NAME[:8] not in words:
            self.lines[-1] = self.lines[-1]._replace(fault="is cut short")
        if style.is_title and words.strip():
            self.lines[-1] = self.lines[-1]._replace(is_title=True)
        self._writing = None

    def stamp(self, picture: Surface, at: Point, anchor: str = "center") -> None:
        if self._writing and self._writing[0].strip():
            place = picture.get_rect(**{anchor: (self.pixels(at[0]), self.pixels(at[1]))})
            ink = picture.get_bounding_rect(128).move(place.topleft)
            self.lines.append(Line(self._writing[0], ink, self._fault(*self._writing, ink)))
        super().stamp(picture, at, anchor)

    def _fault(self, words: str, colour: Colour, ink: Rect) -> str:
        if not all(map(can_show, set(words))):
            return "has a letter that the font lacks"
        if not self.surface.get_rect().contains(ink):
            return "runs off the window"
        under = next((box for box in reversed(self._boxes) if box.colliderect(ink)), None)
        if under and not under.contains(ink):
            return "spills out of its box"
        for side in (ink.move(n * ink.w // 2, 0).clip(ink) for n in (-1, 1)):
            ground = pygame.transform.average_color(self.surface, side)[:3]
            if side and (ratio := contrast(colour, ground)) < LEAST_CONTRAST:
                return f"has a contrast of {ratio:.1f}"
        return ""


def reached_by_arrows(controls: list[Control]) -> set[str]:
    reached, waiting = set(), controls[:1]
    while waiting:
        if (start := waiting.pop()).key not in reached:
            reached.add(start.key)
            waiting += [neighbour(controls, start, direction) for direction in ARROWS.values()]
    return reached


def _control_faults(manager: SceneManager) -> list[str]:
    controls = manager.scene.controls()
    focusable = manager.scene.focusable()
    unreached = {control.key for control in focusable} - reached_by_arrows(focusable)
    found = [f"the arrows cannot reach {key}" for key in sorted(unreached)]
    for control in controls:
        if min(control.rect.size) < theme.SMALLEST_TARGET - 0.01:
            found.append(f"{control.key} is too small to click")
        if control.look is not Look.CARD and not manager.rect.contains(control.rect):
            found.append(f"{control.key} runs off the window")
    for one, other in combinations(controls, 2):
        if one.rect.colliderect(other.rect) and not (one.look is other.look is Look.CARD):
            found.append(f"{one.key} overlaps {other.key}")
    return found


def _notice_faults(manager: SceneManager, drawn: Inspector) -> list[str]:
    """A notice may come at any time, so a short one and a long one are tried on every screen."""
    notices, found = copy(manager.notices), []
    for words in filter(None, (manager.notice, *NOTICES)):
        notices.words = words
        box = Rect([drawn.pixels(length) for length in notices.place(drawn, manager.scene)])
        hidden = [line for line in drawn.lines if line.is_title and box.colliderect(line.ink)]
        found += [f"a notice would cover “{line.words}”" for line in hidden]
    return found


def line_faults(inspector: Inspector) -> list[str]:
    found = [f"“{line.words}” {line.fault}" for line in inspector.lines if line.fault]
    for one, other in combinations(inspector.lines, 2):
        if one.ink.colliderect(other.ink):
            found.append(f"“{one.words}” runs into “{other.words}”")
    return found


def faults(manager: SceneManager, tries_notices: bool = True) -> list[str]:
    """Draws the screen, and says what is wrong with it."""
    inspector = Inspector(manager.canvas.surface)
    inspector.shown = []
    manager.scene.draw(inspector)
    found = line_faults(inspector) + _control_faults(manager)
    return found + (_notice_faults(manager, inspector) if tries_notices else [])
