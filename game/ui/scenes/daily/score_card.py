"""The day's score card: your points and par, hand by hand."""

from collections.abc import Sequence

from pygame import FRect

from game.match.daily.deals import HANDS
from game.text.phrases import signed
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.theme import Colour

HEIGHT = 116
RULE = (206, 196, 170)
BETTER, WORSE = (176, 226, 184), (250, 200, 186)
WAITING = "…"


def _columns(area: FRect) -> list[FRect]:
    """The rows' names, each hand, and the totals."""
    return columns(inset(area, 10, 4), [84, *[FILL] * HANDS, 96], 0)


def hand_places(area: FRect) -> list[FRect]:
    return _columns(area)[1:-1]


def draw_score_card(
    canvas: Canvas, area: FRect, yours: Sequence[int], par: Sequence[int], chosen: int | None = None
) -> None:
    """As on a golf card, a ring marks a hand that beat par, and a square one that fell short."""
    names, *hands, totals = _columns(area)
    if canvas.reflows:
        _draw_list(canvas, [*hands, totals], yours, par)
        return
    canvas.box(area, theme.IVORY, 10)
    if chosen is not None:
        canvas.box(hands[chosen], theme.GOLD_HOVER, 6)
    for row in _cells(inset(area, 10, 4))[:2]:
        canvas.bar(FRect(row.bottomleft, (row.w, 1)), RULE)
    for column in (*hands, totals):
        canvas.bar(FRect(column.x, column.y + 4, 1, column.h - 8), RULE)
    _draw_column(canvas, names, "Hand", "You", "Par")
    for number, column in enumerate(hands):
        if number < len(yours):
            known = par[number] if number < len(par) else None
            _draw_points(canvas, column, str(number + 1), yours[number], known)
        else:
            _draw_column(canvas, column, str(number + 1), "", "")
    total = sum(par[: len(yours)]) if len(par) >= len(yours) else None
    _draw_points(canvas, totals, "Total", sum(yours), total)


def _cells(column: FRect) -> list[FRect]:
    return rows(column, [26, FILL, 38], 0)


def _draw_list(
    canvas: Canvas, places: list[FRect], yours: Sequence[int], par: Sequence[int]
) -> None:
    """Each column names its own figures, since they may not stay side by side."""
    lines = [(f"Hand {n + 1}", points, par[n : n + 1]) for n, points in enumerate(yours)]
    lines.append(("Total", sum(yours), par[: len(yours)] if len(par) >= len(yours) else []))
    for (head, points, pars), place in zip(lines, [*places[: len(yours)], places[-1]], strict=True):
        canvas.box(inset(place, 2), theme.IVORY, 10)
        theirs = signed(sum(pars)) if pars else WAITING
        _draw_column(canvas, place, head, f"You {signed(points)}", f"Par {theirs}")


def _draw_points(canvas: Canvas, column: FRect, head: str, yours: int, par: int | None) -> None:
    if par is not None and yours != par:
        mark = centred(_cells(column)[1].center, 52, 34)
        fill: Colour = BETTER if yours > par else WORSE
        canvas.box(mark, fill, 17 if yours > par else 2, theme.INK_SOFT, 1.5)
    _draw_column(canvas, column, head, signed(yours), WAITING if par is None else signed(par))


def _draw_column(canvas: Canvas, column: FRect, *lines: str) -> None:
    styles = (theme.CAPTION, theme.SUBHEADING, theme.LABEL)
    inks = (theme.INK_SOFT, theme.INK, theme.INK_SOFT)
    for cell, words, style, ink in zip(_cells(column), lines, styles, inks, strict=True):
        if words:
            canvas.text(words, cell.center, style, ink, "center")
