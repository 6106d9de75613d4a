"""Puts parts in the order in which the eye reads them: down each column, and along each row."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from game.ui.toolkit.controls import Look
from game.ui.toolkit.reflow.parts import Button, Group, Part, Words

ACROSS, DOWN = 0, 1
TALLEST_ROW = 110  # things side by side that are taller than this are columns
WIDEST_IN_LIST = 330  # of a button that shares a line with those above and below it
LEAST_GAP, LEAST_GUTTER = 5, 11


def in_order(parts: Sequence[Part]) -> list[Part]:
    """What goes one under another."""
    bands, ordered = _split(parts, DOWN), []
    while bands:
        count, sides = _columns_from(bands)
        beside, bands = bands[0], bands[count or 1 :]
        columns = _split(beside, ACROSS)
        if count:
            ordered += [part for side in sides for part in in_order(side)]
        elif len(columns) > 1:
            ordered.append(_group([_group(in_order(column)) for column in columns], is_row=True))
        else:
            overlapping = sorted(beside, key=lambda p: (p.source.y // 20, p.source.x))
            ordered.append(_group([ordered_within(part) for part in overlapping], is_row=True))
    return _with_lists_run_on(ordered)


def _with_lists_run_on(parts: list[Part]) -> list[Part]:
    """A column of buttons would fill the window, so they share lines."""

    def column_of(part: Part) -> object:
        is_plain = isinstance(part, Button) and part.control.look in (Look.BUTTON, Look.CHOICE)
        return (
            (part.source.x, part.source.w) if is_plain and part.source.w <= WIDEST_IN_LIST else part
        )

    return [_group(list(run), is_row=True) for _, run in groupby(parts, column_of)]


def ordered_within(part: Part) -> Part:
    return replace(part, parts=in_order(part.parts)) if isinstance(part, Group) else part


def _group(parts: list[Part], is_row: bool = False) -> Part:
    if len(parts) == 1:
        return parts[0]
    return Group(parts[0].source.unionall([part.source for part in parts]), parts, is_row=is_row)


def _split(parts: Sequence[Part], axis: int) -> list[list[Part]]:
    """At every gap that runs right through them."""
    runs: list[list[Part]] = []
    end = 0.0
    for part in sorted(parts, key=lambda part: part.source[axis]):
        start, length = part.source[axis], part.source[axis + 2]
        if not runs or start >= end - 1.5:
            runs.append([])
            end = start
        runs[-1].append(part)
        end = max(end, start + length)
    return runs


def _columns_from(bands: list[list[Part]]) -> tuple[int, list[list[Part]]]:
    """How many of the first bands are two columns, and the parts of each."""
    found: tuple[int, list[list[Part]]] = (0, [])
    for count in range(1, len(bands) + 1):
        parts = [part for band in bands[:count] for part in band]
        cuts = []
        for left, right in pairwise(_split(parts, ACROSS)):
            edge = right[0].source.x
            if (gap := edge - max(part.source.right for part in left)) >= LEAST_GAP:
                cuts.append((gap, edge))
        if not cuts and count > 1:
            break
        for gap, edge in sorted(cuts, reverse=True):
            sides = [[p for p in parts if (p.source.x >= edge) == right] for right in (False, True)]
            if _are_columns(sides, bands[:count], gap >= LEAST_GUTTER):
                found = (count, sides)
                break
    return found


def _are_columns(sides: list[list[Part]], bands: list[list[Part]], is_gap_wide: bool) -> bool:
    """A table is drawn row by row, so it crosses from side to side all the time. Columns do not."""
    parts, (left, right) = [part for band in bands for part in band], sides
    if max(part.source.bottom for part in parts) - parts[0].source.y <= TALLEST_ROW:
        return False
    if len(bands) == 1 and len(_split(parts, ACROSS)) == len(parts):
        return False  # they go side by side if they fit, and otherwise one under another
    is_form = all(isinstance(p, Words) for p in left) and all(isinstance(p, Button) for p in right)
    if is_form and len(_split(left, DOWN)) >= len(_split(right, DOWN)) == len(bands) > 1:
        return False
    if not is_gap_wide and min(len(_split(side, DOWN)) for side in sides) < 3:
        return False
    drawn = sorted(parts, key=lambda part: part.order)
    for are_controls in (False, True):
        run = [part in left for part in drawn if _is_control(part) == are_controls]
        if sum(one != other for one, other in pairwise(run)) > (2 if is_gap_wide else 1):
            return False
    return True


def _is_control(part: Part) -> bool:
    return isinstance(part, Button | Group) and bool(part.control)
