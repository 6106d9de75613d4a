"""Where everything in the review goes: a smaller table, a chart under it, and a column beside."""

from pygame import FRect

from game.ui.cards.layout import Layout, Place
from game.ui.cards.snapshot import Slot, TableSnapshot, Zone
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import label_columns
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Pose

HAND_CARD, TRICK_CARD, UP_CARD, SMALL_CARD, PILE_CARD = 96, 88, 124, 72, 42
SPACING = 33
KITTY_ROW = {2: 6, 3: 12, 4: 7}  # cards in a row, by players, to keep clear of the nearest seats
BUTTON, GAP = theme.SMALLEST_TARGET, 8
HEADER_BUTTONS = 52  # the room for Earlier and Later


def header_line() -> float:
    return theme.grown(21, 25)


class ReviewLayout(Layout):
    def __init__(self, rect: FRect, players: int, play_has_note: bool = False) -> None:
        super().__init__(rect, players)
        inner = inset(self.rect, theme.MARGIN, theme.MARGIN)
        left, column = columns(inner, [FILL, theme.grown(306, 350)])
        self.table, strip = rows(left, [FILL, theme.grown(156, 166)], GAP)
        self._lay_out_column(column, theme.grown(52, 60) if play_has_note else BUTTON)
        self._lay_out_strip(strip)
        self.x, self.y = self.table.centerx, self.table.centery - 3
        is_large = appearance.current.large_print
        self.y += 27 * is_large
        self.places = self._in_use(*(self._large_print_places() if is_large else self._places()))

    def _lay_out_column(self, column: FRect, last_row: float) -> None:
        sides = 3 if self.players == 3 else 2
        header = HEADER_BUTTONS + header_line() * (sides + 1) + 4
        self.header, self.note, *lines = rows(column, [header, FILL, BUTTON, BUTTON, last_row], GAP)
        steps, questions, ends = lines
        widest = ("Chances", "Why not?", "Next mistake")
        self.buttons = [*columns(steps, 2, GAP), *label_columns(questions, widest)]
        self.buttons += columns(ends, 2, GAP)
        self.ask, self.buttons[-1] = columns(self.buttons[-1], [FILL, theme.grown(72, 82)], GAP)
        (top,), width = rows(inset(self.header, 7, 7), [BUTTON]), theme.grown(76, 86)
        self.earlier, self.later = columns(top, [width, Space(), width])

    def _lay_out_strip(self, strip: FRect) -> None:
        """A title, then the figures for luck and play beside the chart, then a sentence on them."""
        self.strip, inner, line = strip, inset(strip, 14, 4), theme.grown(24, 26)
        self.title, middle, self.story = rows(inner, [line, FILL, line], 0)
        top, foot = middle.top, middle.bottom
        self.split = middle.move_to(w=theme.grown(164, 200))
        left = self.split.right + 14
        self.chart = FRect(left, top, strip.right - left, foot - top)
        left, top = left + theme.grown(50, 60), top + theme.grown(27, 30)
        self.plot = FRect(left, top, inner.right - 2 - left, foot - theme.grown(20, 23) - top)

    def _places(self) -> list[Place]:
        table, x, y, (width, height) = self.table, self.x, self.y, self.plate
        reach = min(table.w / 2 - 106, 270)
        trick = theme.grown(TRICK_CARD, 84) if appearance.current.large_print else TRICK_CARD
        places = []
        for across, down in ((0, 1), (-1, 0), (0, -1), (1, 0)):
            at = x + across * reach
            level = {1: table.bottom - height / 2, 0: y + 56, -1: table.y + 98}[down]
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
        """Large print runs down to a card's foot, so the name plates keep off the cards."""
        table, x, y, (width, height) = self.table, self.x, self.y, self.plate
        south, west, north, east = self._places()
        card = theme.grown(HAND_CARD, 90)
        at, level = x + 112 + width / 2, table.bottom - height / 2
        south = south._replace(
            fan=Pose(x, table.bottom - card / 2 + 3, card),
            plate=(at, level),
            bubble=(at, level - height / 2 - 37),
            pile=(x - 130, level - 62),
            pile_step=-7,
        )
        level = table.y + 11 + card + height / 2 + 2
        north = north._replace(
            fan=Pose(x, table.y + 11 + card / 2, card),
            plate=(x, level),
            bubble=(north.bubble[0], level - 10),
            pile=(x + 128, table.y + 66),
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

    def pose(self, slot: Slot, snapshot: TableSnapshot) -> Pose:
        place, table = self.place(slot.seat, snapshot), self.table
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
                return Pose(table.x + 28 + 27 * column, table.y + 56 + pitch * row, SMALL_CARD)
            case Zone.SHOWN:
                x = table.right - 30 - 27 * (slot.of - 1 - slot.number)
                return Pose(x, table.y + 56, SMALL_CARD)
            case Zone.PILE:
                return super().pose(slot, snapshot)._replace(height=PILE_CARD)
            case _:
                return super().pose(slot, snapshot)
