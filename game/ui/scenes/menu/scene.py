"""The first screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import __version__
from game.engine.errors import EuchreError
from game.storage.database import Database, Summary
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import Size, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.paint.cards import BEST_HAND
from game.ui.toolkit.scene import Host, Route, Scene
from game.ui.toolkit.widgets import draw_best_hand

WIDTH = (340, 400)  # of the buttons, with normal text and with the largest
MOST_LINES = 6
MOTTO = "A good partner, and opponents who never peek"


class Link(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    note: str = ""


def _standing(game: Summary) -> str:
    """The sides and their scores, or the scores alone where the names would not fit."""
    names = fitted_names(game.rules, game.players)
    named = "  ·  ".join(f"{names.side(side)} {points}" for side, points in enumerate(game.score))
    fits = text.width(named, theme.SMALL) <= theme.grown(*WIDTH) - 24
    return named if fits else f"The score is {'–'.join(map(str, game.score))}"


class MenuScene(Scene):
    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database = database
        self.last_game: Summary | None = None
        self.find_last_game()

    def find_last_game(self) -> None:
        try:
            self.last_game = next(iter(self.database.page("unfinished", 0, 3)), None)
        except EuchreError as error:
            self.last_game = None
            self.host.notify(str(error))

    def _places(self) -> list[FRect]:
        """For the name, the motto, and each line of buttons."""
        page = centred(self.host.rect.center, *theme.SMALLEST)
        width, height = theme.grown(*WIDTH), theme.grown(52, 58)
        (column,) = columns(page, [Space(), width, Space(246 - width / 2)])
        heading: list[Size] = [Space(88), 80, Space(0), 40, Space(40 - height / 2)]
        return rows(column, [*heading, *[height] * MOST_LINES], gap=8)

    def _lines(self) -> list[list[Link]]:
        def link(key: str, label: str, route: Route) -> Link:
            return Link(key, label, partial(self.host.open, route))

        lines = [
            [
                link("new", "New game", routes.NewGame()),
                link("ask", "Ask about a hand", routes.Ask()),
            ],
            [
                link("history", "History", routes.History(self.find_last_game)),
                link("statistics", "Statistics", routes.Statistics()),
            ],
            [
                link("learn", "Learn", routes.Lessons()),
                link("practice", "Practice", routes.Practice()),
            ],
            [
                link("help", "How to play", routes.Help()),
                link("fairness", "Is the deal fair?", routes.Fairness()),
            ],
            [link("settings", "Settings", routes.Settings()), Link("quit", "Quit", self.host.quit)],
        ]
        if game := self.last_game:
            resume = partial(self.host.go, routes.ResumeGame(game.id))
            lines.insert(0, [Link("continue", "Continue", resume, _standing(game))])
        return lines

    def controls(self) -> list[Control]:
        _, _, *places = self._places()
        return [
            Control(link.key, place, link.label, link.action, note=link.note)
            for line, row in zip(self._lines(), places, strict=False)
            for link, place in zip(line, columns(row, len(line)), strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        x, y = canvas.rect.center
        # The cards appear when they are ready, so that the menu need not wait for them.
        if canvas.preload_cards(BEST_HAND):
            draw_best_hand(canvas, (x - 236, y + 250), 270, 244, 13)
        name, motto, *_ = self._places()
        canvas.text("Euchre", name.center, theme.LOGO, anchor="center")
        canvas.text(MOTTO, motto.center, theme.BODY, theme.MUTED, "center")
        if not self.is_on_top:
            return
        corner = (canvas.rect.right - theme.MARGIN, canvas.rect.bottom - 18)
        canvas.text(f"Euchre Table {__version__}", corner, theme.SMALL, theme.MUTED, "midright")
