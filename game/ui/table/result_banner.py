"""Drawing a hand's result."""

import math

from pygame import FRect

from game.engine.cards import SUITS
from game.engine.outcomes import DEFENDED, Outcome, seats_pleased
from game.engine.view import View
from game.text.player_names import PlayerNames
from game.text.result_words import Result, Tone, result_of
from game.ui.cards.card_layer import face_of
from game.ui.table.notes import write
from game.ui.table.result_show import ARRIVAL, Entrance, show_for
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.confetti import draw_confetti, draw_stars
from game.ui.toolkit.easing import ease, spring
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose, centred
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.ribbon import SLATE, draw_ribbon
from game.ui.toolkit.theme import Colour

BAND, MEDALLION, BUTTONS = 54, 68, 72
FANNED_CARD, FAN_RISE = 104, 74
SKIP = "Click to skip"


def draw_result(
    canvas: Canvas,
    place: FRect,
    table: View,
    names: PlayerNames,
    countdown: float | None,
    age: float,
) -> None:
    """`age` is the seconds since it appeared, and infinite once the table waits."""
    result = result_of(table, names)
    show, is_waiting = show_for(result.outcome, result.tone), age == math.inf
    age = math.inf if appearance.current.reduced_motion else age
    banner, colour = place.move(show.offset(age)), _colour(table, result)
    band = FRect(banner.x + 26, banner.y + 8, banner.w - 52, BAND)
    is_celebrated = show.entrance is Entrance.CELEBRATE
    if show.entrance is Entrance.LEAP:
        reach = (banner.w / 2 + 36, 112)
        draw_stars(canvas, (banner.centerx, banner.y + 50), reach, spring(age / 0.6))
    if is_celebrated:
        _draw_fan(canvas, banner, table, age)
    canvas.panel(banner, theme.SHEET, 20, colour, 2)
    _draw_headline(canvas, band, table, names, result)
    parts = [(result.story, theme.BODY, theme.IVORY), (result.points, theme.LABEL, theme.IVORY)]
    words = FRect(banner.x + 16, band.bottom + 6, banner.w - 32, banner.h - BAND - BUTTONS - 12)
    write(canvas, parts, words, "center")
    if is_waiting and countdown:
        canvas.bar(centred((banner.centerx, banner.bottom - 9), 220 * countdown, 3), theme.MUTED)
    if is_celebrated and not is_waiting:
        canvas.text(SKIP, (banner.centerx, banner.bottom - 43), theme.SMALL, theme.FADED, "center")
        if age > ARRIVAL:  # not while the banner moves, which would repaint most of the window
            draw_confetti(canvas, place.midtop, (470, 240), age - ARRIVAL, show.seconds - ARRIVAL)


def _colour(table: View, result: Result) -> Colour:
    if result.tone is not Tone.EVEN:
        return theme.GOLD if result.tone is Tone.GLAD else SLATE
    sides = {table.rules.side(seat) for seat in seats_pleased(table)}
    return theme.SIDES[sides.pop()] if len(sides) == 1 else theme.PAPER


def _draw_headline(
    canvas: Canvas, band: FRect, table: View, names: PlayerNames, result: Result
) -> None:
    is_small = result.outcome in (Outcome.MADE, Outcome.THROWN_IN)
    tails = "" if is_small else "drooping" if result.tone is Tone.SORRY else "raised"
    draw_ribbon(canvas, band, result.headline, _colour(table, result), band.w - 80, tails)
    if table.maker is None:
        return
    faces, pleased = names.portraits, seats_pleased(table)
    seats, ends = _seats_named(table, result), (band.midleft, band.midright)
    for seat, end in zip(seats, ends, strict=False):
        draw_portrait(
            canvas, faces[seat], "pleased" if seat in pleased else "dismayed", end, MEDALLION
        )
    if len(seats) == 1:
        _draw_trump(canvas, ends[1], table)


def _seats_named(table: View, result: Result) -> list[int]:
    """Those whom the headline is about."""
    assert table.maker is not None
    if result.outcome in DEFENDED and result.tone is Tone.GLAD:
        return [seat for seat in seats_pleased(table) if not table.sits_out(seat)]
    partner = table.rules.partner(table.maker)
    return [table.maker] if partner is None or table.alone else [table.maker, partner]


def _draw_trump(canvas: Canvas, centre: Point, table: View) -> None:
    canvas.disc(centre, MEDALLION, theme.BRASS, theme.TRIM)
    canvas.disc(centre, MEDALLION - 8, theme.IVORY, theme.TRIM)
    if table.trump in SUITS:
        canvas.pip(table.trump, centre, 38)
    else:
        canvas.text("NT", centre, theme.HEADING, theme.INK, "center")


def _draw_fan(canvas: Canvas, banner: FRect, table: View, age: float) -> None:
    """The loner's five cards rise from behind the banner, one after another."""
    cards = [card for seat, card in table.plays if seat == table.maker]
    for number, card in enumerate(cards):
        risen = ease((age - ARRIVAL / 2 - 0.1 * number) / 0.35)
        pivot = Pose(banner.centerx, banner.y + 380, FANNED_CARD, (number - 2) * 8)
        reach = 380 - FANNED_CARD / 2 - 8 + (FAN_RISE + 8) * risen
        canvas.card(face_of(card, table.trump), pivot.nudged(0, -reach))
