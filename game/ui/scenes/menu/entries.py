"""The menu's large buttons: a drawing, a name, and a line on what lies behind it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.scenes.menu.icons import icon
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import RADIUS

HEIGHT, TILE_HEIGHT = 68, 108
MEDAL, ICON, FACE = 48, 28, 52
INDENT, END = 72, 12  # the room to the left and right of the words


class MenuEntry(NamedTuple):
    key: str
    icon: str
    label: str
    note: str
    action: Callable[[], object]
    faces: tuple[str, ...] = ()  # portraits, at its right end


class Inks(NamedTuple):
    fill: Colour
    edge: Colour
    label: Colour
    note: Colour


def entry_controls(entries: Sequence[MenuEntry], places: Sequence[FRect]) -> list[Control]:
    return [
        Control(entry.key, place, entry.label, entry.action, Look.ROW, entry.note)
        for entry, place in zip(entries, places, strict=True)
    ]


def room_for_words(width: float, faces: int = 0) -> float:
    return width - INDENT - END - faces * FACE


def draw_entries(
    canvas: Canvas, scene: Scene, entries: Sequence[MenuEntry], places: Sequence[FRect]
) -> None:
    """One in a tall place is a tile, with its name under its drawing and no note."""
    focused = scene.focused() if scene.is_on_top else None
    for entry, place in zip(entries, places, strict=True):
        is_focused = focused is not None and focused.key == entry.key
        inks = _inks(is_focused, scene.is_on_top and place.collidepoint(scene.host.pointer))
        canvas.panel(place, inks.fill, RADIUS, inks.edge)
        if is_focused:
            canvas.box(place.inflate(8, 8), None, RADIUS + 4, theme.GOLD, 2)
        (_draw_tile if place.h >= TILE_HEIGHT else _draw_row)(canvas, entry, place, inks)


def _inks(is_focused: bool, is_hovered: bool) -> Inks:
    if is_focused:
        fill = theme.GOLD_HOVER if is_hovered else theme.GOLD
        return Inks(fill, theme.GOLD, theme.INK, theme.INK_SOFT)
    if is_hovered:
        return Inks((255, 255, 255), theme.GOLD, theme.INK, theme.INK_SOFT)
    return Inks(theme.IVORY, theme.BRASS, theme.INK, theme.INK_SOFT)


def _draw_medal(canvas: Canvas, name: str, centre: Point) -> None:
    canvas.disc(centre, MEDAL, theme.BINDING, theme.BRASS)
    canvas.stamp(icon(name, canvas.pixels(ICON), theme.GOLD), centre)


def _draw_row(canvas: Canvas, entry: MenuEntry, place: FRect, inks: Inks) -> None:
    x, y, room = place.x + INDENT, place.centery, room_for_words(place.w, len(entry.faces))
    _draw_medal(canvas, entry.icon, (place.x + INDENT / 2, y))
    upper, lower = y - theme.SMALL.line / 2 - 1, y + theme.HEADING.line / 2 - 2
    canvas.text(entry.label, (x, upper), theme.HEADING, inks.label, room=room)
    canvas.text(entry.note, (x, lower), theme.SMALL, inks.note, room=room)
    for number, face in enumerate(reversed(entry.faces)):
        draw_portrait(canvas, face, "calm", (place.right - 8 - FACE * (number + 0.5), y), FACE - 2)


def _draw_tile(canvas: Canvas, entry: MenuEntry, place: FRect, inks: Inks) -> None:
    lines, step = text.wrap(entry.label, theme.LABEL, place.w - 10), theme.LABEL.size + 1
    _draw_medal(canvas, entry.icon, (place.centerx, place.y + 9 + MEDAL / 2))
    y = (place.y + 9 + MEDAL + place.bottom - 4 - step * (len(lines) - 1)) / 2
    for number, line in enumerate(lines):
        canvas.text(line, (place.centerx, y + number * step), theme.LABEL, inks.label, "center")
