"""Shows a long list a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import Space, columns

T = TypeVar("T")
BUTTON_WIDTH = 110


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
        if page in (0, last):  # the button just pressed is greyed out, and cannot keep the focus
            self._dialog.focus = "page-back" if page else "page-forward"
