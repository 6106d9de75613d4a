"""Sets parts out in a column of a given width. Words wrap, and so do rows."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.toolkit import theme, widgets
from game.ui.toolkit.controls import Look
from game.ui.toolkit.paint import text
from game.ui.toolkit.reflow.parts import Button, Drawing, Group, Part, Words
from game.ui.toolkit.theme import Type

GAP, WORD_GAP, PADDING = 5, 10, 5
LINE_SPACING = 1.16
LARGEST_TYPE = 40  # twice this is as much as a line has room for
TALLEST_PICTURE = 110
LEAST_SHARE = 0.6  # of a line, in which words may wrap beside what came before
LEAST_TARGET = theme.SMALLEST_TARGET / 2 + 2


class Placed(NamedTuple):
    part: Part
    rect: FRect


def style_of(words: Words) -> Type:
    style = words.mark.style
    return Type(style.font, LARGEST_TYPE, LARGEST_TYPE) if style.size > LARGEST_TYPE else style


def stacked(parts: Sequence[Part], width: float) -> list[Placed]:
    """The first covers them all, and a group comes before what it holds."""
    return _placed(Group(FRect(), list(parts)), width)


def _padding(group: Group) -> float:
    has_face = len(group.parts) == 1 and not isinstance(group.parts[0], Words)
    return PADDING if group.box or (group.control and not has_face) else 0


def _gap_after(part: Part) -> float:
    return WORD_GAP if isinstance(part, Words) else GAP


def _width(part: Part) -> float:
    """With nothing wrapped."""
    match part:
        case Words():
            return text.width(part.words, style_of(part)) + 1
        case Button():
            return max(widgets.width_for(part.control), 30)
        case Drawing():
            is_plain = not (part.is_figure or any(mark.words for mark in part.marks))
            is_tall = is_plain and part.source.h > TALLEST_PICTURE
            return part.source.w * (TALLEST_PICTURE / part.source.h if is_tall else 1)
        case Group(is_row=True):
            return sum(_width(each) + _gap_after(each) for each in part.parts)
        case Group():
            widest = max(map(_width, part.parts), default=0) + 2 * _padding(part)
            return max(widest, LEAST_TARGET * bool(part.control))


def _stretches(part: Part) -> bool:
    """Buttons and panels fill their line. Words, drawings and small labels do not."""
    if isinstance(part, Group):
        is_panel = bool(part.box or part.control) and part.source.w > 100
        return is_panel or any(map(_stretches, part.parts))
    return isinstance(part, Button)


def _placed(part: Part, width: float) -> list[Placed]:
    inside: list[Placed] = []
    match part:
        case Words():
            style = style_of(part)
            height = len(text.wrap(part.words, style, width)) * style.size * LINE_SPACING
        case Button():
            height = widgets.height_for(part.control, width)
        case Drawing():
            width = max(1, min(width, _width(part)))
            height = part.source.h * width / max(1, part.source.w)
        case Group():
            padding = _padding(part)
            room, y = width - 2 * padding, padding * 0.7
            lines = _lines(part.parts, room) if part.is_row else [[each] for each in part.parts]
            for number, line in enumerate(lines):
                if number:
                    is_prose = all(isinstance(each, Words) for each in lines[number - 1] + line)
                    y += 2 if is_prose else GAP
                placed, tall = _line(line, room)
                inside += [Placed(each, rect.move(padding, y)) for each, rect in placed]
                y += tall
            height = max(y + padding * 0.7, LEAST_TARGET * bool(part.control))
    return [Placed(part, FRect(0, 0, width, height)), *inside]


def _lines(parts: Sequence[Part], room: float) -> list[list[Part]]:
    lines: list[list[Part]] = []
    left = 0.0
    for part in parts:
        width = _width(part)
        wraps_beside = (
            left >= LEAST_SHARE * room
            and isinstance(part, Words | Group)
            and not _stretches(lines[-1][-1])
        )
        if not lines or (width > left and not wraps_beside):
            lines.append([])
            left = room
        lines[-1].append(part)
        left -= width + _gap_after(part)
    if len(lines) > 1 and all(map(_stretches, parts)):
        _even_out(lines[-2], lines[-1], room)
    return lines


def _even_out(line: list[Part], last: list[Part], room: float) -> None:
    """So that one button or panel is not stretched across a line of its own."""
    while len(line) > len(last) + 1 and sum(_width(p) + GAP for p in (line[-1], *last)) <= room:
        last.insert(0, line.pop())


def _line(parts: Sequence[Part], room: float) -> tuple[list[Placed], float]:
    """Side by side, and how tall that is."""
    widths = [_width(part) for part in parts]
    spare = room - sum(widths) - sum(map(_gap_after, parts[:-1]))
    stretching = [n for n, part in enumerate(parts) if _stretches(part)] if spare > 0 else [-1]
    for number in stretching:
        widths[number] += spare / len(stretching)
    cells = [_placed(part, width + 0.01) for part, width in zip(parts, widths, strict=True)]
    height, x, placed = max(cell[0].rect.h for cell in cells), 0.0, []
    if len(parts) == 1 and isinstance(parts[0], Drawing) and parts[0].is_figure:
        x = max(0, spare / 2)
    for cell in cells:
        part, whole = cell[0]
        if isinstance(part, Button) and part.control.look is not Look.FIELD:
            whole.h = min(height, 2 * whole.h)
        placed += [Placed(each, rect.move(x, (height - whole.h) / 2)) for each, rect in cell]
        x += whole.w + _gap_after(part)
    return placed, height
