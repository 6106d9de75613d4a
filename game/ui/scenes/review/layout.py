"""Where everything in the review goes: a smaller table, a chart under it, and a column beside."""

from pygame import FRect

from game.ui.cards.layout import Layout, Place
from game.ui.cards.snapshot import Slot, TableSnapshot, Zone
from game.ui.scenes.review.header import header_height
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.layout import columns, stack
from game.ui.toolkit.paint.canvas import Pose, centred

HAND_CARD, TRICK_CARD, UP_CARD, SMALL_CARD, PILE_CARD = 96, 88, 124, 72, 42
SPACING = 33
KITTY_ROW = {2: 6, 3: 12, 4: 7}  # by players: it keeps clear of the nearest seats
BUTTON, GAP = theme.SMALLEST_TARGET, 8


class ReviewLayout(Layout):
    def __init__(self, rect: FRect, players: int, play_has_note: bool = False) -> None:
        super().__init__(rect, players)
        inner = self.rect.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
        column = FRect(0, inner.y, theme.grown(300, 340), inner.h).move_to(right=inner.right)
        self._lay_out_column(column, theme.grown(52, 60) if play_has_note else BUTTON)
        strip = FRect(inner.x, 0, column.x - theme.GAP - inner.x, theme.grown(156, 166))
        self._lay_out_strip(strip.move_to(bottom=inner.bottom))
        self.cloth = FRect(inner.topleft, (strip.w, inner.h - strip.h - GAP))
        self.x, self.y = self.cloth.centerx, self.cloth.centery - 3
        is_large = appearance.current.large_print
        self.y += 27 * is_large
        south, west, north, east = self._large_print_places() if is_large else self._places()
        seated = {2: (south, north), 3: (south, west, east), 4: (south, west, north, east)}
        self.places = seated[players]

    def _lay_out_column(self, column: FRect, last_row: float) -> None:
        self.header = column.move_to(h=header_height(3 if self.players == 3 else 2))
        self.earlier = FRect(column.x + 7, column.y + 7, theme.grown(76, 86), BUTTON)
        self.later = self.earlier.move_to(right=column.right - 7)
        last = FRect(column.x, column.bottom - last_row, column.w, last_row)
        first = FRect(column.x, last.y - 2 * (BUTTON + GAP), column.w, BUTTON)
        self.buttons = [at for row in (*stack(first, 2, GAP), last) for at in columns(row, 2, GAP)]
        top = self.header.bottom + GAP
        self.note = FRect(column.x, top, column.w, first.y - GAP - top)

    def _lay_out_strip(self, strip: FRect) -> None:
        """A title, then the split beside the chart, then the split's story."""
        self.strip, inner = strip, strip.inflate(-28, -8)
        self.title = inner.move_to(h=theme.grown(24, 26))
        self.story = self.title.move_to(bottom=inner.bottom)
        top, foot = self.title.bottom, self.story.y
        self.split = FRect(inner.x, top, theme.grown(164, 200), foot - top)
        left = self.split.right + 14
        self.chart = FRect(left, top, strip.right - left, foot - top)
        left, top = left + theme.grown(50, 60), top + theme.grown(27, 30)
        self.plot = FRect(left, top, inner.right - 2 - left, foot - theme.grown(20, 23) - top)

    def _places(self) -> list[Place]:
        cloth, x, y, (width, height) = self.cloth, self.x, self.y, self.plate
        reach = min(cloth.w / 2 - 106, 270)
        trick = theme.grown(TRICK_CARD, 84) if appearance.current.large_print else TRICK_CARD
        places = []
        for across, down in ((0, 1), (-1, 0), (0, -1), (1, 0)):
            at = x + across * reach
            level = {1: cloth.bottom - height / 2, 0: y + 56, -1: cloth.y + 98}[down]
            pile = (
                (at - across * (width / 2 + 18), level + 16) if across else (at + 128, level - 42)
            )
            places.append(
                Place(
                    Pose(at, level - 27 - height / 2, HAND_CARD),
                    SPACING,
                    (at, level),
                    (at, level + height / 2 + 22) if across else (at + 172, level + 6),
                    pile,
                    7 * (-across or 1),
                    Pose(x + across * 73, y + down * (trick / 2 + 1), trick, 4 * across - 2 * down),
                )
            )
        return places

    def _large_print_places(self) -> list[Place]:
        """The index runs down to a card's foot, so no plate may lie on the cards."""
        cloth, x, y, (width, height) = self.cloth, self.x, self.y, self.plate
        south, west, north, east = self._places()
        card = theme.grown(HAND_CARD, 90)
        at, level = x + 112 + width / 2, cloth.bottom - height / 2
        south = south._replace(
            fan=Pose(x, cloth.bottom - card / 2 + 3, card),
            plate=(at, level),
            bubble=(at, level - height / 2 - 37),
            pile=(x - 130, level - 62),
            pile_step=-7,
        )
        level = cloth.y + 11 + card + height / 2 + 2
        north = north._replace(
            fan=Pose(x, cloth.y + 11 + card / 2, card),
            plate=(x, level),
            bubble=(north.bubble[0], level - 10),
            pile=(x + 128, cloth.y + 66),
            is_chip_below=True,
        )
        level = y + 36
        west, east = (
            side._replace(
                fan=Pose(side.fan.x, level - height / 2 - 20 - card / 2, card),
                plate=(side.plate[0], level),
                bubble=(side.plate[0], level + height / 2 + 16),
                pile=(side.pile[0], level + 38),
            )
            for side in (west, east)
        )
        return [south, west, north, east]

    def plate_of(self, seat: int, snapshot: TableSnapshot) -> FRect:
        return centred(self.place(seat, snapshot).plate, *self.plate)

    def pose(self, slot: Slot, snapshot: TableSnapshot) -> Pose:
        place, cloth = self.place(slot.seat, snapshot), self.cloth
        match slot.zone:
            case Zone.HAND:
                offset = (slot.number - (slot.of - 1) / 2) * min(1, 4.1 / max(1, slot.of - 1))
                fan, bend = place.fan, 0 if appearance.current.large_print else offset
                return Pose(fan.x + offset * SPACING, fan.y + bend**2, fan.height, bend * 3)
            case Zone.DECK:
                return Pose(self.x, self.y - 2, UP_CARD)
            case Zone.KITTY:
                row, column = divmod(slot.number, KITTY_ROW[self.players])
                # Enough of each row shows to read its suits.
                pitch = 67 if appearance.current.large_print else 29
                return Pose(cloth.x + 28 + 27 * column, cloth.y + 56 + pitch * row, SMALL_CARD)
            case Zone.SHOWN:
                x = cloth.right - 30 - 27 * (slot.of - 1 - slot.number)
                return Pose(x, cloth.y + 56, SMALL_CARD)
            case Zone.PILE:
                return super().pose(slot, snapshot)._replace(height=PILE_CARD)
            case _:
                return super().pose(slot, snapshot)
