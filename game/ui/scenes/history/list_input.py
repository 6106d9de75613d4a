"""Moving through the list of games, by mouse and by keys."""

import pygame

from game.ui.scenes.history.layout import HistoryLayout
from game.ui.scenes.history.listing import Listing
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Point

LIST = "list"  # the whole list is one control, so that a game stays chosen when the focus leaves
DOUBLE_CLICK_SECONDS = 0.5
LONG_JUMP = 10  # pages, with Shift


def game_at(point: Point, layout: HistoryLayout, listing: Listing) -> int | None:
    """The place in the list of the game under a point."""
    in_use = enumerate(layout.rows[: len(listing.games)], listing.top)
    return next((place for place, rect in in_use if rect.collidepoint(point)), None)


class ListPointer:
    """Clicks on the games, and drags of the scroll bar."""

    def __init__(self) -> None:
        self._is_dragging = False
        self._double_click_left = 0.0

    def update(self, seconds: float) -> None:
        self._double_click_left -= seconds

    def press(self, point: Point, layout: HistoryLayout, listing: Listing) -> int:
        """Returns 1 for a click on a game, 2 for a double click, and otherwise 0."""
        self._is_dragging = layout.bar.collidepoint(point)
        self.move(point, layout, listing)
        if (place := game_at(point, layout, listing)) is None:
            return 0
        is_double = place == listing.place and self._double_click_left > 0
        listing.choose(place)
        self._double_click_left = DOUBLE_CLICK_SECONDS
        return 2 if is_double else 1

    def move(self, point: Point, layout: HistoryLayout, listing: Listing) -> None:
        if self._is_dragging and listing.last_top:
            listing.scroll_to(round(layout.share_at(point[1], listing.total) * listing.last_top))

    def release(self) -> None:
        self._is_dragging = False


def move_by_key(
    key: int, shift: bool, listing: Listing, focused: Control, buttons: list[str]
) -> str:
    """Returns the control that is to have the focus, or "" if the key has its usual meaning.

    `buttons` are the keys of the chosen game's buttons that are enabled.
    """
    in_list = focused.key == LIST
    match key:
        case pygame.K_PAGEUP | pygame.K_PAGEDOWN:
            listing.turn((LONG_JUMP if shift else 1) * (-1 if key == pygame.K_PAGEUP else 1))
        case pygame.K_HOME | pygame.K_END:
            listing.choose(0 if key == pygame.K_HOME else listing.total)
        case pygame.K_LEFT if focused.key == "delete" and "export" in buttons:
            return "export"
        case pygame.K_RIGHT if in_list:
            return buttons[0]
        case pygame.K_UP if in_list:
            if listing.place == 0:
                return f"only:{listing.only}"
            listing.choose(listing.place - 1)
        case pygame.K_DOWN if in_list:
            if listing.place + 1 == listing.total:
                return "back"
            listing.choose(listing.place + 1)
        case pygame.K_LEFT if in_list or focused.key in buttons:
            return LIST
        case pygame.K_DOWN if focused.look is Look.CHOICE:  # from a filter
            return LIST
        case _:
            return ""
    return LIST
