"""The table when text is twice the size: the seats in a row, and a column for words beside them."""

from pygame import FRect

from game.ui.cards.layout import LIFT, OWN_CARD, Layout
from game.ui.cards.places import Place
from game.ui.cards.snapshot import BIDDING, Slot, TableSnapshot, Zone
from game.ui.toolkit import appearance
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Point, Pose
from game.ui.toolkit.paint.cards import ASPECT

BOARD_SHARE, WIDEST_COLUMN = 0.53, 640
MARGIN, MARKER = 10, 168
TRUMP_LINES, SCORE_ROW, PLATE = 112, 38, 76
TALLEST_TRICK_CARD, OPEN_CARD, NEAR_OPEN_CARD = 230, 76, 124


class BoardLayout(Layout):
    """Notes, prompts and buttons keep their usual places, from which the column takes them."""

    def __init__(self, window: FRect, players: int) -> None:
        super().__init__(window, players)
        width = max(window.w * BOARD_SHARE, window.w - WIDEST_COLUMN)
        self.column = FRect(width, 0, window.w - width, window.h)
        board = self.board = FRect(0, 0, width, window.h).inflate(-2 * MARGIN, -2 * MARGIN)
        self.marker = board.move_to(size=(MARKER, MARKER))
        self.trump_words = FRect(self.marker.right + 12, 4, board.w - MARKER - 12, TRUMP_LINES)
        self.score_row = SCORE_ROW
        card = min(max(OWN_CARD, window.h / 5), board.w / 3)
        self._set_out_seats(card)
        self.cover = FRect(board.x, self.hand_top - 6, board.w, card + 14)

    def _set_out_seats(self, card: float) -> None:
        """In the order of play, ending with the near seat, whose cards are `card` high."""
        hand = Pose(self.board.centerx, self.board.bottom - 4 - card / 2, card)
        self.hand_top = hand.y - card / 2
        top = self.score_panel(3 if self.players == 3 else 2).bottom + 6
        row = FRect(self.board.x, top, self.board.w, self.hand_top - LIFT - top)
        *others, own = columns(row, self.players, 6)
        self.plate = (own.w, PLATE)
        spacing = min(card * 0.55, (row.w - 30 - card * ASPECT) / 4.1)
        near = self._place(own)._replace(fan=hand, spacing=spacing)
        self.places = (near, *map(self._place, others))

    def _place(self, seat: FRect) -> Place:
        """Cards that cannot be read lie under the name."""
        x, plate = seat.centerx, (seat.centerx, seat.y + PLATE / 2)
        top = seat.y + PLATE + 4 + (OPEN_CARD + 4) * self._is_open
        height = min(seat.bottom - top, seat.w / ASPECT - 4, TALLEST_TRICK_CARD)
        trick, fan, spacing = Pose(x, top + height / 2, height), Pose(*plate, 50), 0.0
        if self._is_open:
            fan = Pose(x, seat.y + PLATE + 2 + OPEN_CARD / 2, OPEN_CARD)
            spacing = min(26, (seat.w - OPEN_CARD * ASPECT) / 4.1)
        return Place(fan, spacing, plate, trick[:2], plate, 0, trick)

    def spread_hands(self) -> None:
        self._is_open = True
        self._set_out_seats(NEAR_OPEN_CARD)

    def make_room(self, note: FRect) -> None:
        """Notes are in the column, clear of the seats."""

    @property
    def tallest_hint(self) -> float:
        return float("inf")

    def swing(
        self, start: Point, end: Point, before: TableSnapshot, after: TableSnapshot, share: float
    ) -> Point:
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    @property
    def cover_buttons(self) -> tuple[FRect, FRect]:
        """At the top of the column, where no card or bid was."""
        place = self.column.move_to(h=110)
        return place, place

    def score_panel(self, sides: int) -> FRect:
        return self.trump_words.move_to(y=self.trump_words.bottom, h=SCORE_ROW * sides + 4)

    def pose(self, slot: Slot, snapshot: TableSnapshot) -> Pose:
        if slot.zone is Zone.SHOWN:
            x = self.board.centerx + (slot.number - (slot.of - 1) / 2) * 80
            return self.places[0].trick._replace(x=x)
        return super().pose(slot, snapshot)

    def _deck(self, place: Place) -> Pose:
        return place.trick._replace(height=108)

    def _kitty(self, snapshot: TableSnapshot) -> Pose:
        """The up-card lies where the trump marker will be, and then the kitty lies under it."""
        is_bidding = snapshot.view.phase in BIDDING and not snapshot.view.trump
        return Pose(*self.marker.move(3, 3).center, MARKER - 4 if is_bidding else 90)


@appearance.cached(2)
def board_for(size: tuple[float, float], players: int) -> BoardLayout:
    """It is shared between frames: change only a copy."""
    return BoardLayout(FRect((0, 0), size), players)
