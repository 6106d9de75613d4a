"""Where everything in the review goes: a smaller table, a chart under it, and a column beside."""

from pygame import FRect

from game.ui import theme
from game.ui.controls import columns, rows
from game.ui.paint.canvas import Pose
from game.ui.table.layout import PLATE, Layout, Place
from game.ui.table.shot import Shot, Slot, Zone

HAND_CARD, TRICK_CARD, UP_CARD, SMALL_CARD, PILE_CARD = 96, 92, 124, 72, 42
COLUMN, CHART, SPLIT, BUTTON = 300, 140, 222, 42
SPACING, KITTY_ROW = 33, 6


class ReviewLayout(Layout):
    def __init__(self, rect: FRect, players: int) -> None:
        super().__init__(rect, players)
        inner, gap = self.rect.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN), theme.GAP
        self.header = FRect(inner.right - COLUMN, inner.y, COLUMN, 122)
        first = FRect(self.header.x, inner.bottom - 3 * BUTTON - 16, COLUMN, BUTTON)
        self.buttons = [place for row in rows(first, 3, 8) for place in columns(row, 2, 8)]
        top = self.header.bottom + gap
        self.note = FRect(self.header.x, top, COLUMN, first.y - gap - top)
        self.earlier = FRect(self.header.x + 8, self.header.y + 8, 72, 34)
        self.later = self.earlier.move_to(right=self.header.right - 8)

        strip = FRect(inner.x, inner.bottom - CHART, inner.w - COLUMN - gap, CHART)
        self.split = FRect(strip.right - SPLIT, strip.y, SPLIT, CHART)
        self.chart = FRect(strip.topleft, (strip.w - SPLIT - gap, CHART))
        self.plot = FRect(strip.x + 48, strip.y + 55, self.chart.w - 64, CHART - 77)
        self.cloth = FRect(inner.topleft, (strip.w, strip.y - 8 - inner.y))
        self.x, self.y = self.cloth.centerx, self.cloth.centery - 3
        south, west, north, east = self._places()
        seated = {2: (south, north), 3: (south, west, east), 4: (south, west, north, east)}
        self.places = seated[players]

    def _places(self) -> list[Place]:
        cloth, x, y = self.cloth, self.x, self.y
        reach = min(cloth.w / 2 - 114, 270)
        places = []
        for across, down in ((0, 1), (-1, 0), (0, -1), (1, 0)):
            at = x + across * reach
            level = {1: cloth.bottom - PLATE[1] / 2, 0: y + 56, -1: cloth.y + 100}[down]
            pile_side = -across or -1
            places.append(
                Place(
                    Pose(at, level - 51, HAND_CARD),
                    SPACING,
                    (at, level),
                    (at, level + 46) if across else (at + 172, level + 6),
                    (at + pile_side * 110, level + 6 + 20 * abs(across)),
                    9 * pile_side,
                    Pose(x + across * 76, y - 2 + down * 47, TRICK_CARD, 4 * across - 2 * down),
                )
            )
        return places

    def pose(self, slot: Slot, shot: Shot) -> Pose:
        place, cloth = self.place(slot.seat, shot), self.cloth
        match slot.zone:
            case Zone.HAND:
                offset = (slot.number - (slot.of - 1) / 2) * min(1, 4.1 / max(1, slot.of - 1))
                fan = place.fan
                return Pose(fan.x + offset * SPACING, fan.y + offset**2, fan.height, offset * 3)
            case Zone.DECK:
                return Pose(self.x, self.y - 2, UP_CARD)
            case Zone.KITTY:
                row, column = divmod(slot.number, KITTY_ROW)
                return Pose(cloth.x + 28 + 27 * column, cloth.y + 56 + 27 * row, SMALL_CARD)
            case Zone.SHOWN:
                x = cloth.right - 30 - 27 * (slot.of - 1 - slot.number)
                return Pose(x, cloth.y + 56, SMALL_CARD)
            case Zone.PILE:
                return super().pose(slot, shot)._replace(height=PILE_CARD)
            case _:
                return super().pose(slot, shot)
