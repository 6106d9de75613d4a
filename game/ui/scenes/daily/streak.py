"""The streak, as a flame with the number of days beside it."""

from datetime import date
from functools import lru_cache

from pygame import FRect, Surface

from game.match.daily.days import Calendar
from game.text.phrases import counted
from game.ui.toolkit import theme
from game.ui.toolkit.paint import svg
from game.ui.toolkit.paint.canvas import Canvas

GRID = 24
# From the outside in: each shape, its colour when lit, and when there is no streak.
FLAME = (
    (
        "M12.6 1C13.4 5.6 20 8.6 20 15a8 8 0 0 1-16 0c0-2.8 1.3-4.9 2.9-6.4"
        "c.2 1.5.8 2.4 1.7 2.9C8.2 7.2 9.6 3.4 12.6 1z",
        "#ee7f36",
        "#5a5048",
    ),
    (
        "M12.4 7.8c.6 3 5 4.5 5 8.7a5.4 5.4 0 0 1-10.8 0c0-1.2.3-2.2.9-3"
        "c.5.9 1.3 1.4 2.3 1.5c-.3-2.8.5-5.3 2.6-7.2z",
        "#facc5a",
        "#7a6e62",
    ),
    # A spade at its heart.
    (
        "M12 14.2c1 1.5 2.8 2.4 2.8 3.9a1.4 1.4 0 0 1-2.5.8l.6 1.7h-1.8"
        "l.6-1.7a1.4 1.4 0 0 1-2.5-.8c0-1.5 1.8-2.4 2.8-3.9z",
        "#1c1f24",
        "#1c1f24",
    ),
)


@lru_cache(4)
def _flame(pixels: int, is_lit: bool) -> Surface:
    paths = "".join(f'<path d="{d}" fill="{lit if is_lit else out}"/>' for d, lit, out in FLAME)
    return svg.picture((pixels, pixels), f'<g transform="scale({pixels / GRID})">{paths}</g>')


def draw_flame(canvas: Canvas, centre: tuple[float, float], size: float, streak: int) -> None:
    canvas.stamp(_flame(canvas.pixels(size), streak > 0), centre)


def in_a_row(streak: int) -> str:
    return f"{counted(streak, 'day')} in a row" if streak else "No streak yet"


def draw_streak(canvas: Canvas, area: FRect, calendar: Calendar, today: date) -> None:
    streak, played = calendar.streak(today), calendar.finished
    canvas.box(area, theme.WELL, theme.RADIUS, theme.LINE)
    draw_flame(canvas, (area.x + 50, area.centery), 84, streak)
    x, room = area.x + 98, area.w - 106
    canvas.text(in_a_row(streak), (x, area.centery - 28), theme.HEADING, theme.GOLD, room=room)
    at_par = sum(d.par is not None and d.points is not None and d.points >= d.par for d in played)
    lines = (
        f"Longest: {counted(calendar.longest_streak(), 'day')}",
        f"Made par: {at_par} of {len(played)}",
    )
    if not played:
        lines = ("Finish today’s deals", "to begin one.")
    for number, line in enumerate(lines):
        canvas.text(line, (x, area.centery + 4 + 25 * number), theme.SMALL, theme.MUTED, room=room)
