"""The menu's large buttons: a drawing, a name, and a line on what lies behind it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.scenes.menu.icons import icon
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import RADIUS

HEIGHT = 69
ICON = 36
INDENT, END = 70, 12  # the room to the left and right of the words


class Entry(NamedTuple):
    key: str
    icon: str
    label: str
    note: str
    action: Callable[[], object]


def entry_controls(entries: Sequence[Entry], places: Sequence[FRect]) -> list[Control]:
    return [
        Control(entry.key, place, entry.label, entry.action, Look.ROW, entry.note)
        for entry, place in zip(entries, places, strict=True)
    ]


def draw_entries(
    canvas: Canvas, scene: Scene, entries: Sequence[Entry], places: Sequence[FRect]
) -> None:
    focused = scene.focused() if scene.is_on_top else None
    for entry, place in zip(entries, places, strict=True):
        is_hovered = scene.is_on_top and place.collidepoint(scene.host.pointer)
        _draw(canvas, entry, place, focused is not None and focused.key == entry.key, is_hovered)


def _draw(canvas: Canvas, entry: Entry, place: FRect, is_focused: bool, is_hovered: bool) -> None:
    if is_focused:
        fill = theme.GOLD_HOVER if is_hovered else theme.GOLD
        ink, soft, accent = theme.INK, theme.INK_SOFT, theme.INK
        canvas.box(place.inflate(8, 8), None, RADIUS + 4, theme.GOLD, 2)
    else:
        fill = theme.BUTTON_HOVER if is_hovered else theme.BUTTON
        ink, soft, accent = theme.IVORY, theme.MUTED, theme.GOLD
    canvas.box(place, fill, RADIUS, theme.LINE)
    x, y, room = place.x + INDENT, place.centery, place.w - INDENT - END
    canvas.stamp(icon(entry.icon, canvas.pixels(ICON), accent), (place.x + INDENT / 2 + 1, y))
    canvas.text(entry.label, (x, y - theme.SMALL.line / 2 - 1), theme.HEADING, ink, room=room)
    canvas.text(entry.note, (x, y + theme.HEADING.line / 2 - 2), theme.SMALL, soft, room=room)
