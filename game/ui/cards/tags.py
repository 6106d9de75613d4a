"""Small labels and pointers. On a card, they keep off its rank, its suit and a bower's badge."""

from pygame import FRect

from game.ui.cards.snapshot import TableSnapshot
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose
from game.ui.toolkit.theme import Colour

# From the middle of a large-print card, in heights: to its index, and to the foot of the badge.
INDEX, BADGE_FOOT = -0.19, 0.425


def chip_height() -> float:
    return theme.grown(21, 25)


def draw_chip(canvas: Canvas, words: str, fill: Colour, **place: Point) -> None:
    """A word on a small label, placed by any of its rectangle's points."""
    box = FRect(0, 0, text.width(words, theme.CAPTION) + 16, chip_height()).move_to(**place)
    canvas.box(box, fill, box.h / 2, theme.INK)
    canvas.text(words, box.center, theme.CAPTION, theme.INK, "center")


def draw_tag(canvas: Canvas, pose: Pose, words: str, in_fan: bool = False) -> None:
    """A label across the foot of a card."""
    if appearance.current.large_print:
        down = BADGE_FOOT * pose.height + chip_height() / 2 + 1
        at = pose.nudged(INDEX * pose.height * in_fan, down)
    else:
        at = pose.nudged(-10 - 12 * in_fan, pose.height / 2 - 14 - 12 * in_fan)
    lowest = canvas.rect.bottom - chip_height() / 2
    draw_chip(canvas, words, theme.GOLD, center=(at.x, min(at.y, lowest)))


def draw_trick_tag(
    canvas: Canvas, pose: Pose, words: str, snapshot: TableSnapshot, seat: int
) -> None:
    """In large print the index fills a card's left side, so it keeps off the other cards too."""
    players, half = snapshot.view.rules.players, pose.height / 2
    way_round = (seat - snapshot.bottom) % players / players
    if not appearance.current.large_print:
        draw_tag(canvas, pose, words)
    elif way_round in (0, 0.5):
        down = (14 - half) if way_round else (half - 16)
        draw_chip(canvas, words, theme.GOLD, midleft=pose.nudged(0, down)[:2])
    else:
        draw_chip(canvas, words, theme.GOLD, midbottom=(pose.x, pose.y - half + 1))
