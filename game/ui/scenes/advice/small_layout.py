"""Where everything lies on one of an example's two small tables."""

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, rows
from game.ui.toolkit.paint.canvas import Point, Pose
from game.ui.toolkit.paint.cards import ASPECT

CARD, EDGE = 82, 6
SPACING, SIDE_SPACING = 29, 22
SOUTH, WEST, NORTH, EAST = (0, 1), (-1, 0), (0, -1), (1, 0)
SEATING = {2: (SOUTH, NORTH), 3: (SOUTH, WEST, EAST), 4: (SOUTH, WEST, NORTH, EAST)}
CORNER = 126  # the width for words beside the top and bottom hands


class SmallLayout:
    def __init__(self, rect: FRect, players: int, viewer: int) -> None:
        self.heading, self.felt, self.caption = rows(rect, [32, FILL, 28], 2)
        self._sides = [SEATING[players][(seat - viewer) % players] for seat in range(players)]
        self.upcard = Pose(*self.felt.center, CARD)

    def in_hand(self, seat: int, number: int, count: int) -> Pose:
        (across, down), felt = self._sides[seat], self.felt
        reach = felt.w / 2 - EDGE - CARD * ASPECT / 2 - 2 * SIDE_SPACING
        spacing = (SIDE_SPACING if across else SPACING) * min(1, 4.4 / max(1, count - 1))
        x = felt.centerx + across * reach + (number - (count - 1) / 2) * spacing
        return Pose(x, felt.centery + down * (felt.h / 2 - EDGE - CARD / 2), CARD)

    def in_trick(self, seat: int) -> Pose:
        (across, down), (x, y) = self._sides[seat], self.felt.center
        return Pose(x + across * 42, y + down * (CARD / 2 - 1), CARD)

    def seat_lines(self, seat: int) -> list[Point]:
        """The middles of its name, and of two lines of tags."""
        (across, down), (x, y, *_) = self._sides[seat], self.in_hand(seat, 0, 1)
        if not across:
            return self.corner_lines(1, down)
        step, clear = theme.CAPTION.line, CARD / 2 + 14
        return [(x, y - clear), (x, y + clear), (x, y + clear + step)]

    def corner_lines(self, across: int, down: int) -> list[Point]:
        felt = self.felt
        x = felt.centerx + across * (felt.w / 2 - EDGE - CORNER / 2)
        y = felt.centery + down * (felt.h / 2 - EDGE - CARD / 2)
        return [(x, y + line * theme.CAPTION.line) for line in (-1, 0, 1)]
