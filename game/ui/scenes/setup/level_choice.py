"""Choosing how well the bots play: a row of levels for partners, and one for opponents."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.ai.levels import LEVELS
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.widgets import draw_heading

MANNERS = {
    "beginner": "Bids on three trumps, and seldom goes alone.",
    "casual": "Bids timidly, and loses count of trump.",
    "steady": "Counts the cards, and plays by the book.",
    "expert": "Reads every bid and card, and thinks ahead.",
}
UNUSED = {
    "partner": "Nobody here has a bot for a partner.",
    "opponent": "Every seat is a person’s, or their partner’s.",
}
GAP = 6


class LevelRow(NamedTuple):
    role: str  # partner or opponent
    rect: FRect
    bots: int  # how many have this role
    level: str
    choose: Callable[[str], object]

    def controls(self) -> list[Control]:
        labels = {level: level.capitalize() for level in LEVELS}
        # Equal buttons would be too narrow for the longest name.
        widths = [text.width(label, theme.LABEL) for label in labels.values()]
        padding = (self.rect.w + GAP - sum(widths)) / len(widths) - GAP
        buttons = choices(self.role, self.rect, labels, self.level, self.choose)
        x, placed = self.rect.x, []
        for button, width in zip(buttons, widths, strict=True):
            placed.append(replace(button, rect=FRect(x, self.rect.y, width + padding, self.rect.h)))
            x += width + padding + GAP
        if self.bots:
            return placed
        return [replace(button, enabled=False, refusal=UNUSED[self.role]) for button in placed]

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        draw_heading(canvas, self.role + "s" * (self.bots > 1), rect)
        line = MANNERS[self.level] if self.bots else UNUSED[self.role]
        ink = theme.IVORY if self.bots else theme.FADED
        canvas.text(line, (rect.centerx, rect.bottom + 16), theme.SMALL, ink, "center", rect.w)
