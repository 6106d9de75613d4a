"""A scene as a page: a body that scrolls, over a foot of buttons that does not.

Lengths here are page units, each of which is `ZOOM` design units.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.reflow.flow import GAP, Placed, stacked
from game.ui.toolkit.reflow.parts import Button, Drawing, Group, Part, Words, parts_of
from game.ui.toolkit.reflow.reading_order import in_order, ordered_within
from game.ui.toolkit.reflow.recorder import Recorder
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.theme import TITLE, ZOOM

MARGIN, BAR = 6, 22
WIDEST = 680
# The most of the height that the foot may take. A taller one scrolls with the body.
FOOT_SHARE, FOOT_SHARE_AT_TABLE = 0.25, 0.66


def scaled(rect: FRect, by: float) -> FRect:
    return FRect([length * by for length in rect])


def moved_onto(rect: FRect, source: FRect, target: FRect) -> FRect:
    """Where `rect` is once `source` has been stretched to cover `target`."""
    across, down = target.w / max(1, source.w), target.h / max(1, source.h)
    x, y = target.x + (rect.x - source.x) * across, target.y + (rect.y - source.y) * down
    return FRect(x, y, rect.w * across, rect.h * down)


class Page:
    def __init__(self, scene: Scene, window: Canvas) -> None:
        self.scene, self.drawn = scene, Recorder(window, ZOOM)
        scene.draw(self.drawn)
        self.controls, column = scene.controls(), scene.side_column
        self.area = scaled(column or window.rect, 1 / ZOOM)
        inner = self.area.inflate(-2 * MARGIN - max(0, self.area.w - WIDEST), 0)
        self.unmoved = [c for c in self.controls if column and c.look is Look.CARD]
        body, foot = self._beside_table(column) if column else self._whole_window()
        self.foot = stacked(foot, inner.w)
        tall = self.foot[0].rect.h + 2 * GAP if foot else 0
        if tall > self.area.h * (FOOT_SHARE_AT_TABLE if column else FOOT_SHARE):
            body, self.foot, tall = body + foot, stacked([], 0), 0
        self.view = self.area.move_to(h=self.area.h - tall)
        self.foot = _moved(self.foot, (inner.x, self.view.bottom + GAP))
        self.body = stacked(body, inner.w)
        if self.body[0].rect.h + 2 * MARGIN > self.view.h:
            self.body = stacked(body, inner.w - BAR)
        self.body = _moved(self.body, (inner.x, MARGIN))
        self.height = self.body[0].rect.bottom + MARGIN
        self.bar = FRect(inner.right - BAR + 4, 2, BAR, self.view.h - 4)

    def _whole_window(self) -> tuple[list[Part], list[Part]]:
        pinned = [control for control in self.controls if self._is_pinned(control)]
        others = [control for control in self.controls if control not in pinned]
        parts = parts_of(self.drawn, others)
        title = [p for p in parts if isinstance(p, Words) and p.mark.style == TITLE][:1]
        return [*title, *in_order([part for part in parts if part not in title])], _buttons(pinned)

    def _beside_table(self, column: FRect) -> tuple[list[Part], list[Part]]:
        """Words go in the order drawn, after any button that the table put at the very top."""
        buttons = [control for control in self.controls if control not in self.unmoved]
        first = [control for control in buttons if control.rect.top <= column.top]
        words = [ordered_within(part) for part in parts_of(self.drawn, [])]
        tools = [control for control in buttons if self._is_pinned(control)]
        last = [control for control in buttons if control.key in self.scene.minor_buttons]
        answers = [control for control in buttons if control not in first + tools + last]
        return _buttons(first) + words + _buttons(last), _buttons(answers) + _buttons(tools)

    def _is_pinned(self, control: Control) -> bool:
        place = self.scene.pinned
        return place is not None and place.collidepoint(control.rect.center)

    @property
    def most_scroll(self) -> float:
        return max(0, self.height - self.view.h)

    @property
    def words(self) -> list[str]:
        return [part.words for part, _ in self.body if isinstance(part, Words)]


def controls_in(placed: Sequence[Placed]) -> Iterator[Control]:
    """Each with its place on the page."""
    for part, rect in placed:
        if isinstance(part, Drawing):
            yield from (
                replace(c, rect=moved_onto(c.rect, part.source, rect)) for c in part.controls
            )
        elif isinstance(part, Button | Group) and part.control:
            yield replace(part.control, rect=rect, angle=0)


def _buttons(controls: Sequence[Control]) -> list[Part]:
    ordered = sorted(controls, key=lambda control: (round(control.rect.y), control.rect.x))
    row = Group(FRect(), [Button(control.rect, control) for control in ordered], is_row=True)
    return [row] if controls else []


def _moved(placed: Sequence[Placed], by: Point) -> list[Placed]:
    return [Placed(part, rect.move(by)) for part, rect in placed]
