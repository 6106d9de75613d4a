"""Finds the place where a notice hides least."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Shown

PADDING = (16, 8)
WIDTHS = (640, 380, 900, 250)  # of its words
EDGE, STEP = 10, 14
# What it costs to hide a square unit of each.
COSTS = {"title": 500, "words": 8, "control": 3, "card": 3, "tray": 8}


def clear_place(words: str, window: FRect, shown: Sequence[Shown]) -> FRect:
    """It keeps to the middle of the top or the bottom edge where it can."""
    rects = [thing.rect for thing in shown]

    def cost(place: FRect) -> float:
        parts = ((place.clip(rects[n]), shown[n].kind) for n in place.collidelistall(rects))
        hidden = sum(part.w * part.h * COSTS[kind] for part, kind in parts)
        from_an_edge = min(place.top, window.bottom - place.bottom + STEP)
        return hidden + 40 * from_an_edge + 3 * abs(place.centerx - window.centerx) + 10 * place.h

    whole = text.width(words, theme.LABEL) + 1
    inner, places = window.inflate(-2 * EDGE, -2 * EDGE), []
    for room in dict.fromkeys(min(width, whole, inner.w - 2 * PADDING[0]) for width in WIDTHS):
        height = text.paragraph_height(words, theme.LABEL, room) + 2 * PADDING[1]
        box = FRect(0, 0, room + 2 * PADDING[0], height)
        lowest = max(inner.y, inner.bottom - height)
        for y in (*range(int(inner.y), int(lowest), STEP), lowest):
            sides = (inner.centerx - box.w / 2, inner.x, inner.right - box.w)
            places += [box.move(x, y) for x in sides]
    return min(places, key=cost)


def hides_a_title(place: FRect, shown: Sequence[Shown]) -> bool:
    return any(kind == "title" and rect.colliderect(place) for rect, kind in shown)
