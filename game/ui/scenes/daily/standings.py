"""Your total for the day among the four levels', the best first."""

from collections.abc import Mapping
from math import inf

from pygame import FRect

from game.ai.levels import LEVELS
from game.match.daily.par import PAR_LEVEL
from game.text.daily_words import against_level
from game.text.phrases import signed
from game.ui.scenes.daily.score_card import WAITING
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Size, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas

LEAST_RANGE = 4  # in points, so that a small total gets a small bar


def draw_standings(canvas: Canvas, area: FRect, yours: int, totals: Mapping[str, int]) -> None:
    canvas.box(area, theme.WELL, theme.RADIUS, theme.LINE)
    heading, table = rows(inset(area, 10, 10), [34, FILL], 4)
    canvas.text("With your cards", heading.move(8, 0).midleft, theme.SUBHEADING)
    order: list[str | None] = [None, *reversed(LEVELS)]  # None is you
    order.sort(key=lambda level: -(totals.get(level, -inf) if level else yours))
    low = min(0, yours, *totals.values())
    span = max(LEAST_RANGE, max(0, yours, *totals.values()) - low)
    for level, row in zip(order, rows(table, len(order), 2), strict=True):
        sizes: list[Size] = [theme.grown(104, 124), 46, FILL, theme.grown(100, 126)]
        name, figure, track, verdict = columns(inset(row, 8), sizes)
        total, ink = totals.get(level) if level else yours, theme.IVORY if level else theme.GOLD
        if level is None:
            canvas.box(row, theme.BUTTON, 10)
        label = (level or "you").capitalize() + " (par)" * (level == PAR_LEVEL)
        canvas.text(label, name.midleft, theme.LABEL, ink)
        points = WAITING if total is None else signed(total)
        canvas.text(points, figure.midright, theme.SUBHEADING, ink, "midright")
        if total is None:
            continue
        if not canvas.reflows:  # where the bars would not line up
            zero, end = (track.x + track.w * (each - low) / span for each in (0, total))
            if total:
                bar = FRect(min(zero, end), row.centery - 8, abs(end - zero), 16)
                canvas.box(bar, theme.FADED if level else theme.GOLD, 3)
            canvas.bar(FRect(zero - 1, row.centery - 13, 2, 26), theme.MUTED)
        if level:
            words = against_level(yours - total)
            canvas.text(words, verdict.midright, theme.SMALL, theme.MUTED, "midright")
