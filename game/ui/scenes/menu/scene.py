"""The first screen."""

from functools import partial

from game import __version__
from game.engine.errors import EuchreError
from game.storage.database import Database, Summary
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import columns, stack
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.paint.cards import BEST_HAND, Face
from game.ui.toolkit.scene import Host, Route, Scene

Link = tuple[str, str, Route | None]
WIDTH = (340, 400)  # of the buttons, with normal text and with the largest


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

    def controls(self) -> list[Control]:
        host, game = self.host, self.last_game
        x, y = host.rect.center
        first = centred((x + 266, y - 72), theme.grown(*WIDTH), theme.grown(52, 58))
        places = stack(first, 6, gap=8)
        controls = []
        if game:
            action = partial(host.go, routes.ResumeGame(game.id))
            controls.append(
                Control("continue", places.pop(0), "Continue", action, note=_standing(game))
            )
        history = routes.History(self.find_last_game)
        lines: tuple[tuple[Link, ...], ...] = (
            (("new", "New game", routes.NewGame()),),
            (("history", "History", history), ("statistics", "Statistics", routes.Statistics())),
            (("learn", "Learn", routes.Lessons()), ("practice", "Practice", routes.Practice())),
            (
                ("help", "How to play", routes.Help()),
                ("fairness", "Is the deal fair?", routes.Fairness()),
            ),
            (("settings", "Settings", routes.Settings()), ("quit", "Quit", None)),
        )
        for line, place in zip(lines, places, strict=False):
            row = zip(line, columns(place, len(line)), strict=True)
            controls += [
                Control(key, at, label, partial(host.open, act) if act else host.quit)
                for (key, label, act), at in row
            ]
        return controls

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        x, y = canvas.rect.center
        # The buttons need not wait for the drawings.
        for number, card in enumerate(BEST_HAND if canvas.order_cards(BEST_HAND) else ()):
            pivot = Pose(x - 236, y + 250, 244, (number - 2) * 13)
            canvas.card(Face(card), pivot.nudged(0, -270))
        canvas.text("Euchre", (x + 266, y - 192), theme.LOGO, anchor="center")
        motto = "A good partner, and opponents who never peek"
        canvas.text(motto, (x + 266, y - 132), theme.BODY, theme.MUTED, "center")
        if not self.is_on_top:
            return
        corner = (canvas.rect.right - theme.MARGIN, canvas.rect.bottom - 18)
        canvas.text(f"Euchre Table {__version__}", corner, theme.SMALL, theme.MUTED, "midright")
