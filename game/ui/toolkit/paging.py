"""Shows a long list a page at a time."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import PAGE_KEYS, Dialog
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.paint.canvas import Canvas

T = TypeVar("T")
BUTTON_WIDTH = 110


def split_by_height(
    items: Iterable[T], height_of: Callable[[T], float], room: float
) -> list[list[T]]:
    """Pages of items that differ in height. A `Pager` shows them one at a time."""
    pages: list[list[T]] = [[]]
    used = 0.0
    for item in items:
        height = height_of(item)
        if pages[-1] and used + height > room:
            pages.append([])
            used = 0
        pages[-1].append(item)
        used += height
    return pages


class Pager:
    def __init__(self, dialog: Dialog, per_page: int, from_end: bool = False) -> None:
        """With `from_end` the last page is always full, and the first two may overlap."""
        self._dialog, self.per_page, self._from_end = dialog, per_page, from_end
        self.page = 0

    def count(self, items: Sequence[object]) -> int:
        """How many pages they take."""
        return max(1, math.ceil(len(items) / self.per_page))

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        first = self._page_of(items) * self.per_page
        if self._from_end:
            first = max(0, first + len(items) - self.count(items) * self.per_page)
        return items[first : first + self.per_page]

    def placed(self, items: Sequence[T], places: Iterable[FRect]) -> list[tuple[T, FRect]]:
        """The items of this page, each with its place."""
        return list(zip(self.shown(items), places, strict=False))

    def draw_page_number(self, canvas: Canvas, items: Sequence[object]) -> None:
        """In the footer, beside the buttons."""
        if (count := self.count(items)) > 1:
            words, footer = f"Page {self._page_of(items) + 1} of {count}", self._dialog.footer
            at = (footer.right - 2 * (BUTTON_WIDTH + 15), footer.centery)
            canvas.text(words, at, theme.SMALL, theme.MUTED, "midright")

    def buttons(
        self, items: Sequence[object], back: str, forward: str, place: FRect | None = None
    ) -> list[Control]:
        """None if there is only one page. By default they go at the right end of the footer."""
        page, last = self._page_of(items), self.count(items) - 1
        if not last:
            return []
        if place:
            left, right = columns(place, 2)
        else:
            left, right = columns(self._dialog.footer, [Space(), BUTTON_WIDTH, BUTTON_WIDTH])
        turn_back, turn_on = (partial(self._turn_to, page + step, last) for step in (-1, 1))
        return [
            Control("page-back", left, back, turn_back, enabled=page > 0),
            Control("page-forward", right, forward, turn_on, enabled=page < last),
        ]

    def _page_of(self, items: Sequence[object]) -> int:
        """The list may have become shorter since the page was turned."""
        return min(self.page, self.count(items) - 1)

    def _turn_to(self, page: int, last: int) -> None:
        self.page = page
        if page in (0, last) and self._dialog.focus in PAGE_KEYS.values():
            # The button just pressed is greyed out, and cannot keep the focus.
            self._dialog.focus = "page-back" if page else "page-forward"
