"""Where the parts of the screen between rounds are."""

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import centred

WIDEST = 1120


class NightLayout:
    def __init__(self, window: FRect) -> None:
        whole = inset(centred(window.center, min(window.w, WIDEST), theme.SMALLEST[1]), 20, 14)
        self.head, self.line, self.page, self.footer = rows(
            whole, [48, Space(0), 40, Space(0), FILL, Space(14), 46]
        )
        self.menu, self.second, self.phones, self.main = columns(
            self.footer, [160, 200, 160, Space(), 300]
        )
        (self.note,) = columns(self.footer, [Space(380), FILL, Space(310)])

    def tabs(self, count: int) -> FRect:
        return columns(self.head.move_to(h=46), [Space(), 152 * count])[0]
