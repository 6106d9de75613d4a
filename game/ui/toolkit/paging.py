"""A dialog that shows a long list a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.scene import Dialog

T = TypeVar("T")


class PagedDialog(Dialog):
    per_page = 6
    page = 0

    def pages(self, items: Sequence[object]) -> int:
        return max(1, math.ceil(len(items) / self.per_page))

    def on_page(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.page * self.per_page :][: self.per_page]

    def page_buttons(self, items: Sequence[object], back: str, forward: str) -> list[Control]:
        """At the right end of the footer, when there is more than one page."""
        if self.pages(items) == 1:
            return []
        right = FRect(self.footer.right - 110, self.footer.y, 110, self.footer.h)
        left = right.move(-right.w - theme.GAP, 0)
        last = self.pages(items) - 1
        return [
            Control("page-back", left, back, partial(self._turn, -1, last), enabled=self.page > 0),
            Control(
                "page-forward",
                right,
                forward,
                partial(self._turn, 1, last),
                enabled=self.page < last,
            ),
        ]

    def _turn(self, step: int, last: int) -> None:
        self.page += step
        if self.page in (0, last):  # the button is greyed out now, and cannot keep the focus
            self.focus = "page-back" if self.page else "page-forward"
