"""Drawing the report's decisions, each on a line of a paper pad."""

from collections.abc import Collection, Mapping, Sequence

from pygame import FRect

from game.ui.report.words import ReportEntry
from game.ui.toolkit import theme
from game.ui.toolkit.layout import inset
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.paint.cards import Face

RADIUS, PADDING = 9, 12
CARD, CARD_ROOM = 44, 44
RULE = (96, 128, 170, 90)
HIGHLIGHT = (255, 226, 140)


def draw_pad(canvas: Canvas, title: str, binding: FRect, lines: Sequence[FRect]) -> None:
    canvas.box(binding.union(lines[-1]), theme.PAPER, RADIUS)
    for line in lines[1:]:
        canvas.box(line.move_to(h=1), RULE, 0)
    canvas.panel(binding, theme.BINDING, RADIUS, None)
    canvas.text(title, inset(binding, PADDING).midleft, theme.CAPTION)


def draw_entries(
    canvas: Canvas, entries: Mapping[str, tuple[ReportEntry, FRect]], highlighted: Collection[str]
) -> None:
    """Each has a picture of its card, unless the words of one of them need the room."""
    has_cards = all(_width(entry) + CARD_ROOM <= place.w for entry, place in entries.values())
    for key, (entry, place) in entries.items():
        if key in highlighted:
            canvas.box(place, HIGHLIGHT, RADIUS)
        inner = inset(place, PADDING)
        if has_cards:
            canvas.card(Face(str(entry.card)), Pose(inner.x + 16, inner.centery, CARD))
            inner = inner.move_to(x=inner.x + CARD_ROOM, w=inner.w - CARD_ROOM)
        _draw_words(canvas, inner, entry)


def draw_none(canvas: Canvas, line: FRect, said: str) -> None:
    inner = inset(line, PADDING)
    canvas.text(said, inner.midleft, theme.SMALL, theme.INK_SOFT, room=inner.w)


def _chip_width(entry: ReportEntry) -> float:
    return text.width(entry.label, theme.CAPTION) + 18


def _width(entry: ReportEntry) -> float:
    upper = text.width(entry.title, theme.LABEL) + text.width(entry.figure, theme.SMALL) + 15
    return max(upper + _chip_width(entry), text.width(entry.detail, theme.SMALL)) + 2 * PADDING


def _draw_words(canvas: Canvas, inner: FRect, entry: ReportEntry) -> None:
    half = theme.grown(11, 13)
    top, soft = inner.centery - half, theme.INK_SOFT
    chip = centred((0, top + 1), _chip_width(entry), theme.grown(20, 23)).move_to(right=inner.right)
    canvas.box(chip, theme.GRADE_COLOURS[entry.grade], chip.h / 2, soft)
    canvas.text(entry.label, chip.center, theme.CAPTION, theme.INK, "center")
    canvas.text(entry.figure, (chip.x - 8, chip.centery), theme.SMALL, soft, "midright")
    room = chip.x - inner.x - text.width(entry.figure, theme.SMALL) - 14
    canvas.text(entry.title, (inner.x, top), theme.LABEL, theme.INK, room=room)
    canvas.text(entry.detail, (inner.x, top + 2 * half), theme.SMALL, soft, room=inner.w)
