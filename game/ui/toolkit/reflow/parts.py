"""Sorts what a scene drew into words, drawings, buttons and the groups that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.text import RunOn
from game.ui.toolkit.reflow.recorder import Kind, Mark, Recorder

WIDEST_CELL = 130
THIN = 3  # a box no thicker than this is a ruled line
DRAWN_BY_SCENE = (Look.ROW, Look.CARD)


@dataclass(eq=False)
class _Part:
    source: FRect  # where the scene put it
    order: int = field(default_factory=count().__next__, kw_only=True)  # higher if drawn later


@dataclass(eq=False)
class Words(_Part):
    mark: Mark
    words: str


@dataclass(eq=False)
class Button(_Part):
    control: Control


@dataclass(eq=False)
class Drawing(_Part):
    """It keeps its shape, and shrinks if the page is too narrow for it."""

    marks: list[Mark]
    controls: list[Control] = field(default_factory=list)
    is_figure: bool = False  # the scene asked for it to be kept together


@dataclass(eq=False)
class Group(_Part):
    parts: list["Part"] = field(default_factory=list)
    box: Mark | None = None
    control: Control | None = None
    is_row: bool = False  # its parts go side by side while they fit, and not one under another


Part = Words | Button | Drawing | Group


def parts_of(drawn: Recorder, controls: Sequence[Control]) -> list[Part]:
    """In the order drawn."""
    figures = [Drawing(rect, [], is_figure=True) for rect in drawn.figures]
    top = Group(FRect())
    boxes: list[Group] = []
    words: list[Words] = []
    for mark in drawn.marks:
        if figure := _figure_at(figures, mark.rect):
            if not figure.marks:
                _holder(boxes, figure.source, top).parts.append(figure)
            figure.marks.append(mark)
        elif isinstance(mark.words, RunOn) and words and words[-1].mark.style == mark.style:
            words[-1].words += mark.words.joint + mark.words
            words[-1].source = words[-1].source.union(mark.rect)
        elif mark.kind is Kind.WORDS:
            words.append(Words(mark.rect, mark, mark.words))
            _holder(boxes, mark.rect, top).parts.append(words[-1])
        elif mark.kind is Kind.PICTURE and min(mark.rect.size) > 1.5:
            _holder(boxes, mark.rect, top).parts.append(Drawing(mark.rect, [mark]))
        elif mark.kind is Kind.BLOCK:
            _holder(boxes, mark.rect, top).parts.append(block := Group(mark.rect))
            boxes.append(block)
        elif mark.kind is Kind.BOX and min(mark.rect.size) > THIN:
            _holder([b for b in boxes if _may_hold(b, mark.rect)], mark.rect, top).parts.append(
                box := Group(mark.rect, box=mark)
            )
            boxes.append(box)
    for headings, bottom in drawn.tables:
        _name_cells(words, headings, bottom)
    for control in controls:
        if figure := _figure_at([f for f in figures if f.marks], control.rect):
            figure.controls.append(control)
        else:
            rim = 10 * (control.look in DRAWN_BY_SCENE)  # so that its own panel cannot hold it
            _add_control(control, _holder(boxes, control.rect.inflate(rim, rim), top))
    return _tidied(top.parts)


def _figure_at(figures: Sequence[Drawing], rect: FRect) -> Drawing | None:
    return next((figure for figure in figures if _lies_on(rect, figure.source)), None)


def _lies_on(rect: FRect, under: FRect) -> bool:
    return under.collidepoint(rect.center) and rect.w * rect.h <= under.w * under.h + 1


def _may_hold(group: Group, box: FRect) -> bool:
    """A box as wide as the last one takes its place, unless it is a strip along its top."""
    is_strip = group.source.top == box.top and group.source.h > box.h
    return not group.box or group.source.w > box.w or is_strip


def _holder(boxes: Sequence[Group], rect: FRect, top: Group) -> Group:
    return next((box for box in reversed(boxes) if _lies_on(rect, box.source)), top)


def _add_control(control: Control, holder: Group) -> None:
    if control.look not in DRAWN_BY_SCENE:
        holder.parts.append(Button(control.rect, control))
        return
    face = [part for part in holder.parts if _lies_on(part.source, control.rect.inflate(8, 8))]
    holder.parts = [part for part in holder.parts if part not in face]
    holder.parts.append(Group(control.rect, face, control=control))


def _name_cells(words: Sequence[Words], row: FRect, bottom: float) -> None:
    """A table's columns will not line up, so each cell begins with its heading."""
    headings = [each for each in words if row.collidepoint(each.source.center)]
    body = FRect(row.x, row.bottom, row.w, bottom - row.bottom)
    named: list[tuple[list[Words], FRect]] = []
    for cell in (each for each in words if body.collidepoint(each.source.center)):
        if cell.mark.style == theme.CAPTION:  # a remark, and not a figure
            continue
        across = cell.source.move_to(y=row.y, h=row.h)
        over = [heading for heading in headings if heading.source.colliderect(across)]
        before = [h for h in headings if 0 < cell.source.x - h.source.x < WIDEST_CELL]
        over = over or before[-1:]
        is_second_line = any(
            other == over and rect.inflate(200, 1.3 * cell.source.h).colliderect(cell.source)
            for other, rect in named
        )
        if over and not is_second_line:
            cell.words = f"{' '.join(heading.words for heading in over)}: {cell.words}"
            named.append((over, cell.source))
    for heading in headings:
        if any(heading in over for over, _ in named):
            heading.words = ""


def _label_marks(part: Part) -> list[Mark]:
    """Of a word or a small label, which stays on any picture that it was drawn on."""
    match part:
        case Words() if part.words == part.mark.words:
            return [part.mark]
        case Group(box=Mark() as box, parts=[Words() as words]) if words.words == words.mark.words:
            return [box, words.mark]
        case _:
            return []


def _tidied(parts: Sequence[Part]) -> list[Part]:
    """A box with only pictures in it is a drawing, and drawings that touch are one."""
    kept: list[Part] = []
    for part in parts:
        if isinstance(part, Group):
            part.parts = _tidied(part.parts)
            plain = [p for p in part.parts if isinstance(p, Drawing) and not p.is_figure]
            if part.box and len(plain) == len(part.parts):
                marks = [part.box, *(mark for drawing in plain for mark in drawing.marks)]
                part = Drawing(
                    part.source.unionall([mark.rect for mark in marks]), marks, order=part.order
                )
        if isinstance(part, Words) and not part.words:
            continue
        if isinstance(part, Group) and not (part.parts or part.control):
            continue
        pictures = [old for old in kept if isinstance(old, Drawing) and not old.is_figure]
        if isinstance(part, Drawing) and not part.is_figure:
            for old in reversed(pictures):
                if old.source.colliderect(part.source):
                    kept.remove(old)
                    part = Drawing(
                        old.source.union(part.source), old.marks + part.marks, order=part.order
                    )
        under = next((old for old in pictures if _lies_on(part.source, old.source)), None)
        if under and (label := _label_marks(part)):
            under.marks += label
            continue
        kept.append(part)
    return kept
