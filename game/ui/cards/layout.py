"""Where everything on the table goes. One layout serves drawing and clicks."""

from typing import Self

from pygame import FRect, Vector2

from game.ui.cards import places
from game.ui.cards.places import OPEN_CARD, Place
from game.ui.cards.snapshot import BIDDING, Moment, Slot, TableSnapshot, Zone, is_folded
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Point, Pose, centred
from game.ui.toolkit.paint.cards import ASPECT
from game.ui.toolkit.theme import grown

OWN_CARD, PILE_CARD = 172, 46
SEAT, OPEN_SEAT = 129, 155  # the height of a side seat, with its cards
BID_ROOM = 38
LIFT, SINK = 16, 18  # of the chosen card, and of one that may not be played
LARGEST = (1366, 820)
TALLEST_BETWEEN_CORNERS, TALLEST_CARD = 215, 520
TOOLBAR = 120  # the room that it takes at the foot of the table


class Layout:
    """The play runs down a lane in the middle. The corners hold panels, notes and buttons."""

    def __init__(self, rect: FRect, players: int) -> None:
        # The player's cards are at least a fifth of the window high. In a very tall one they get
        # a row of their own, under the corners.
        card = min(max(OWN_CARD, rect.h / 5), TALLEST_CARD)
        own_row = card + 40 if card > TALLEST_BETWEEN_CORNERS else 0
        extra = 0 if own_row else card - OWN_CARD
        # In a very wide or tall window, the table keeps together in the middle.
        height = min(rect.h - own_row, LARGEST[1] + extra)
        rect = centred((rect.centerx, rect.centery - own_row / 2), min(rect.w, LARGEST[0]), height)
        self.rect, self.players = rect, players
        self.x, self.y = x, _ = rect.centerx, rect.centery - 46 - extra / 2
        self.plate = places.large_plate()
        self.score_row = 42 if players == 3 else 46
        self._spare = rect.w - theme.SMALLEST[0]
        self.lane = 2 * grown(266, 228) + min(grown(0, 140), self._spare / 2)
        self.corner = min(340, (rect.w - self.lane) / 2 - theme.MARGIN)

        hand = Pose(x, rect.bottom + own_row - 19 - card / 2, card)
        room = (rect.w - 100 if own_row else self.lane - 28) - card * ASPECT
        self._is_open = False
        self.places = self._seats(hand, min(card * 0.512, room / 4))
        self.hand_top = hand.y - card / 2
        self.line_foot = rect.bottom - 6  # for a line that has no room above the hand
        self.trump_panel = FRect(0, rect.y + theme.MARGIN, grown(304, 356), grown(88, 92))
        self.trump_panel.right = rect.right - theme.MARGIN
        fan = 4 * self.places[0].spacing + card if own_row else 0
        self.cover = centred((x, hand.y + 2), max(self.lane - 8, fan), card * 200 / OWN_CARD)
        self.cover_words = centred(self.cover.center, self.cover.w, 200)
        self.claim = centred((x, self.y + 40), grown(250, 300), grown(56, 60))
        self.sweep = self.toolbar[0].union(self.toolbar[1]).move(0, -54)
        self.banner = centred((x, self.y + 58), grown(440, 470), grown(216, 244))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and vars(self) == vars(other)

    def copy(self) -> Self:
        """Its parts are shared: replace one, and never change it in place."""
        twin = object.__new__(type(self))  # several times as quick as `copy.copy`
        vars(twin).update(vars(self))
        return twin

    def _seats(self, hand: Pose, spacing: float) -> tuple[Place, ...]:
        rect, is_open = self.rect, self._is_open
        spare = rect.h - theme.SMALLEST[1]
        own, *others = places.trick_poses((self.x, self.y), spare, self.players, is_open)
        # On a wide window the side seats keep near the play.
        inset = theme.MARGIN + max(0, self._spare - 120) * 0.25
        foot = self.y + grown(56, 57)
        if is_open and self.players == 3:  # their score pad is taller
            foot += grown(22, 28)
        return self._in_use(
            places.own_place(rect, self.plate, hand, spacing, own),
            places.side_place((rect.x + inset, foot), 1, others[0], is_open),
            places.far_place(rect, others[len(others) // 2], is_open),
            places.side_place((rect.right - inset, foot), -1, others[-1], is_open),
        )

    def _in_use(self, south: Place, west: Place, north: Place, east: Place) -> tuple[Place, ...]:
        seated = {2: (south, north), 3: (south, west, east), 4: (south, west, north, east)}
        return seated[self.players]

    def spread_hands(self) -> None:
        """For open hands: the other seats' cards can be read, and no bid lies over them."""
        self._is_open, self.plate = True, places.small_plate()
        own, *others = self._seats(*self.places[0][:2])
        self.places = (
            own._replace(button=None, bubble=(own.bubble[0], own.bubble[1] - 18)),
            *others,
        )

    @property
    def tallest_hint(self) -> float:
        """The most height that a note can have, once the seat on the right has moved up."""
        seat = 0 if self.players == 2 else OPEN_SEAT if self._is_open else SEAT
        return self.hint(0).bottom - self.trump_panel.bottom - seat - 6

    def make_room(self, note: FRect) -> None:
        """The seat on the right moves up, if a note in the corner would cover it."""
        *others, east = self.places
        rise = east.plate[1] + self.plate[1] / 2 + 6 - note.top
        if self.players == 2 or note.left <= self.x:
            return
        if self._is_open and rise + BID_ROOM > 0:
            # Its bid is under its name, and moves up too; or, without the room, beside its cards.
            if rise + BID_ROOM < east.fan.rect.top - self.trump_panel.bottom:
                rise += BID_ROOM
            else:
                east = east._replace(
                    bubble=(east.fan.x - 108, east.fan.y - 28), bubble_anchor="midright"
                )
        self.places = (*others, east.lowered(-max(0, rise)))

    def place(self, seat: int, snapshot: TableSnapshot) -> Place:
        return self.places[(seat - snapshot.bottom) % self.players]

    def plate_of(self, seat: int, snapshot: TableSnapshot) -> FRect:
        return centred(self.place(seat, snapshot).plate, *self.plate)

    def swing(
        self, start: Point, end: Point, before: TableSnapshot, after: TableSnapshot, share: float
    ) -> Point:
        """Where a point is, `share` of the way through turning the table to another player."""
        centre, reach = Vector2(self.x, self.y), Vector2(self.rect.w * 0.4, self.rect.h * 0.4)
        (near, old), (far, new) = (
            ((Vector2(point) - centre).elementwise() / reach).as_polar() for point in (start, end)
        )
        steps = (before.bottom - after.bottom + 1) % self.players - 1
        about = steps * 360 / self.players
        turn = about + (new - old - about + 180) % 360 - 180
        # It cuts the corners, where the panels are.
        distance = (near + (far - near) * share) * (1 - share * (1 - share))
        point = Vector2(distance, 0).rotate(old + turn * share)
        return (centre.x + point.x * reach.x, centre.y + point.y * reach.y)

    @staticmethod
    def button_in(panel: FRect) -> FRect:
        return centred((panel.centerx, panel.bottom - 43), 220, theme.BUTTON_HEIGHT)

    @property
    def result_buttons(self) -> list[FRect]:
        return columns(self.button_in(self.banner).inflate(170, 0), 2)

    @property
    def cover_buttons(self) -> tuple[FRect, FRect]:
        """In the corners, clear of the lane and its cards: the usual place, and a spare."""
        left = FRect(0, 0, grown(196, 216), 124).move_to(bottomleft=self.aids(0).bottomleft)
        left.move_ip(4, -14)
        return left, left.move_to(right=self.rect.right - theme.MARGIN - 4, y=left.y - 26)

    def score_panel(self, sides: int) -> FRect:
        # Without partners there are no marks beside the names.
        size = (grown(316, 334) - 18 * (self.players < 4), 38 + self.score_row * sides)
        return FRect((self.rect.x + theme.MARGIN, self.rect.y + theme.MARGIN), size)

    def prompt(self, height: float) -> FRect:
        """Beside the kitty, and below the seat opposite."""
        left, top = self.x - grown(138, 178), self.rect.y + grown(140, 146)
        width = self.x + self.lane / 2 - 4 - left
        return FRect(left, max(top, self.y - height / 2 - grown(0, 16)), width, height)

    @property
    def toolbar(self) -> list[FRect]:
        """Two rows of two, in the corner."""
        top = FRect(0, self.rect.bottom - TOOLBAR + 10, self.corner, theme.SMALLEST_TARGET)
        top.right = self.rect.right - theme.MARGIN
        return columns(top, 2, gap=8) + columns(top.move(0, 52), 2, gap=8)

    def hint(self, height: float) -> FRect:
        left = self.rect.right - theme.MARGIN - self.corner
        return FRect(left, self.rect.bottom - TOOLBAR - height, self.corner, height)

    def aids(self, height: float) -> FRect:
        top = self.rect.bottom - grown(123, 125) - height
        return FRect(self.rect.x + theme.MARGIN, top, grown(226, 264), height)

    def line(self, width: float, height: float, gap: tuple[float, float]) -> FRect:
        """In the gap above the hand; or, if that is too narrow, across the foot of the hand."""
        line = FRect(self.x - width / 2, 0, width, height)
        line.top = max(gap[0], min(self.hand_top, self.rect.bottom) - LIFT - 1 - height)
        return line if line.bottom <= gap[1] else line.move_to(bottom=self.line_foot)

    def pose(self, slot: Slot, snapshot: TableSnapshot) -> Pose:
        place = self.place(slot.seat, snapshot)
        match slot.zone:
            case Zone.HAND:
                pose = self._in_hand(place, slot, folded=is_folded(snapshot.view, slot.seat))
                is_barred = snapshot.moment is Moment.TURN and slot.card in snapshot.barred
                return pose.nudged(0, SINK) if is_barred else pose
            case Zone.TRICK:
                return place.trick
            case Zone.SHOWN:
                return Pose(self.x + 72 + (slot.number - (slot.of - 1) / 2) * 64, self.y, 140)
            case Zone.PILE:
                trick = slot.number // len(snapshot.view.active_seats)
                x, y = place.pile
                return Pose(x + trick * place.pile_step, y, PILE_CARD, 6 if trick % 2 else -4)
            case Zone.KITTY:
                return self._stacked(self._kitty(snapshot), slot)
            case Zone.DECK:
                return self._stacked(self._deck(place), slot)
            case Zone.CUT:
                side = 0 if appearance.current.reduced_motion else 1 if slot.number % 2 else -1
                half = self._deck(place).nudged(48 * side, 0)._replace(angle=-14 * side)
                return self._stacked(half, slot)

    def _deck(self, place: Place) -> Pose:
        """In front of the dealer."""
        x, y = place.trick[:2]
        return Pose(x + (x - self.x) * 0.7, y, 108)

    def _kitty(self, snapshot: TableSnapshot) -> Pose:
        view = snapshot.view
        if view.phase not in BIDDING:
            return self._spent_kitty()
        aside = snapshot.moment is Moment.SHOW or (
            view.is_my_turn and snapshot.moment is Moment.TURN
        )
        return Pose(self.x - grown(206, 234) * aside, self.y + 6, grown(156, 140))

    def _spent_kitty(self) -> Pose:
        """Beside the trump marker if there is room, and otherwise under it."""
        x, y = self.trump_panel.topleft
        if self.players == 3 or x - self.x > (160 if self._is_open else 190):
            return Pose(x - 32, y + 46, 62, -8)
        return Pose(self.x + 236, self.trump_panel.bottom + grown(62, 68), 56, 8)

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
        tilt = 6 if fan.height <= OPEN_CARD else 3
        droop = offset**2 * place.spacing * tilt / 115
        return Pose(fan.x + offset * place.spacing, fan.y + droop, fan.height, offset * tilt)


@appearance.cached(2)
def layout_for(size: tuple[float, float], players: int) -> Layout:
    """It is shared between frames: change only a copy."""
    return Layout(FRect((0, 0), size), players)
