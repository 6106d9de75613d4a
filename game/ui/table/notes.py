"""Laying out and drawing the line above the hand, and the note in the corner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.reasons.reason import Advice
from game.text.phrases import within_a_sentence
from game.ui.cards.layout import Layout
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour, Type

PADDING = 11

Parts = Sequence[tuple[str, Type, Colour]]


def _step(style: Type) -> float:
    """Lines close up as they grow, since the table does not grow with them."""
    return style.size * theme.grown(1.22, 1.12)


def height_of(parts: Parts, room: float) -> float:
    return sum(len(text.wrap(words, style, room)) * _step(style) for words, style, _ in parts)


def write(canvas: Canvas, parts: Parts, area: FRect, anchor: str = "midleft") -> None:
    """Paragraphs, one under another, halfway down an area."""
    x, y = getattr(area, anchor)[0], area.centery - height_of(parts, area.w) / 2
    for words, style, ink in parts:
        for line in (text.wrap_evenly if anchor == "center" else text.wrap)(words, style, area.w):
            canvas.text(line, (x, y + _step(style) / 2), style, ink, anchor)
            y += _step(style)


class Line(NamedTuple):
    words: str
    is_urgent: bool = False
    aside: str = ""  # goes above the words, in lighter type


class Note(NamedTuple):
    rect: FRect
    parts: Parts
    fill: Colour
    overflow: str = ""  # what it had no room for, which goes on the line

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, self.fill, 10)
        write(canvas, self.parts, self.rect.inflate(-2 * PADDING, 0))


def note(place: Callable[[float], FRect], parts: Parts, fill: Colour = theme.IVORY) -> Note:
    return Note(place(height_of(parts, place(0).w - 2 * PADDING) + 16), parts, fill)


def _first_to_fit(layout: Layout, notes: Sequence[Note]) -> Note:
    return next((each for each in notes if each.rect.h <= layout.tallest_hint), notes[-1])


def hint(layout: Layout, move: str, advice: Advice) -> Note:
    head = [(move, theme.LABEL, theme.INK)]
    if advice.title != move:  # "Pick it up" can be both
        head.append((advice.title, theme.CAPTION, theme.INK_SOFT))
    styles = (theme.BODY, theme.SMALL)
    return _first_to_fit(
        layout, [note(layout.hint, [*head, (advice.why, style, theme.INK)]) for style in styles]
    )


def objection(
    layout: Layout, made: tuple[str, str], better: tuple[str, str], in_middle: bool
) -> Note:
    """Each is a move in words, and what there is to say about it."""
    parts = [
        (f"{made[0]}?", theme.LABEL, theme.INK),
        (made[1], theme.BODY, theme.INK),
        (f"Better: {within_a_sentence(better[0])}", theme.LABEL, theme.INK),
        (better[1], theme.BODY, theme.INK),
    ]
    if in_middle and (wide := note(layout.prompt, parts)).rect.bottom < layout.hand_top - 16:
        return wide
    half = note(layout.hint, parts[2:])._replace(overflow=f"{made[0]}? {made[1]}")
    return _first_to_fit(layout, [note(layout.hint, parts), half])


def story(layout: Layout, heading: str, lines: list[str]) -> Note:
    """A line for each event, or else all of them run together."""
    head, prose = (heading, theme.CAPTION, theme.MUTED), " ".join(lines)
    forms = (
        [(line, theme.BODY, theme.IVORY) for line in lines],
        [(prose, theme.BODY, theme.IVORY)],
        [(prose, theme.SMALL, theme.IVORY)],
    )
    return _first_to_fit(layout, [note(layout.hint, [head, *form], theme.PANEL) for form in forms])


def draw_line(canvas: Canvas, layout: Layout, gap: tuple[float, float], line: Line) -> None:
    words, is_urgent, aside = line
    if not (words or aside):
        return
    ink, lane = theme.INK if is_urgent else theme.IVORY, layout.lane - 32
    parts = [(aside, theme.BODY, ink)] * bool(aside) + [(words, theme.LABEL, ink)] * bool(words)
    width = max(
        text.width(row, style)
        for said, style, _ in parts
        for row in text.wrap_evenly(said, style, lane)
    )
    box = layout.line(width + 26, height_of(parts, lane) + 8, gap)
    canvas.box(
        box, theme.IVORY if is_urgent else theme.SHEET, 15, theme.INK if is_urgent else theme.TRIM
    )
    write(canvas, parts, box.inflate(lane - box.w, 0), "center")
