"""The rating on its scale, among the four levels of bot. Better is to the right."""

from itertools import pairwise

from pygame import FRect

from game.coach.rating.scale import BOT_PLACES, Rating
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred

TRACK, BAND = 6, 20  # heights
BAND_COLOUR = (250, 204, 90, 110)
SHORTEST = 1.4  # the scale's least length, in multiples of the weakest bot's loss


def height() -> float:
    return 2 * theme.LABEL.line + BAND + 30


def _length(rating: Rating | None, width: float) -> float:
    """In points: enough for the rating's band, unless the bots' names would run together."""
    places = sorted(BOT_PLACES.values())
    nearest = min(worse - better for better, worse in pairwise(places))
    longest = width * nearest / (text.width("Beginner", theme.CAPTION) + 12)
    reach = 1.05 * (rating.loss + rating.margin) if rating else 0
    return max(SHORTEST * places[-1], min(reach, longest))


def draw_scale(canvas: Canvas, room: FRect, rating: Rating | None, name: str) -> None:
    if canvas.reflows:
        room = room.move_to(w=theme.FIGURE_WIDTH - 20)
        canvas.keep_together(room.inflate(20, 8))
    worst = _length(rating, room.w)
    y = room.y + theme.LABEL.line + 14 + BAND / 2
    track = centred((room.centerx, y), room.w, TRACK)

    def x_of(loss: float) -> float:
        return track.right - track.w * min(max(loss / worst, 0), 1)

    def within(x: float, width: float) -> float:
        return min(max(x, room.x + width / 2), room.right - width / 2)

    canvas.box(track, theme.BUTTON_HOVER, TRACK)
    if rating:
        left, right = x_of(rating.loss + rating.margin), x_of(rating.loss - rating.margin)
        canvas.box(FRect(left, y - BAND / 2, right - left, BAND), BAND_COLOUR, 6)
    below = y + BAND / 2 + 4 + theme.CAPTION.line / 2
    for level, loss in BOT_PLACES.items():
        canvas.box(centred((x_of(loss), y), 3, BAND + 4), theme.IVORY, 0)
        x = within(x_of(loss), text.width(level.capitalize(), theme.CAPTION))
        canvas.text(level.capitalize(), (x, below), theme.CAPTION, anchor="center")
        at = (x, below + theme.CAPTION.line - 3)
        canvas.text(f"{loss:.2f}", at, theme.CAPTION, theme.MUTED, "center")
    if not canvas.reflows:  # the short scale has no room for it
        canvas.text("Gives away more", (room.x, below), theme.CAPTION, theme.FADED)
    if rating:
        x, name = x_of(rating.loss), text.shorten(name, theme.LABEL, 200)
        width = text.width(name, theme.LABEL) + 24
        tag = centred(
            (within(x, width), room.y + theme.LABEL.line / 2), width, theme.LABEL.line + 4
        )
        canvas.box(FRect(x - 1.5, tag.centery, 3, y - tag.centery), theme.GOLD, 0)
        canvas.disc((x, y), 16, theme.GOLD, theme.INK)
        canvas.box(tag, theme.GOLD, 8)
        canvas.text(name, tag.center, theme.LABEL, theme.INK, "center")
