"""How controls look."""

from pygame import FRect

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, centred
from game.ui.theme import Colour

RADIUS = 11


def draw_control(canvas: Canvas, control: Control, focused: bool, hovered: bool) -> None:
    if control.look is Look.CARD:
        return
    if focused:
        canvas.box(control.rect.inflate(8, 8), None, RADIUS + 4, theme.GOLD, 2)
    if control.look is Look.FIELD:
        _field(canvas, control, focused)
    elif control.look is Look.SWITCH:
        _switch(canvas, control, hovered)
    else:
        _button(canvas, control, focused, hovered)


def _button(canvas: Canvas, control: Control, focused: bool, hovered: bool) -> None:
    fill: Colour
    if not control.enabled:
        fill, ink, soft = theme.WELL, theme.FADED, theme.FADED
    elif control.on:
        fill, ink, soft = theme.IVORY, theme.INK, theme.INK_SOFT
    elif focused and control.look is Look.BUTTON:
        fill, ink, soft = theme.GOLD_HOVER if hovered else theme.GOLD, theme.INK, theme.INK_SOFT
    else:
        fill, ink, soft = theme.BUTTON_HOVER if hovered else theme.BUTTON, theme.IVORY, theme.MUTED
    rect, room = control.rect, control.rect.w - 12
    canvas.box(rect, fill, RADIUS, theme.LINE)
    x, y = rect.center
    canvas.text(control.label, (x, y - 9 * bool(control.note)), theme.LABEL, ink, "center", room)
    if control.note:
        canvas.text(control.note, (x, y + 11), theme.SMALL, soft, "center", room)


def _switch(canvas: Canvas, control: Control, hovered: bool) -> None:
    rect, on = control.rect, control.on
    ink = theme.IVORY if control.enabled else theme.FADED
    fill = theme.BUTTON_HOVER if hovered else theme.BUTTON
    canvas.box(rect, fill if control.enabled else theme.WELL, RADIUS, theme.LINE)
    x, y, room = rect.x + 16, rect.centery, rect.w - 104
    canvas.text(control.label, (x, y - 9 * bool(control.note)), theme.LABEL, ink, room=room)
    if control.note:
        canvas.text(control.note, (x, y + 11), theme.SMALL, theme.MUTED, room=room)
    track = centred((rect.right - 46, y), 64, 28)
    canvas.box(track, theme.IVORY if on else theme.WELL, 14, theme.LINE)
    side = 1 if on else -1
    canvas.disc((track.centerx + 18 * side, y), 20, theme.FELT_CENTRE if on else theme.FADED)
    word, word_ink = ("On", theme.INK) if on else ("Off", theme.MUTED)
    canvas.text(word, (track.centerx - 11 * side, y), theme.CAPTION, word_ink, "center")


def _field(canvas: Canvas, control: Control, focused: bool) -> None:
    """`on` marks the text as selected; `note` stands in while there is none."""
    rect, typed = control.rect, control.label
    canvas.box(rect, theme.WELL, RADIUS, theme.LINE)
    x, y, room = rect.x + 14, rect.centery, rect.w - 30
    while focused and text.width(typed, theme.LABEL) > room:
        typed = typed[1:]  # the end is where the typing goes
    width = text.width(typed, theme.LABEL)
    if focused and control.on and typed:
        canvas.box(FRect(x - 3, y - 13, width + 6, 26), theme.BUTTON_HOVER, 4)
    elif focused:
        canvas.box(FRect(x + width + 1, y - 11, 2, 22), theme.GOLD, 0)
    ink = theme.IVORY if typed else theme.MUTED
    canvas.text(typed or control.note, (x, y), theme.LABEL, ink, room=room)
