"""A month of someone's days. Days in a row are joined by a gold ribbon."""

import calendar as months
from datetime import date, timedelta

from pygame import FRect

from game.match.daily.days import Calendar
from game.storage.daily import Day
from game.text.phrases import signed
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.theme import Colour

HEAD, GAP = 26, 5
WEEKDAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
RIBBON = (196, 150, 52)
MARKS = {"on_time": "", "late": "late", "again": "again"}


def month_title(month: date) -> str:
    return f"{months.month_name[month.month]} {month.year}"


def day_places(area: FRect, month: date, gap: float = GAP) -> dict[date, FRect]:
    weeks = months.Calendar(months.SUNDAY).monthdayscalendar(month.year, month.month)
    lines = rows(rows(area, [HEAD, FILL], 0)[1], len(weeks), gap)
    return {
        month.replace(day=number): place
        for week, line in zip(weeks, lines, strict=True)
        for number, place in zip(week, columns(line, 7, gap), strict=True)
        if number
    }


def draw_month(
    canvas: Canvas, area: FRect, month: date, calendar: Calendar, today: date, chosen: date
) -> None:
    """A tile for each day, with its result against par."""
    places = day_places(area, month)
    canvas.keep_together(area)
    _draw_weekdays(canvas, area, WEEKDAYS, GAP)
    _draw_ribbon(canvas, places, calendar, 18)
    for day, place in places.items():
        entry = calendar.entry(day)
        fill, ink = _colours(calendar, day, today)
        canvas.box(place, fill, 10, theme.LINE)
        if day == chosen:
            canvas.box(place.inflate(4, 4), None, 12, theme.IVORY, 2.5)
        top = place.y + theme.grown(14, 15)
        canvas.text(str(day.day), (place.x + 8, top), theme.CAPTION, ink)
        if entry and (mark := MARKS[entry.timing]):
            canvas.text(mark, (place.right - 6, top), theme.CAPTION, ink, "midright")
        if words := _standing(entry) or ("Today" if day == today else ""):
            style = theme.SUBHEADING if entry and entry.points is not None else theme.CAPTION
            at = (place.centerx, (top + 6 + place.bottom) / 2)
            canvas.text(words, at, style, ink, "center")


def draw_small_month(
    canvas: Canvas, area: FRect, calendar: Calendar, day: date, today: date
) -> None:
    """A disc for each day that counts, and a square for any other that was played."""
    places = day_places(area, day, 0)
    canvas.keep_together(area)
    _draw_weekdays(canvas, area, tuple(name[0] for name in WEEKDAYS), 0)
    size = min(36, places[day].h - 3)
    _draw_ribbon(canvas, places, calendar, 12)
    for each, place in places.items():
        entry, (fill, ink) = calendar.entry(each), _colours(calendar, each, today)
        if entry and entry.points is not None:
            radius = size / 2 if calendar.counts(each) else 4
            edge = theme.IVORY if each == day else None
            canvas.box(centred(place.center, size + 2, size), fill, radius, edge, 2)
        canvas.text(str(each.day), place.center, theme.CAPTION, ink, "center")


def _standing(entry: Day | None) -> str:
    if entry is None:
        return ""
    if entry.points is None:
        return "Begun"
    if entry.par is None:
        return "Done"
    return "Par" if entry.points == entry.par else signed(entry.points - entry.par)


def _colours(calendar: Calendar, day: date, today: date) -> tuple[Colour, Colour]:
    entry = calendar.entry(day)
    if calendar.counts(day):
        return theme.GOLD, theme.INK
    if entry and entry.points is not None:
        return theme.MUTED, theme.INK
    if day > today and entry is None:
        return theme.WELL, theme.FADED
    return theme.BUTTON, theme.IVORY


def _draw_weekdays(canvas: Canvas, area: FRect, names: tuple[str, ...], gap: float) -> None:
    for name, place in zip(names, columns(area.move_to(h=HEAD - 2), 7, gap), strict=True):
        canvas.text(name, place.center, theme.CAPTION, theme.MUTED, "center")


def _draw_ribbon(
    canvas: Canvas, places: dict[date, FRect], calendar: Calendar, height: float
) -> None:
    for day, place in places.items():
        after = places.get(day + timedelta(1)) if day < date.max else None
        if after and after.y == place.y and all(map(calendar.counts, (day, day + timedelta(1)))):
            canvas.bar(
                FRect(place.centerx, place.centery - height / 2, after.x - place.x, height), RIBBON
            )
