"""Where everything on the table goes. One layout serves drawing and clicks."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.controls import columns
from game.ui.paint.canvas import Point, Pose, centred
from game.ui.table.shot import BIDDING, Moment, Shot, Slot, Zone, is_folded

OWN_CARD, FAN_CARD, TRICK_CARD, KITTY_CARD, PILE_CARD = 172, 90, 126, 156, 46
PLATE = (176, 48)
SCORE_ROW = 47
LIFT = 16
LARGEST = (1366, 820)


class Place(NamedTuple):
    """One side of the table."""

    fan: Pose  # the middle card of the hand
    spacing: float
    plate: Point
    bubble: Point
    pile: Point
    pile_step: float
    trick: Pose


class Layout:
    def __init__(self, rect: FRect, players: int) -> None:
        # In a very wide or tall window, the table keeps together in the middle.
        rect = centred(rect.center, min(rect.w, LARGEST[0]), min(rect.h, LARGEST[1]))
        self.rect, self.players = rect, players
        self.x, self.y = x, y = rect.centerx, rect.centery - 46
        edge, top, foot = rect.x + theme.MARGIN + PLATE[0] / 2, rect.y, rect.bottom
        # On a wide window the side seats keep near the play.
        inset = edge + max(0, rect.w - theme.SMALLEST[0]) * 0.2
        south = Place(
            Pose(x, foot - 105, OWN_CARD),
            88,
            (edge, foot - 38),
            (edge, foot - 95),
            (edge + 116, foot - 38),
            13,
            Pose(x, y + 63, TRICK_CARD, -2),
        )
        north = Place(
            Pose(x, top + 54, FAN_CARD),
            26,
            (x, top + 110),
            (x + 172, top + 114),
            (x - 116, top + 110),
            -13,
            Pose(x, y - 67, TRICK_CARD, 2),
        )
        west, east = (
            Place(
                Pose(at, y - 26, FAN_CARD),
                26,
                (at, y + 30),
                (at, y + 78),
                (at + inward * 116, y + 30),
                13 * inward,
                Pose(x - inward * 108, y, TRICK_CARD, -5 * inward),
            )
            for at, inward in ((inset, 1), (2 * x - inset, -1))
        )
        self.places = {2: (south, north), 3: (south, west, east), 4: (south, west, north, east)}[
            players
        ]
        self.trump_panel = FRect(rect.right - theme.MARGIN - 262, top + theme.MARGIN, 262, 82)
        self.line = (x, foot - 223)
        self.cover = centred((x, foot - 103), 520, 200)
        self.claim = centred((x, y + 40), 250, 56)
        self.sweep = FRect(x + 170, foot - 244, 130, theme.BUTTON_HEIGHT)
        self.banner = centred((x, y + 30), 440, 216)

    def place(self, seat: int, shot: Shot) -> Place:
        return self.places[(seat - shot.bottom) % self.players]

    def swing(self, start: Point, end: Point, before: Shot, after: Shot, share: float) -> Point:
        """A point on its way round the table, as that turns to another player."""
        centre, reach = Vector2(self.x, self.y), Vector2(self.rect.w * 0.4, self.rect.h * 0.4)
        (near, old), (far, new) = (
            ((Vector2(point) - centre).elementwise() / reach).as_polar() for point in (start, end)
        )
        steps = (before.bottom - after.bottom + 1) % self.players - 1
        about = steps * 360 / self.players
        turn = about + (new - old - about + 180) % 360 - 180
        point = Vector2(near + (far - near) * share, 0).rotate(old + turn * share)
        return (centre.x + point.x * reach.x, centre.y + point.y * reach.y)

    @staticmethod
    def button_in(panel: FRect) -> FRect:
        return centred((panel.centerx, panel.bottom - 43), 220, theme.BUTTON_HEIGHT)

    @property
    def result_buttons(self) -> list[FRect]:
        return columns(self.button_in(self.banner).inflate(170, 0), 2)

    def score_panel(self, sides: int) -> FRect:
        return FRect(
            self.rect.x + theme.MARGIN, self.rect.y + theme.MARGIN, 304, 34 + SCORE_ROW * sides
        )

    def prompt(self, height: float) -> FRect:
        return FRect(self.x - 138, self.y - height / 2, 400, height)

    @property
    def toolbar(self) -> list[FRect]:
        """Two rows of two, in the corner."""
        top = FRect(self.rect.right - theme.MARGIN - 216, self.rect.bottom - 110, 216, 44)
        return columns(top, 2, gap=8) + columns(top.move(0, 52), 2, gap=8)

    def hint(self, height: float) -> FRect:
        return FRect(
            self.rect.right - theme.MARGIN - 232, self.rect.bottom - 120 - height, 232, height
        )

    def aids(self, height: float) -> FRect:
        return FRect(self.rect.x + theme.MARGIN, self.rect.bottom - 115 - height, 226, height)

    def pose(self, slot: Slot, shot: Shot) -> Pose:
        place = self.place(slot.seat, shot)
        match slot.zone:
            case Zone.HAND:
                return self._in_hand(place, slot, folded=is_folded(shot.view, slot.seat))
            case Zone.TRICK:
                return place.trick
            case Zone.SHOWN:
                return Pose(self.x + 72 + (slot.number - (slot.of - 1) / 2) * 64, self.y, 140)
            case Zone.PILE:
                trick = slot.number // len(shot.view.active_seats)
                x, y = place.pile
                return Pose(x + trick * place.pile_step, y, PILE_CARD, 6 if trick % 2 else -4)
            case Zone.KITTY:
                return self._stacked(self._kitty(shot), slot)
            case Zone.DECK:
                return self._stacked(self._deck(place), slot)
            case Zone.CUT:
                side = 1 if slot.number % 2 else -1
                half = self._deck(place).nudged(48 * side, 0)._replace(angle=-14 * side)
                return self._stacked(half, slot)

    def _deck(self, place: Place) -> Pose:
        """In front of the dealer."""
        x, y = place.trick[:2]
        return Pose(x + (x - self.x) * 0.7, y, 108)

    def _kitty(self, shot: Shot) -> Pose:
        view = shot.view
        if view.phase not in BIDDING:
            return Pose(self.trump_panel.x - 40, self.trump_panel.centery - 6, 62)
        aside = shot.moment is Moment.SHOW or (view.is_my_turn and shot.moment is Moment.TURN)
        return Pose(self.x - 206 * aside, self.y + 6, KITTY_CARD)

    @staticmethod
    def _stacked(base: Pose, slot: Slot) -> Pose:
        # A few steps suggest the thickness; cards that share a pose are drawn once.
        step = (slot.number * 4 // max(slot.of, 4)) * base.height / 90
        return base._replace(x=base.x - step * 0.6, y=base.y - step)

    @staticmethod
    def _in_hand(place: Place, slot: Slot, folded: bool) -> Pose:
        offset = slot.number - (slot.of - 1) / 2
        offset *= 0.12 if folded else min(1, 4.1 / max(1, slot.of - 1))
        fan = place.fan
        tilt = 3 if fan.height == OWN_CARD else 6
        droop = offset**2 * place.spacing * tilt / 115
        return Pose(fan.x + offset * place.spacing, fan.y + droop, fan.height, offset * tilt)
