"""Where everything in the review goes: a smaller table, a chart under it, and a column beside."""

from pygame import FRect

from game.ui.cards.layout import Layout
from game.ui.cards.places import Place, small_plate
from game.ui.cards.snapshot import Slot, TableSnapshot, Zone
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import label_columns
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Pose

UP_CARD, SMALL_CARD, PILE_CARD = 124, 72, 42
SPACING = 33
KITTY_ROW = {2: 6, 3: 12, 4: 7}  # cards in a row, by players, to keep clear of the nearest seats
BUTTON, GAP = theme.SMALLEST_TARGET, 8
HEADER_BUTTONS = 52  # the room for Earlier and Later


def hand_card() -> float:
    return theme.grown(96, 90)


def header_line() -> float:
    return theme.grown(21, 25)


class ReviewLayout(Layout):
    def __init__(self, rect: FRect, players: int, play_has_note: bool = False) -> None:
        super().__init__(rect, players)
        self.plate = small_plate()
        inner = inset(self.rect, theme.MARGIN, theme.MARGIN)
        left, column = columns(inner, [FILL, theme.grown(306, 350)])
        self.table, strip = rows(left, [FILL, theme.grown(156, 166)], GAP)
        self._lay_out_column(column, theme.grown(52, 60) if play_has_note else BUTTON)
        self._lay_out_strip(strip)
        if appearance.current.is_double:
            self._lay_out_narrow_strip()
        self.x, self.y = self.table.centerx, self.table.centery + 24
        self.places = self._in_use(self._south(), self._side(-1), self._north(), self._side(1))

    def _lay_out_column(self, column: FRect, last_row: float) -> None:
        sides = 3 if self.players == 3 else 2
        header = HEADER_BUTTONS + header_line() * (sides + 1) + 4
        self.header, self.note, *lines = rows(column, [header, FILL, BUTTON, BUTTON, last_row], GAP)
        steps, questions, ends = lines
        widest = ("Chances", "Why not?", "Next error")
        self.step_back, self.step_on = columns(steps, 2, GAP)
        self.why, self.why_not, self.next_error = label_columns(questions, widest)
        self.play, right = columns(ends, 2, GAP)
        self.ask, self.close = columns(right, [FILL, theme.grown(72, 82)], GAP)
        (top,), width = rows(inset(self.header, 4, 4), [BUTTON]), theme.grown(76, 86)
        self.earlier, self.later = columns(top, [width, Space(), width])

    def _lay_out_strip(self, strip: FRect) -> None:
        """A title, then the figures for luck and play beside the chart, then a sentence on them."""
        self.strip, inner, line = strip, inset(strip, 14, 4), theme.grown(24, 26)
        self.title, middle, self.story = rows(inner, [line, FILL, line], 0)
        top, foot = middle.top, middle.bottom
        self.split = middle.move_to(w=theme.grown(172, 212))
        left = self.split.right + 14
        self.chart = FRect(left, top, strip.right - left, foot - top)
        left, top = left + theme.grown(50, 60), top + theme.grown(27, 30)
        self.plot = FRect(left, top, inner.right - 2 - left, foot - theme.grown(20, 23) - top)

    def _lay_out_narrow_strip(self) -> None:
        """For the column of words. It lies beyond the window, so no click on the board finds it."""
        self.note = self.note.move_to(topleft=(3 * self.rect.right, 0), h=4 * self.rect.h)
        self.strip = FRect(2 * self.rect.right, 0, 700, 420)
        self.title, split, self.story, chart = rows(inset(self.strip, 14, 4), [30, 90, 30, 170], 20)
        self.split, self.chart = split.move_to(w=172), chart.move_to(w=204)
        self.plot = FRect(chart.x + 46, chart.y + 28, self.chart.w - 50, chart.h - 52)

    # No name plate may lie on a card: all of each one is there to be read.

    def _south(self) -> Place:
        x, foot, card, (width, height) = self.x, self.table.bottom - 4, hand_card(), self.plate
        at, level = x + theme.grown(112, 104) + width / 2, foot - height / 2
        fan, bubble = Pose(x, foot - card / 2 + 3, card), (at, level - height / 2 - 33)
        return Place(
            fan, SPACING, (at, level), bubble, (x - 130, level - 62), -7, self._trick(0, 1)
        )

    def _north(self) -> Place:
        x, top, card = self.x, self.table.y + 11, hand_card()
        level = top + card + self.plate[1] / 2 + 2
        fan, bubble, pile = (
            Pose(x, top + card / 2, card),
            (x + self.plate[0] / 2 + 10, level - 10),
            (x + 128, top + 55),
        )
        return Place(fan, SPACING, (x, level), bubble, pile, 7, self._trick(0, -1), True, "midleft")

    def _side(self, across: int) -> Place:
        """`across` is -1 for the seat on the left, and 1 for that on the right."""
        card, (width, height) = hand_card(), self.plate
        at, level = self.x + across * min(self.table.w / 2 - 106, 270), self.y + 36
        fan, bubble = (
            Pose(at, level - height / 2 - 20 - card / 2, card),
            (at, level + height / 2 + 16),
        )
        pile = (at - across * (width / 2 + 18), level + 38)
        return Place(fan, SPACING, (at, level), bubble, pile, -7 * across, self._trick(across, 0))

    def _trick(self, across: int, down: int) -> Pose:
        card = theme.grown(88, 84)
        return Pose(
            self.x + across * 73, self.y + down * (card / 2 + 1), card, 4 * across - 2 * down
        )

    def pose(self, slot: Slot, snapshot: TableSnapshot) -> Pose:
        place, table = self.place(slot.seat, snapshot), self.table
        match slot.zone:
            case Zone.HAND:
                offset = (slot.number - (slot.of - 1) / 2) * min(1, 4.1 / max(1, slot.of - 1))
                return place.fan.nudged(offset * SPACING, 0)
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
