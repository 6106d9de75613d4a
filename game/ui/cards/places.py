"""Where each seat's things lie: its portrait and name, its hand, its tricks and its card."""

from typing import NamedTuple

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Point, Pose, centred
from game.ui.toolkit.theme import grown

FAN_CARD, OPEN_CARD, LARGEST_TRICK_CARD = 82, 90, 164


class Place(NamedTuple):
    """One side of the table."""

    fan: Pose  # the middle card of the hand
    spacing: float
    plate: Point  # the portrait and the name
    bubble: Point  # what the seat has said
    pile: Point  # the tricks that it has won
    pile_step: float
    trick: Pose
    is_chip_below: bool = False  # the "Dealer" label goes under the plate, clear of open cards
    bubble_anchor: str = "center"  # the point of a bubble of one line that lies at `bubble`
    button: Point | None = None  # the dealer's, from the plate's middle; else there is a label

    def lowered(self, by: float) -> "Place":
        plate, bubble, pile = ((x, y + by) for x, y in (self.plate, self.bubble, self.pile))
        return self._replace(fan=self.fan.nudged(0, by), plate=plate, bubble=bubble, pile=pile)


def large_plate() -> tuple[float, float]:
    """A portrait is as wide as its plate is high."""
    return grown(206, 216), grown(78, 72)


def small_plate() -> tuple[float, float]:
    """Beside cards that lie face up."""
    return grown(176, 208), grown(48, 54)


def own_place(table: FRect, size: tuple[float, float], hand: Pose, gap: float, card: Pose) -> Place:
    plate = FRect((0, 0), size).move_to(bottomleft=table.bottomleft)
    plate.move_ip(theme.MARGIN, -theme.MARGIN)
    pile = (plate.right + grown(26, 22), plate.bottom - 22)
    return Place(hand, gap, plate.center, (0, 0), pile, grown(11, 8), card)._replace(
        bubble=(plate.x, plate.y - grown(12, 17)),
        bubble_anchor="midleft",
        button=(plate.w / 2 + 10, plate.h / 2 - 72),
    )


def far_place(table: FRect, card: Pose, is_open: bool) -> Place:
    x, top, step = table.centerx, table.y, -grown(11, 8)
    if is_open:
        plate = centred((x, top + 110), *small_plate())
        fan, pile = Pose(x, top + 54, OPEN_CARD), (plate.x - grown(28, 22), plate.centery)
        bubble = (plate.right + 10, top + grown(114, 125))
        return Place(fan, grown(30, 32), plate.center, bubble, pile, step, card, True, "midleft")
    plate = centred((x, 0), *large_plate()).move_to(bottom=top + 101)
    fan, pile = Pose(x + 20, top + 52, FAN_CARD), (plate.x - 20, plate.centery + 8)
    return Place(fan, 15, plate.center, (0, 0), pile, step, card)._replace(
        bubble=(x + 66, plate.bottom + grown(18, 23)),
        bubble_anchor="midleft",
        button=(plate.w / 2 + 2, plate.h / 2 - 68),
    )


def side_place(edge: Point, inward: int, card: Pose, is_open: bool) -> Place:
    """`edge` is the outer corner at the plate's foot. `inward` is 1 for the seat on the left."""
    (outer, foot), (width, height) = edge, small_plate() if is_open else large_plate()
    outer += inward * grown(10, 2) * is_open
    x, y, step = outer + inward * width / 2, foot - height / 2, inward * grown(11, 8)
    pile = (x + inward * (width / 2 + grown(26, 22)), foot - 24)
    if is_open:
        fan, bubble = Pose(x, y - 82, OPEN_CARD), (x, foot + grown(19, 21))
        return Place(fan, 30, (x, y), bubble, pile, step, card)
    fan = Pose(x + inward * 18, foot - 52, FAN_CARD)
    return Place(fan, 15, (x, y), (0, 0), pile, step, card)._replace(
        bubble=(outer, foot - 112),
        bubble_anchor="midleft" if inward > 0 else "midright",
        button=(inward * (width / 2 + 2), height / 2 - 68),
    )


def trick_poses(centre: Point, spare: float, players: int, is_open: bool) -> list[Pose]:
    """Clockwise from the near seat. `spare` is the height beyond that of the smallest window.

    The cards are as large as leaves room under them for two lines of words.
    """
    (x, y), largest = centre, LARGEST_TRICK_CARD
    if players == 2:
        y -= grown(6, 12)
        return [Pose(x - 66, y + 22, largest, -4), Pose(x + 66, y - 22, largest, 4)]
    if players == 3:
        y, card = y - 36, grown(160, 146)
        sides = (Pose(x + side * card * 0.45, y - card / 2, card, 5 * side) for side in (-1, 1))
        return [Pose(x, y + card / 2 + 2, card, -2), *sides]
    card = min(largest, (grown(134, 124) if is_open else grown(150, 141)) + spare / 4)
    y, half, across = y - grown(19, 27) + 17 * is_open, card / 2 + 0.5, card * 0.83
    return [
        Pose(x, y + half, card, -2),
        Pose(x - across, y, card, -5),
        Pose(x, y - half, card, 2),
        Pose(x + across, y, card, 5),
    ]
