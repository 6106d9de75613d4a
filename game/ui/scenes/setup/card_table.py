"""The players of a new game, seated round a card table as they will be."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ai.cast import CAST
from game.engine.rules import Rules
from game.records.portraits import portraits_of
from game.records.record import Player
from game.storage.setup import Setup
from game.text import character_words
from game.ui.scenes.setup.faces import draw_face
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.widgets import draw_best_hand

WIDTH, FACE, PLATE = 174, 104, 78
OVERLAP = 6  # of the nameplate on the portrait
WOOD, WOOD_EDGE, SHADOW = (104, 66, 38), (150, 104, 62), (0, 0, 0, 70)
BOTTOM, LEFT, TOP, RIGHT = (0, 1), (-1, 0), (0, -1), (1, 0)
PLACES: dict[int, tuple[Point, ...]] = {
    2: (BOTTOM, TOP),
    3: (BOTTOM, (-0.92, -0.7), (0.92, -0.7)),
    4: (BOTTOM, LEFT, TOP, RIGHT),
}


class SeatPlaces(NamedTuple):
    whole: FRect
    face: FRect
    plate: FRect
    name: FRect


def seat_places(table: FRect, rules: Rules, seat: int) -> SeatPlaces:
    if appearance.current.is_double:  # a list, with each face beside its name
        whole = table.move_to(y=table.y + 60 + seat * (FACE + 12), size=(FACE + WIDTH + 10, FACE))
        plate = FRect(whole.right - WIDTH, whole.centery - PLATE / 2, WIDTH, PLATE)
        return SeatPlaces(whole, whole.move_to(w=FACE), plate, _name_place(plate))
    (across, down), height = PLACES[rules.players][seat], FACE + PLATE - OVERLAP
    x, y = across * (table.w - WIDTH) / 2, down * (table.h - height) / 2
    whole = centred((table.centerx + x, table.centery + y), WIDTH, height)
    plate = whole.move_to(h=PLATE).move_to(bottom=whole.bottom)
    face = FRect(whole.centerx - FACE / 2, whole.y, FACE, FACE)
    return SeatPlaces(whole, face, plate, _name_place(plate))


def _name_place(plate: FRect) -> FRect:
    return FRect(plate.x + 6, plate.y + 6, WIDTH - 12, theme.SMALLEST_TARGET)


def draw(canvas: Canvas, table: FRect, setup: Setup, highlighted: Sequence[str]) -> None:
    """Partners face each other, and share a colour."""
    if not canvas.reflows:
        _draw_table(canvas, centred(table.center, table.w - 96, table.h - 136))
    rules, players = setup.rules, setup.players
    for seat, portrait in enumerate(portraits_of(players)):
        place, colour = seat_places(table, rules, seat), theme.SIDES[rules.side(seat)]
        is_highlighted, player, plate = f"seat:{seat}" in highlighted, players[seat], place.plate
        size = FACE * (0.6 if canvas.reflows else 1)
        draw_face(canvas, portrait, place.face.center, size, colour, is_highlighted)
        canvas.box(plate, theme.SHEET, edge=theme.GOLD if is_highlighted else colour, line=2)
        if player.character:
            style = character_words.STYLES[CAST[player.character].style]
            canvas.text(
                player.name, (plate.centerx, plate.y + 18), theme.SUBHEADING, anchor="center"
            )
            canvas.text(style, (plate.centerx, plate.y + 41), theme.SMALL, theme.MUTED, "center")
        caption = text.shorten(_caption(setup, players, seat), theme.CAPTION, WIDTH - 10)
        canvas.text(caption, (plate.centerx, plate.bottom - 15), theme.CAPTION, colour, "center")


def _draw_table(canvas: Canvas, top: FRect) -> None:
    felt, shade = theme.FELTS[appearance.current.felt]
    radius = min(top.size) / 2
    canvas.box(top.move(0, 8).inflate(8, 4), SHADOW, radius + 2)
    canvas.box(top, WOOD, radius, WOOD_EDGE, 2)
    canvas.box(top.inflate(-32, -32), felt, radius - 16, shade, 4)
    canvas.box(top.inflate(-76, -76), None, radius - 38, theme.LINE)
    draw_best_hand(canvas, (top.centerx, top.centery + 96), 104, 84, 9)


def _caption(setup: Setup, players: Sequence[Player], seat: int) -> str:
    player, partner, people = players[seat], setup.rules.partner(seat), setup.people
    typed = " ".join(setup.names_for(seat)[seat].split())
    if not player.character and typed not in ("", player.name):
        return f"Plays as {player.name}"
    if player.level:
        return f"{'Partner' if partner in people else 'Opponent'} · {player.level.capitalize()}"
    if seat in setup.phones:
        return "On a phone"
    if partner is None or len(people) == 1:
        return "Your seat" if len(people) == 1 else "No partner"
    room = WIDTH - 12 - text.width("’s partner", theme.CAPTION)
    return f"{text.shorten(players[partner].name, theme.CAPTION, room)}’s partner"
