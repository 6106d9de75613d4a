"""Choosing how well the bots play: a row of levels for partners, and one for opponents."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.ai.levels import LEVELS
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices, label_columns
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.widgets import draw_heading

DESCRIPTIONS = {
    "beginner": "Bids on three trumps, and seldom goes alone.",
    "casual": "Bids timidly, and loses count of trump.",
    "steady": "Counts the cards, and plays by the book.",
    "expert": "Reads every bid and card, and thinks ahead.",
}
UNUSED = {
    "partner": "Nobody here has a bot for a partner.",
    "opponent": "Every seat is a person’s, or their partner’s.",
}


class LevelRow(NamedTuple):
    role: str  # partner or opponent
    rect: FRect
    bots: int  # how many have this role
    level: str
    choose: Callable[[str], object]

    def controls(self) -> list[Control]:
        labels = {level: level.capitalize() for level in LEVELS}
        buttons = choices(self.role, self.rect, labels, self.level, self.choose)
        places = label_columns(self.rect, list(labels.values()))
        placed = [replace(b, rect=place) for b, place in zip(buttons, places, strict=True)]
        if self.bots:
            return placed
        return [replace(button, enabled=False, refusal=UNUSED[self.role]) for button in placed]

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        draw_heading(canvas, self.role + "s" * (self.bots > 1), rect)
        line = DESCRIPTIONS[self.level] if self.bots else UNUSED[self.role]
        ink = theme.IVORY if self.bots else theme.FADED
        canvas.text(line, (rect.centerx, rect.bottom + 16), theme.SMALL, ink, "center", rect.w)
