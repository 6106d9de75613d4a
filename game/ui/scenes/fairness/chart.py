"""Draws each seat's counts as dots on the ranges that chance predicts."""

from collections.abc import Sequence

from pygame import FRect

from game.stats.dealt import GROUPS
from game.stats.fairness import GroupTotal, SeatTotals
from game.ui.toolkit import theme
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred

HEADINGS = {"bowers": "Bowers", "aces": "Aces", "trump": "Trump, as turned up"}
TALLEST_ROW = 80
BAND = 0.6  # of a track's length
BAND_COLOUR = (74, 150, 112)


def draw_chart(
    canvas: Canvas, rect: FRect, rows: Sequence[SeatTotals], names: Sequence[tuple[str, str]]
) -> None:
    """`names` has each row's title, and a line to go under it."""
    name_width = theme.grown(138, 148)
    head = theme.SUBHEADING.line + 4
    height = min(TALLEST_ROW, (rect.h - head) / len(rows))
    cells = columns(FRect(rect.x + name_width, rect.y, rect.w - name_width, head), len(GROUPS), 8)
    widest = max(text.width(f"{s.dealt:,}", theme.SUBHEADING) for row in rows for s in row.totals)
    number_room = max(widest, text.width("high", theme.CAPTION)) + 16
    for group, cell in zip(GROUPS, cells, strict=True):
        last = cell.right - 6 - text.width(HEADINGS[group], theme.SUBHEADING) / 2
        at = (min(cell.centerx + number_room / 2 - 6, last), cell.centery - 2)
        if not canvas.reflows:  # at double size, each total has its own heading
            canvas.text(HEADINGS[group], at, theme.SUBHEADING, anchor="center")
    for number, (row, (name, note)) in enumerate(zip(rows, names, strict=True)):
        line = FRect(rect.x, rect.y + head + number * height, rect.w, height)
        if number % 2 == 0 or canvas.reflows:
            canvas.box(line, theme.STRIPE, 8)
        x, room, rise = line.x + 10, name_width - 10, theme.SMALL.size * 0.68
        canvas.text(name, (x, line.centery - rise), theme.LABEL, room=room)
        canvas.text(note, (x, line.centery + rise), theme.SMALL, theme.MUTED, room=room)
        for group, total, cell in zip(GROUPS, row.totals, cells, strict=True):
            whole = cell.move_to(y=line.y + 2, h=line.h - 4)
            canvas.mark_block(whole, HEADINGS[group])
            canvas.keep_together(whole.move_to(y=whole.y + 2, h=whole.h - 2))
            place = FRect(cell.x, line.centery - rise, cell.w, 2 * rise)
            _draw_total(canvas, place, total, number_room)


def _draw_total(canvas: Canvas, place: FRect, total: GroupTotal, number_room: float) -> None:
    """The count and its track lie along the top of `place`, and small words along its foot."""
    ink = theme.IVORY if total.is_usual else theme.GOLD
    right = place.x + number_room - 10
    canvas.text(f"{total.dealt:,}", (right, place.top), theme.SUBHEADING, ink, "midright")
    if not total.is_usual:
        word = "high" if total.dealt > total.high else "low"
        canvas.text(word, (right, place.bottom + 2), theme.CAPTION, ink, "midright")
    track = FRect(place.x + number_room, place.top - 1, place.w - number_room - 12, 2)
    band = centred(track.center, track.w * BAND, 12)

    def x_of(count: float) -> float:
        x = band.x + band.w * (count - total.low) / max(1, total.high - total.low)
        return min(max(x, track.left + 6), track.right - 6)

    canvas.box(track, theme.FADED, 1)
    canvas.box(band, BAND_COLOUR, 3)
    canvas.box(centred((x_of(total.mean), track.centery), 2, 22), theme.IVORY, 0)
    canvas.disc((x_of(total.dealt), track.centery), 17, ink, theme.INK)
    _draw_figures(canvas, track.move_to(centery=place.bottom + 2), total, x_of(total.mean))


def _draw_figures(canvas: Canvas, track: FRect, total: GroupTotal, mean_x: float) -> None:
    """The band's two ends, and the mean between them if there is room."""
    mean = f"{total.mean:.1f}" if total.mean < 100 else f"{total.mean:,.0f}"
    low, high = f"{total.low:,}", f"{total.high:,}"
    reach, apart = track.w * BAND / 2, text.width(f"{mean}{high}", theme.SMALL) / 2 + 7
    left, right = track.centerx - reach, track.centerx + reach
    if 2 * apart + text.width(high, theme.SMALL) <= track.w + 12:
        left, right = min(left, mean_x - apart), max(right, mean_x + apart)
        canvas.text(mean, (mean_x, track.centery), theme.SMALL, anchor="center")
    for figure, x in ((low, left), (high, right)):
        canvas.text(figure, (x, track.centery), theme.SMALL, theme.MUTED, "center")
