"""Where the parts of the history screen are."""

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.dialog import END_BUTTON
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows, stack

PANEL_WIDTH = 236
BAR_WIDTH = 44  # of the scroll bar for the mouse; it is drawn thinner
ROW_GAP = 5
ACTION_GAP = 6


class HistoryLayout:
    def __init__(self, sheet: FRect) -> None:
        button = theme.BUTTON_HEIGHT
        header, main, footer = rows(
            inset(sheet, 24, 18), [button, Space(12), FILL, Space(10), button]
        )
        title, links = columns(header, [FILL, 590])
        self.title, self.links = title.move(2, 0).midleft, columns(links, 3)

        self.filters, self.empty = rows(main, [44, FILL], 10)
        self.filters.w -= BAR_WIDTH + PANEL_WIDTH
        games, self.bar, _ = columns(self.empty, [FILL, BAR_WIDTH, PANEL_WIDTH], 0)
        least = theme.LABEL.line + theme.SMALL.line + 18
        fit = int((games.h + ROW_GAP) // (least + ROW_GAP))
        self.rows = stack(rows(games, fit, ROW_GAP)[0], fit, ROW_GAP)

        (panel,) = columns(main, [Space(), PANEL_WIDTH])
        self.details, *actions, last = rows(panel, [FILL, *[theme.grown(63, 58)] * 5], ACTION_GAP)
        self.actions = [*actions, *columns(last, 2, ACTION_GAP)]

        widths: list[Size] = [END_BUTTON, Space(60), FILL, Space(BAR_WIDTH), PANEL_WIDTH]
        self.back, pager, count = columns(footer, widths)
        self.page_buttons, self.count = columns(pager, 4, 6), count.center

    def thumb(self, share: float, total: int) -> FRect:
        """The scroll bar's handle, `share` of the way down."""
        height = max(48, round(self.bar.h * len(self.rows) / total))
        return FRect(self.bar.centerx - 7, self.bar.y + share * (self.bar.h - height), 14, height)

    def share_at(self, y: float, total: int) -> float:
        height = self.thumb(0, total).h
        return (y - self.bar.y - height / 2) / (self.bar.h - height)
