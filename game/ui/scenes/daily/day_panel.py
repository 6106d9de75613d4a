"""Beside the calendar: how the chosen day stands, and who is at the table."""

from datetime import date

from pygame import FRect

from game.match.daily import deals
from game.records.portraits import portrait_of
from game.storage.daily import Day
from game.storage.database import Summary
from game.text.daily_words import against_par, long_date
from game.text.phrases import signed
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.portraits import draw_portrait

INVITATION = (
    "Eight hands, the same for everyone. One try, no hints, no undo. Par is the Expert’s score."
)
MISSED = (
    "You can still play these eight hands. They will be marked late, and add nothing to a streak."
)
DELETED = "Its game was deleted. You can start it again, but it will add nothing to a streak."
TIMINGS = {"on_time": "", "late": "Played late.", "again": "Started twice."}
FACE = 64


def draw_day(
    canvas: Canvas, area: FRect, day: date, today: date, entry: Day | None, game: Summary | None
) -> None:
    canvas.box(area, theme.WELL, theme.RADIUS, theme.LINE)
    when, heading, words, table = rows(inset(area, 16, 12), [28, 38, FILL, FACE + 52], 2)
    canvas.text(long_date(day, today), when.center, theme.LABEL, theme.MUTED, "center", when.w + 24)
    title, story = _standing(day, today, entry, game)
    canvas.text(title, heading.center, theme.HEADING, anchor="center", room=heading.w)
    canvas.paragraph(story, words.topleft, words.w, theme.BODY, centre=True)
    for seat, (bot, place) in enumerate(zip(deals.BOTS, columns(table, 3, 0), strict=True), 1):
        x, role = place.centerx, "Partner" if seat == 2 else "Opponent"
        canvas.mark_block(place)
        draw_portrait(canvas, portrait_of(bot), "calm", (x, place.y + FACE / 2), FACE)
        canvas.text(bot.name, (x, place.y + FACE + 16), theme.LABEL, anchor="center")
        canvas.text(role, (x, place.y + FACE + 39), theme.CAPTION, theme.MUTED, "center")


def _standing(day: date, today: date, entry: Day | None, game: Summary | None) -> tuple[str, str]:
    if entry and entry.points is not None:
        scored, timing = f"Your side finished at {signed(entry.points)}", TIMINGS[entry.timing]
        if entry.par is None:
            return "Finished", f"{scored}. {timing}".strip()
        story = f"{scored}, and the Expert in your seat at {signed(entry.par)}. {timing}"
        return against_par(entry.points - entry.par), story.strip()
    if game:
        title = "Finished" if game.finished else "Under way"
        return title, f"Your side stands at {signed(deals.net(game.score))}. Every move is saved."
    if entry:
        return "Not finished", DELETED
    return ("Today’s deals", INVITATION) if day == today else ("A missed day", MISSED)
