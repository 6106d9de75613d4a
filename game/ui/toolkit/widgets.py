"""How controls look.

A label and a note need `theme.grown(48, 58)` of height. Where a control is taller than that, or
has no note, words that are too long for one line run on to the next.
"""

import math

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.controls import PADDING, Control, Look
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose, centred
from game.ui.toolkit.paint.cards import BEST_HAND, Face
from game.ui.toolkit.paint.system_fonts import is_right_to_left
from game.ui.toolkit.theme import Colour, Type

RADIUS = 11
PICTURE_WIDTH, PICTURE_HEIGHT = 96, 130  # of a button with a picture, where room is short
LINE_SPACING = 1.16  # closer than a paragraph's


def draw_control(canvas: Canvas, control: Control, focused: bool, hovered: bool) -> None:
    if control.look is Look.CARD or canvas.reflows:
        return
    if control.picture:  # which may draw anything
        _draw(canvas, control, focused, hovered)
    else:
        canvas.reuse(_draw, control, focused, hovered)


def _draw(canvas: Canvas, control: Control, focused: bool, hovered: bool) -> None:
    if control.look is Look.ROW:  # rows touch, so the ring stays inside
        if focused:
            canvas.box(control.rect, None, RADIUS, theme.GOLD, 3)
        return
    if control.look is Look.FIELD:
        _field(canvas, control, focused)
    elif control.look is Look.SWITCH:
        _switch(canvas, control, hovered)
    else:
        _button(canvas, control, focused, hovered)
    if focused:
        canvas.box(control.rect.inflate(8, 8), None, RADIUS + 4, theme.GOLD, 2)


def width_for(control: Control) -> float:
    """The least width in which none of its words wrap."""
    words = max(text.width(control.label, theme.LABEL), text.width(control.note, theme.SMALL))
    if control.look is Look.FIELD:
        return control.rect.w
    if control.picture:
        words = max(words, min(control.rect.w, PICTURE_WIDTH))
    return words + _beside_words(control) + 0.1


def height_for(control: Control, width: float) -> float:
    """The least height that shows all of its words at that width."""
    if control.picture:
        return min(control.rect.h, PICTURE_HEIGHT)
    if control.look is Look.FIELD:
        return theme.LABEL.line + 10
    lines = _lines(control.label, control.note, width - _beside_words(control), math.inf)
    return max(_height(lines) + 7, 34 if control.look is Look.SWITCH else 26)


def _beside_words(control: Control) -> float:
    return theme.grown(104, 112) if control.look is Look.SWITCH else 2 * PADDING


def draw_heading(canvas: Canvas, words: str, over: FRect) -> None:
    """What a row of choices is about."""
    canvas.mark_block(over.move_to(y=over.y - 26, h=over.h + 26))
    canvas.text(words.upper(), (over.x, over.y - 15), theme.CAPTION, theme.MUTED)


def draw_note(
    canvas: Canvas, words: str, room: FRect, ink: Colour = theme.IVORY, style: Type = theme.SMALL
) -> None:
    """Small print, in the middle of the room between controls."""
    top = room.centery - text.paragraph_height(words, style, room.w) / 2
    canvas.paragraph(words, (room.x, top), room.w, style, ink, centre=True)


def draw_best_hand(canvas: Canvas, pivot: Point, reach: float, height: float, turn: float) -> None:
    """A fan for decoration. Its cards lie `reach` from the pivot, and `turn` degrees apart."""
    for number, card in enumerate(BEST_HAND, -2):
        canvas.ornament(Face(card), Pose(*pivot, height, number * turn).nudged(0, -reach))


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
    _face(canvas, control, fill)
    room = control.rect.inflate(-2 * PADDING, 0)
    if control.picture:
        control.picture(canvas, FRect(room.x + 4, room.y + 10, room.w - 8, room.h - 50))
        room = FRect(room.x, room.bottom - 42, room.w, 42)
    _words(canvas, control, room, ink, soft, "center")


def _face(canvas: Canvas, control: Control, fill: Colour) -> None:
    """What can be pressed stands out, and what cannot lies flat."""
    if control.enabled:
        canvas.panel(control.rect, fill, RADIUS)
    else:
        canvas.box(control.rect, fill, RADIUS, theme.LINE)


def _words(
    canvas: Canvas, control: Control, room: FRect, ink: Colour, soft: Colour, anchor: str
) -> None:
    lines = _lines(control.label, control.note, room.w, room.h - 4)
    x, y = getattr(room, anchor)[0], room.centery - _height(lines) / 2
    for line, style in lines:
        step = style.size * LINE_SPACING
        colour = ink if style == theme.LABEL else soft
        canvas.text(line, (x, y + step / 2), style, colour, anchor, room.w)
        y += step


@cached(256)
def _lines(label: str, note: str, width: float, height: float) -> list[tuple[str, Type]]:
    parts = [
        (words, style) for words, style in ((label, theme.LABEL), (note, theme.SMALL)) if words
    ]
    wrapped = [
        (line, style) for words, style in parts for line in text.wrap_evenly(words, style, width)
    ]
    breaks_a_word = " ".join(line for line, _ in wrapped) != " ".join(w for w, _ in parts)
    return parts if breaks_a_word or _height(wrapped) > height else wrapped


def _height(lines: list[tuple[str, Type]]) -> float:
    return sum(style.size for _, style in lines) * LINE_SPACING


def _switch(canvas: Canvas, control: Control, hovered: bool) -> None:
    rect, on = control.rect, control.on
    ink = theme.IVORY if control.enabled else theme.FADED
    fill = theme.BUTTON_HOVER if hovered else theme.BUTTON
    _face(canvas, control, fill if control.enabled else theme.WELL)
    track = centred(rect.center, theme.grown(64, 72), theme.grown(28, 30))
    track.right = rect.right - 14
    room = FRect(rect.x + 16, rect.y, track.x - rect.x - 26, rect.h)
    _words(canvas, control, room, ink, theme.MUTED, "midleft")
    canvas.box(track, theme.IVORY if on else theme.WELL, track.h / 2, theme.LINE)
    (x, y), side = track.center, 1 if on else -1
    knob = (x + side * (track.w - track.h) / 2, y)
    canvas.disc(knob, track.h - 8, theme.BUTTON if on else theme.FADED)
    word, word_ink = ("On", theme.INK) if on else ("Off", theme.MUTED)
    canvas.text(word, (x - 11 * side, y), theme.CAPTION, word_ink, "center")


def _field(canvas: Canvas, control: Control, focused: bool) -> None:
    """`on` marks the text as selected; `note` stands in while there is none."""
    rect, typed = control.rect, control.label
    canvas.box(rect, theme.WELL, RADIUS, theme.LINE)
    x, y, room = rect.x + 14, rect.centery, rect.w - 30
    while focused and text.width(typed, theme.LABEL) > room:
        typed = typed[1:]  # the end is where the typing goes
    width = canvas.rendered(typed, theme.LABEL).get_width() / canvas.scale
    height = theme.LABEL.size + 4
    if focused and control.on and typed:
        canvas.box(FRect(x, y - height / 2, width, height).inflate(6, 4), theme.BUTTON_HOVER, 4)
    elif focused:
        ends = typed.strip()[:1] + typed.strip()[-1:]
        caret = x - 4 if all(map(is_right_to_left, ends)) else x + width + 1
        canvas.box(FRect(caret, y - height / 2, 2, height), theme.GOLD, 0)
    ink = theme.IVORY if typed else theme.MUTED
    canvas.text(typed or control.note, (x, y), theme.LABEL, ink, room=room)
