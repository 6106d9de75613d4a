"""Where the parts of the history screen are."""

from pygame import FRect

from game.ui import theme
from game.ui.controls import columns, rows

SIZE = (1008, 626)
PANEL_WIDTH = 236
BAR_WIDTH = 44  # to grab; it is drawn thinner
ROW_GAP = 5
ACTIONS = 5


def line_height(style: theme.Type) -> float:
    return style.size * theme.LINE_SPACING


class HistoryLayout:
    def __init__(self, sheet: FRect) -> None:
        inside, high = sheet.inflate(-48, -36), theme.BUTTON_HEIGHT
        self.title = (inside.x + 2, inside.y + high / 2)
        self.links = columns(FRect(inside.right - 590, inside.y, 590, high), 3)
        width = inside.w - PANEL_WIDTH - BAR_WIDTH
        self.filters = FRect(inside.x, inside.y + high + 12, width, 44)
        self.pager = FRect(inside.x, inside.bottom - high, width, high)
        top = self.filters.bottom + 10
        self.list = FRect(inside.x, top, width, self.pager.top - 10 - top)
        self.empty = self.list.move_to(w=inside.w)
        self.bar = self.list.move_to(left=self.list.right, w=BAR_WIDTH)
        self.back = self.pager.move_to(left=self.bar.right, w=PANEL_WIDTH)
        self.about = self.filters.move_to(left=self.bar.right, w=PANEL_WIDTH)

        least = line_height(theme.LABEL) + line_height(theme.SMALL) + 18
        count = int((self.list.h + ROW_GAP) // (least + ROW_GAP))
        first = self.list.move_to(h=(self.list.h + ROW_GAP) / count - ROW_GAP)
        self.rows = rows(first, count, ROW_GAP)
        step = (self.list.h + ROW_GAP) / max(count, ACTIONS)  # level with the rows, if it can be
        self.actions = rows(FRect(self.bar.right, top, PANEL_WIDTH, step - 7), ACTIONS, gap=7)

    @property
    def page_buttons(self) -> list[FRect]:
        """Two at each end, with the count between them."""
        pair = self.pager.move_to(w=206)
        return [*columns(pair, 2, 6), *columns(pair.move_to(right=self.pager.right), 2, 6)]

    def thumb(self, share: float, total: int) -> FRect:
        """The scroll bar's handle, `share` of the way down."""
        height = max(48, round(self.bar.h * len(self.rows) / total))
        return FRect(self.bar.centerx - 7, self.bar.y + share * (self.bar.h - height), 14, height)

    def share_at(self, y: float, total: int) -> float:
        height = self.thumb(0, total).h
        return (y - self.bar.y - height / 2) / (self.bar.h - height)
