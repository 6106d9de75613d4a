"""Each person's games, calls and decisions."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial

from pygame import FRect

from game.coach.quality import Grader
from game.coach.review import Review
from game.engine.cards import parse_cards
from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.records.seating import YOU
from game.stats import statistics
from game.storage.database import Database
from game.storage.rule_sets import saved_sets
from game.ui import routes
from game.ui.cards.card_layer import face_of
from game.ui.scenes.statistics import parts
from game.ui.scenes.statistics.calls import CallsPage
from game.ui.scenes.statistics.decisions import DecisionsPage
from game.ui.scenes.statistics.games import GamesPage
from game.ui.scenes.statistics.people import PeopleScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose
from game.ui.toolkit.scene import Host

TABS = {"games": "Games", "calls": "Calls", "decisions": "Decisions"}
TABS_WIDTH = 420
RECOUNT = 100  # older games between two refreshes of the figures
PROMISE = (
    "Play a hand, and this page begins to count the games you win, your calls and your "
    "loners. It also charts how your decisions improve."
)


class StatisticsScene(Dialog):
    size = WHOLE_SHEET

    def __init__(self, host: Host, database: Database, thinker: Thinker) -> None:
        super().__init__(host)
        self.database, self.thinker = database, thinker
        self.tab, self.person, self.leaves_out = "games", "", False
        self.people: dict[str, statistics.Person] = {}
        self.saved: dict[str, Rules] = {}
        self.grader = Grader(database)
        self.pages: dict[str, GamesPage | CallsPage | DecisionsPage] = {}
        self.uncounted = 0  # games from a database that is older than the statistics
        with self._telling("Some statistics could not be read"):
            self.grader.load()
        with self._telling("Your saved rules could not be read"):
            self.saved = saved_sets(database)
        self._catch_up()

    @contextmanager
    def _telling(self, trouble: str) -> Iterator[None]:
        try:
            yield
        except EuchreError as error:
            self.host.notify(f"{trouble}: {error}")

    def _catch_up(self) -> None:
        before, self.uncounted = self.uncounted, 0
        with self._telling("Older games could not be counted"):
            self.uncounted = self.database.fill_in_stats()
        if not before or self.uncounted % RECOUNT == 0:
            with self._telling("The statistics could not be read"):
                self.people = statistics.people(self.database.results())
            self.show(self.person if self.person in self.people else next(iter(self.people), ""))

    def show(self, person: str) -> None:
        self.person = person
        games = self.people[person].games if self.people else []
        kept = [game for game in games if not (self.leaves_out and game.person.helped)]
        figures = statistics.Figures(kept, self.saved)
        left_out = sum(game.person.finished for game in games) - figures.total.games
        self.pages = {
            "games": GamesPage(figures, left_out),
            "calls": CallsPage(figures),
            "decisions": DecisionsPage(figures, self.grader, self._days, self._review),
        }

    def _days(self, game_ids: list[int]) -> dict[int, date]:
        games = []
        with self._telling("The games’ dates could not be read"):
            games = self.database.look_up(game_ids)
        return {game.id: game.started.astimezone().date() for game in games}

    @property
    def is_moving(self) -> bool:
        return bool(self.uncounted or self.grader.waiting)

    def update(self, seconds: float) -> None:
        if self.uncounted:
            self._catch_up()
        else:
            with self._telling("The grades could not be saved"):
                self.grader.work(self.thinker)

    def controls(self) -> list[Control]:
        if not self.people:
            return [self.back_button()]
        body, footer = self.body, self.footer
        tabs = FRect(body.right - TABS_WIDTH, self.sheet.y + 20, TABS_WIDTH, 44)
        controls = choices("tab", tabs, TABS, self.tab, partial(setattr, self, "tab"))
        controls += self.pages[self.tab].controls(body)
        controls.append(self.back_button())
        width = theme.grown(370, 440)
        place, on = footer.move_to(left=footer.right - width, w=width), not self.leaves_out
        if len(self.people) > 1:
            beside = place.move_to(left=place.x - 200 - theme.GAP, w=200)
            controls.append(Control("person", beside, "Another person", self._ask_who))
        label = "Count games with hints or undo"
        return [*controls, Control("helped", place, label, self._switch, Look.SWITCH, on=on)]

    def _ask_who(self) -> None:
        self.host.open(PeopleScene(self.host, self.people, self.person, self.show))

    def _switch(self) -> None:
        self.leaves_out = not self.leaves_out
        self.show(self.person)

    def _review(self, game_id: int) -> None:
        with self._telling("That game could not be opened"):
            review = Review(self.database.load(game_id))
            games = self.people[self.person].games
            seat = next(game.person.seat for game in games if game.game_id == game_id)
            self.host.open(routes.Review(review, seat=seat))

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        if isinstance(page := self.pages[self.tab], DecisionsPage):
            page.press(self.body, point)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.people:
            self._draw_title(canvas)
            self.pages[self.tab].paint(canvas, self.body)
        else:
            self._draw_empty(canvas)

    def _draw_title(self, canvas: Canvas) -> None:
        body, name = self.body, self.people[self.person].name
        room = body.w - TABS_WIDTH - 20 - text.width("’s statistics", theme.TITLE)
        if text.width(name, theme.TITLE) > room:
            name = text.shorten(name.partition(" ")[0], theme.TITLE, room)
        whose = "Your" if self.person == YOU.casefold() else f"{name}’s"
        y = self.sheet.y + (30 if self.uncounted else 42)
        canvas.text(f"{whose} statistics", (body.x, y), theme.TITLE)
        if self.uncounted:
            canvas.text(self._counting, (body.x, y + 32), theme.SMALL, theme.GOLD)

    @property
    def _counting(self) -> str:
        return f"Counting older games… {self.uncounted:,} to go"

    def _draw_empty(self, canvas: Canvas) -> None:
        body = self.body
        canvas.text("Statistics", (body.centerx, self.sheet.y + 42), theme.TITLE, anchor="center")
        for step, card in enumerate(parse_cards(["QH", "KH", "AH", "JD", "JH"]), -2):
            pose = Pose(body.centerx + 62 * step, body.y + 150 + 5 * step**2, 170, 9 * step)
            canvas.card(face_of(card), pose)
        heading = self._counting if self.uncounted else "Nothing to count yet"
        below = FRect(body.x, body.y + 280, body.w, body.h - 300)
        parts.draw_message(canvas, below, heading, "" if self.uncounted else PROMISE)
