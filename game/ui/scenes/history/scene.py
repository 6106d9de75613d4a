"""The history screen: it joins the list, the buttons beside it and the input."""

from functools import cache, partial

import pygame

from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.storage.database import Database, Only
from game.storage.rule_sets import saved_sets
from game.ui import routes
from game.ui.scenes.history import rows, words
from game.ui.scenes.history.actions import Actions
from game.ui.scenes.history.layout import HistoryLayout
from game.ui.scenes.history.list_input import LIST, ListPointer, game_at, move_by_key
from game.ui.scenes.history.listing import Listing
from game.ui.scenes.history.open_file import OpenFileScene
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
        self._pointer = ListPointer()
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
        self._pointer.update(seconds)

    def on_return(self) -> None:
        """A dialog may have taken the button's release, or restored games from a backup."""
        self._pointer.release()
        self.listing.scroll_to(self.listing.top)

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        if clicks := self._pointer.press(point, self.layout, self.listing):
            self.focus = LIST
            if clicks == 1:  # one click only chooses the game
                self.pressed = ""

    def on_move(self, point: Point) -> None:
        self._pointer.move(point, self.layout, self.listing)

    def on_release(self, point: Point) -> None:
        self._pointer.release()
        super().on_release(point)

    def on_wheel(self, steps: int) -> None:
        self.listing.scroll_to(self.listing.top + steps)

    def on_key(self, key: int, shift: bool = False) -> None:
        actions, focused = self.actions, self.focused()
        if actions is None or focused is None:
            super().on_key(key, shift)
            return
        buttons = [each.key for each in actions.controls(self.layout.actions) if each.enabled]
        if key == pygame.K_DELETE:
            actions.ask_to_delete()
        elif focus := move_by_key(key, shift, self.listing, focused, buttons):
            self.focus = focus
        else:
            super().on_key(key, shift)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        layout, listing, actions = self.layout, self.listing, self.actions
        canvas.text("History", layout.title, theme.TITLE)
        if actions is None:
            rows.draw_empty_list(canvas, layout.empty, listing.only, listing.error)
            return
        on_top, focused = self.is_on_top, self.focused()
        has_focus = on_top and focused is not None and focused.key == LIST
        hovered = game_at(self.host.pointer, layout, listing) if on_top else None
        rows.draw_list(canvas, layout, listing, self._rule_set, has_focus, hovered)
        rows.draw_details(canvas, layout.details, actions.details)
