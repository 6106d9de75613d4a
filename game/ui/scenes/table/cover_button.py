"""The button that lifts hot-seat's cover."""

from collections.abc import Callable

from pygame import FRect

from game.engine.public_state import Phase
from game.ui.table.table import Table
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait

KEY = "reveal"
SLIP = 24  # how far a second click may land from the first


def cover_button(table: Table, last_click: Point | None, lift: Callable[[], None]) -> Control:
    """No card or button of the table lies in its place. A dialog's may have, and a click anywhere
    clears a trick, so it changes sides if the click that brought the cover was there."""
    view, (usual, other) = table.view, table.layout.cover_buttons
    assert view.turn is not None
    face = table.names.portraits[view.turn]

    def draw_face(canvas: Canvas, room: FRect) -> None:
        draw_portrait(canvas, face, "calm", room.center, room.h)

    is_taken = last_click and usual.inflate(2 * SLIP, 2 * SLIP).collidepoint(last_click)
    place = other if is_taken else usual
    label = "Name trump" if view.phase is Phase.NAME else "Show my cards"
    return Control(KEY, place, label, lift, picture=draw_face)
