"""A dialog that shows a long list a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.controls import Control
from game.ui.scene import Dialog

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
        more = self.page + 1 < self.pages(items)
        return [
            Control("page-back", left, back, lambda: self._turn(-1), enabled=self.page > 0),
            Control("page-forward", right, forward, lambda: self._turn(1), enabled=more),
        ]

    def _turn(self, step: int) -> None:
        self.page += step
