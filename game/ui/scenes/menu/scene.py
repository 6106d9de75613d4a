"""The first screen: Play, Learn and Your record."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import __version__
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.storage.database import Database, Summary
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.menu import entries, next_steps, sections
from game.ui.scenes.menu.entries import Entry, draw_entries, entry_controls
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, label_columns
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import Size, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.paint.cards import BEST_HAND
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import draw_best_hand

WIDTH = (380, 430)  # of the buttons, with normal text and with the largest
MOTTO = "A good partner, and opponents who never peek"


class Places(NamedTuple):
    name: FRect
    motto: FRect
    entries: list[FRect]
    small_buttons: FRect


def _standing(game: Summary) -> str:
    """The sides and their scores, or the scores alone where the names would not fit."""
    names = fitted_names(game.rules, game.players)
    named = "  ·  ".join(f"{names.side(side)} {points}" for side, points in enumerate(game.score))
    fits = text.width(named, theme.SMALL) <= theme.grown(*WIDTH) - entries.INDENT - entries.END
    return named if fits else f"The score is {'–'.join(map(str, game.score))}"


class MenuScene(Scene):
    takes_codes = True

    def __init__(self, host: Host, database: Database, thinker: Thinker) -> None:
        super().__init__(host)
        self.database = database
        self.last_game: Summary | None = None
        self.next_steps = next_steps.NextSteps(host, database, thinker)
        self.find_last_game()

    @property
    def is_moving(self) -> bool:
        return self.next_steps.is_stale or bool(self.next_steps.catching_up.games_left)

    def update(self, seconds: float) -> None:
        self.next_steps.update()

    @property
    def _step_panel(self) -> FRect:
        x, y = self.host.rect.center
        panel = FRect(0, 0, next_steps.WIDTH, self.next_steps.height)
        return panel.move_to(midbottom=(x - 240, y + 268))

    def find_last_game(self) -> None:
        try:
            self.last_game = next(iter(self.database.page("unfinished", 0, 3)), None)
        except EuchreError as error:
            self.last_game = None
            self.host.notify(str(error))

    def _places(self, count: int) -> Places:
        page = centred(self.host.rect.center, *theme.SMALLEST)
        width = theme.grown(*WIDTH)
        (column,) = columns(page, [Space(), width, Space(250 - width / 2)])
        heading: list[Size] = [Space(), 80, Space(0), 40, Space(18)]
        buttons: list[Size] = [*[entries.HEIGHT] * count, Space(18), theme.BUTTON_HEIGHT]
        name, motto, *places, small = rows(column, [*heading, *buttons, Space(14), Space()])
        return Places(name, motto, places, small)

    def _entries(self) -> list[Entry]:
        host = self.host
        play = partial(host.open, routes.NewGame())
        found = [
            Entry("new", "cards", "Play", "A new game, with bots or with family", play),
            Entry("more", "calendar", "Play for score", "The daily deals, and more", self._more),
            Entry("learn", "book", "Learn", "Lessons, puzzles and the rules", self._learn),
            Entry("record", "chart", "Your record", "Rating, statistics and history", self._record),
        ]
        if game := self.last_game:
            resume = partial(host.go, routes.ResumeGame(game.id))
            found.insert(0, Entry("continue", "arrow", "Continue", _standing(game), resume))
        return found

    def _more(self) -> None:
        self.host.open(sections.play_for_score(self.host))

    def _learn(self) -> None:
        self.host.open(sections.learn(self.host))

    def _record(self) -> None:
        self.next_steps.is_stale = True  # games may be graded or deleted there
        self.host.open(sections.record(self.host, self.find_last_game))

    def controls(self) -> list[Control]:
        found = self._entries()
        places = self._places(len(found))
        # Ask is under Learn too. It is here for whoever wants an answer between two real hands.
        labels = ("Ask about a hand", "Settings", "Quit")
        ask, settings, quit_ = label_columns(places.small_buttons, labels)
        return [
            *entry_controls(found, places.entries),
            self.link("ask", ask, "Ask about a hand", routes.Ask()),
            self.link("settings", settings, "Settings", routes.Settings()),
            Control("quit", quit_, "Quit", self.host.quit),
            *self.next_steps.controls(self._step_panel),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        x, y = canvas.rect.center
        has_step = bool(self.next_steps.steps)
        # The cards appear when they are ready, so that the menu need not wait for them.
        if canvas.preload_cards(BEST_HAND):
            draw_best_hand(canvas, (x - 240, y + (124 if has_step else 250)), 270, 244, 13)
        if has_step:
            self.next_steps.draw(canvas, self._step_panel)
        found = self._entries()
        places = self._places(len(found))
        canvas.text("Euchre", places.name.center, theme.LOGO, anchor="center")
        canvas.text(MOTTO, places.motto.center, theme.BODY, theme.MUTED, "center")
        draw_entries(canvas, self, found, places.entries)
        if not self.is_on_top:
            return
        corner = (canvas.rect.right - theme.MARGIN, canvas.rect.bottom - 18)
        canvas.text(f"Euchre Table {__version__}", corner, theme.SMALL, theme.MUTED, "midright")
        if games := self.next_steps.catching_up.games_left:
            words = f"Grading past games for your rating… {counted(games, 'game')} to go"
            canvas.text(words, (theme.MARGIN, corner[1]), theme.SMALL, theme.MUTED)
