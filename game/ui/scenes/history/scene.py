"""The history screen: its controls, and moving through the list."""

from datetime import date
from functools import cache, partial

import pygame

from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.storage.database import Database, Only, UnreadableGame
from game.storage.rule_sets import saved_sets
from game.ui import routes
from game.ui.scenes.history import rows, words
from game.ui.scenes.history.actions import Actions
from game.ui.scenes.history.layout import HistoryLayout
from game.ui.scenes.history.listing import Listing
from game.ui.scenes.history.opening import OpenFileScene
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.scene import Host, reporting_errors

FILTERS: dict[Only, str] = {
    "all": "All games",
    "unfinished": "Unfinished",
    "finished": "Finished",
    "practice": "Practice",
}
LIST = "list"  # the whole list is one stop for the focus, so that leaving it keeps the choice
DOUBLE_CLICK_SECONDS = 0.5
LONG_JUMP = 10  # pages, with Shift


@cached(1)
def _layout(x: float, y: float) -> HistoryLayout:
    return HistoryLayout(pygame.FRect((x, y), WHOLE_SHEET))


class HistoryScene(Dialog):
    size = WHOLE_SHEET

    def __init__(self, host: Host, database: Database, thinker: Thinker) -> None:
        super().__init__(host)
        self.database, self.thinker = database, thinker
        self._listing = Listing(database, "all", len(self.layout.rows))
        self._actions: Actions | None = None
        self._is_dragging = False
        self._double_click_left = 0.0
        saved: dict[str, Rules] = {}
        with reporting_errors(host, "Your saved rules could not be read"):
            saved = saved_sets(database)
        self._rule_set = cache(lambda rules: words.rule_set(rules, saved))

    @property
    def layout(self) -> HistoryLayout:
        return _layout(*self.sheet.topleft)

    @property
    def listing(self) -> Listing:
        """Larger text leaves room for fewer rows."""
        self._listing.fit(len(self.layout.rows))
        return self._listing

    @property
    def actions(self) -> Actions | None:
        """Built only when asked for, so that scrolling past a game does not replay its record."""
        game = self.listing.chosen
        if game and not (self._actions and self._actions.game == game):
            self._actions = Actions(self.host, self.database, self.thinker, game, self._deleted)
        return self._actions if game else None

    def controls(self) -> list[Control]:
        host, layout, listing = self.host, self.layout, self.listing
        if actions := self.actions:
            place = layout.rows[listing.place - listing.top]
            controls = [Control(LIST, place, "", actions.open, Look.CARD)]
            controls += actions.controls(layout.actions)
        else:
            place = centred(layout.empty.move(0, 104).center, 240, 52)
            controls = [self.link("new", place, "New game", routes.NewGame())]
        statistics, fairness, open_file = layout.links
        return [
            *controls,
            Control("back", layout.back, "Back", self.back),
            *self._page_buttons(),
            *choices("only", layout.filters, FILTERS, listing.only, self._filter),
            self.link("statistics", statistics, "Statistics", routes.Statistics()),
            self.link("fairness", fairness, "Is the deal fair?", routes.Fairness()),
            Control("open", open_file, "Open a file…", lambda: host.open(OpenFileScene(host))),
        ]

    @property
    def chosen_row(self) -> pygame.FRect | None:
        focused = self.focused()
        return focused.rect.inflate(10, 10) if focused and focused.key == LIST else None

    def _page_buttons(self) -> list[Control]:
        listing = self.listing
        if not listing.last_top:
            return []
        newer, older = listing.top > 0, listing.top < listing.last_top
        buttons = (
            ("first", "Newest", partial(listing.choose, 0), newer),
            ("page-back", "Newer", partial(listing.turn, -1), newer),
            ("page-forward", "Older", partial(listing.turn, 1), older),
            ("last", "Oldest", partial(listing.choose, listing.total), older),
        )
        places = zip(buttons, self.layout.page_buttons, strict=True)
        return [Control(key, at, label, act, enabled=on) for (key, label, act, on), at in places]

    def _filter(self, only: Only) -> None:
        self._listing = Listing(self.database, only, self.listing.rows)

    def _deleted(self) -> None:
        self.listing.scroll_to(self.listing.top)
        self.focus = LIST

    def update(self, seconds: float) -> None:
        self._double_click_left -= seconds

    def on_focus_lost(self) -> None:
        self._is_dragging = False

    def row_at(self, point: Point) -> int | None:
        """The place in the list of the game under a point."""
        in_use = enumerate(self.layout.rows[: len(self.listing.games)], self.listing.top)
        return next((place for place, rect in in_use if rect.collidepoint(point)), None)

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        self._is_dragging = bool(self.listing.last_top) and self.layout.bar.collidepoint(point)
        self.on_move(point)
        if (place := self.row_at(point)) is not None:
            if place != self.listing.place or self._double_click_left <= 0:
                self.pressed = ""  # one click only chooses
            self.listing.choose(place)
            self.focus, self._double_click_left = LIST, DOUBLE_CLICK_SECONDS

    def on_move(self, point: Point) -> None:
        listing = self.listing
        if self._is_dragging and listing.last_top:
            share = self.layout.share_at(point[1], listing.total)
            listing.scroll_to(round(share * listing.last_top))

    def on_release(self, point: Point) -> None:
        self._is_dragging = False
        super().on_release(point)

    def on_wheel(self, steps: int) -> None:
        self.listing.scroll_to(self.listing.top + steps)

    def on_key(self, key: int, shift: bool = False) -> None:
        listing, actions, focused = self.listing, self.actions, self.focused()
        if actions is None or focused is None:
            super().on_key(key, shift)
            return
        own = [control.key for control in actions.controls(self.layout.actions) if control.enabled]
        in_list = focused.key == LIST
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            listing.turn((LONG_JUMP if shift else 1) * (-1 if key == pygame.K_PAGEUP else 1))
            self.focus = LIST
        elif key in (pygame.K_HOME, pygame.K_END):
            listing.choose(0 if key == pygame.K_HOME else listing.total)
            self.focus = LIST
        elif key == pygame.K_DELETE:
            actions.ask_to_delete()
        elif key == pygame.K_LEFT and focused.key == "delete" and "export" in own:
            self.focus = "export"
        elif key == pygame.K_LEFT and focused.key in own:
            self.focus = LIST
        elif in_list and key == pygame.K_RIGHT:
            self.focus = own[0]
        elif in_list and key == pygame.K_UP:
            self.focus = LIST if listing.place else f"only:{listing.only}"
            listing.choose(listing.place - 1)
        elif in_list and key == pygame.K_DOWN:
            self.focus = LIST if listing.place + 1 < listing.total else "back"
            listing.choose(listing.place + 1)
        elif key == pygame.K_DOWN and focused.look is Look.CHOICE:
            self.focus = LIST
        elif not (in_list and key == pygame.K_LEFT):
            super().on_key(key, shift)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        layout, listing, actions = self.layout, self.listing, self.actions
        canvas.text("History", layout.title, theme.TITLE)
        if actions is None:
            rows.draw_empty_list(canvas, layout.empty, listing.only, listing.error)
            return
        on_top, focused, today = self.is_on_top, self.focused(), date.today()
        has_focus = on_top and focused is not None and focused.key == LIST
        hovered = self.row_at(self.host.pointer) if on_top else None
        for row, game in enumerate(listing.games):
            rect, place = layout.rows[row], listing.top + row
            chosen = place == listing.place
            rows.draw_background(canvas, rect, chosen, chosen and has_focus, place == hovered)
            if isinstance(game, UnreadableGame):
                rows.draw_unreadable(canvas, rect, game, chosen)
            else:
                rows.draw_game(canvas, rect, game, self._rule_set(game.rules), today, chosen)
        if listing.last_top and not canvas.reflows:
            thumb = layout.thumb(listing.top / listing.last_top, listing.total)
            canvas.box(centred(layout.bar.center, thumb.w, layout.bar.h), theme.WELL, thumb.w / 2)
            canvas.box(thumb, theme.MUTED, thumb.w / 2)
        count = words.shown_range(listing.top, len(listing.games), listing.total)
        canvas.text(count, layout.count, theme.SMALL, theme.MUTED, "center")
        rows.draw_details(canvas, layout.details, actions.details)
