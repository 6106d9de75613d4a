"""Where the parts of the history screen are."""

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.dialog import END_BUTTON
from game.ui.toolkit.layout import columns, stack

PANEL_WIDTH = 236
BAR_WIDTH = 44  # to grab; it is drawn thinner
ROW_GAP = 5
ACTION_GAP = 6


class HistoryLayout:
    def __init__(self, sheet: FRect) -> None:
        inside, high = sheet.inflate(-48, -36), theme.BUTTON_HEIGHT
        self.title = (inside.x + 2, inside.y + high / 2)
        self.links = columns(FRect(inside.right - 590, inside.y, 590, high), 3)
        width = inside.w - PANEL_WIDTH - BAR_WIDTH
        self.filters = FRect(inside.x, inside.y + high + 12, width, 44)
        self.back = FRect(inside.x, inside.bottom - high, END_BUTTON, high)
        pager = self.back.move_to(left=self.back.right + 60, w=width - self.back.w - 60)
        self.page_buttons = columns(pager, 4, 6)
        self.count = (inside.right - PANEL_WIDTH / 2, pager.centery)
        top = self.filters.bottom + 10
        self.list = FRect(inside.x, top, width, pager.top - 10 - top)
        self.empty = self.list.move_to(w=inside.w)
        self.bar = self.list.move_to(left=self.list.right, w=BAR_WIDTH)

        least = theme.LABEL.line + theme.SMALL.line + 18
        count = int((self.list.h + ROW_GAP) // (least + ROW_GAP))
        first = self.list.move_to(h=(self.list.h + ROW_GAP) / count - ROW_GAP)
        self.rows = stack(first, count, ROW_GAP)

        action = FRect(self.bar.right, 0, PANEL_WIDTH, theme.grown(63, 58))
        action.y = self.list.bottom - 5 * action.h - 4 * ACTION_GAP
        *whole, shared = stack(action, 5, ACTION_GAP)
        self.actions = [*whole, *columns(shared, 2, ACTION_GAP)]
        self.about = action.move_to(top=self.filters.y, h=action.y - ACTION_GAP - self.filters.y)

    def thumb(self, share: float, total: int) -> FRect:
        """The scroll bar's handle, `share` of the way down."""
        height = max(48, round(self.bar.h * len(self.rows) / total))
        return FRect(self.bar.centerx - 7, self.bar.y + share * (self.bar.h - height), 14, height)

    def share_at(self, y: float, total: int) -> float:
        height = self.thumb(0, total).h
        return (y - self.bar.y - height / 2) / (self.bar.h - height)
