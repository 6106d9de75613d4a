"""Each person's rating, progress, games, calls and defence."""

from datetime import date
from functools import partial
from math import ceil

from game.coach.rating.grader import Grader
from game.coach.rating.grades import RECENT
from game.coach.rating.scale import rating_of
from game.coach.review import Review
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.records.seating import YOU, name_key
from game.stats import results, statistics
from game.storage.database import Database
from game.storage.recount import Recount
from game.storage.rule_sets import saved_sets
from game.ui import routes
from game.ui.scenes.statistics import drawing
from game.ui.scenes.statistics.by_seat import SeatTable
from game.ui.scenes.statistics.calls import CallsPage
from game.ui.scenes.statistics.defence import DefencePage
from game.ui.scenes.statistics.games import GamesPage
from game.ui.scenes.statistics.people import PeopleScene
from game.ui.scenes.statistics.progress import ProgressPage
from game.ui.scenes.statistics.rating import RatingPage
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import MARGIN, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose
from game.ui.toolkit.paint.cards import BEST_HAND, Face
from game.ui.toolkit.scene import Host, reporting_errors

TABS = {tab: tab.capitalize() for tab in ("rating", "progress", "games", "calls", "defence")}
TABS_WIDTH = 540
RECOUNT = 500  # the figures are refreshed each time so many older games have been counted
INTRODUCTION = (
    "Play a hand, and this page begins to count your wins, your calls and your defence. "
    "Finish a game, and it rates your decisions beside the four bots’."
)


class StatisticsScene(Dialog):
    size = WHOLE_SHEET

    def __init__(self, host: Host, database: Database, thinker: Thinker, tab: str) -> None:
        super().__init__(host)
        self.database, self.thinker = database, thinker
        self.tab, self.person, self.hides_helped = tab, "", False
        self.people: dict[str, statistics.Person] = {}
        self.saved: dict[str, Rules] = {}
        self.grader = Grader(database)
        self.pages: dict[str, RatingPage | ProgressPage | GamesPage | CallsPage | DefencePage] = {}
        self.recount = Recount(database, thinker, results.KIND)
        with reporting_errors(host, "Your saved rules could not be read"):
            self.saved = saved_sets(database)
        with reporting_errors(host, "Older games could not be counted"):
            self.recount.begin()
        self._read_results()

    @property
    def uncounted(self) -> int:
        return self.recount.games_left

    def _count_older_games(self) -> None:
        before = self.uncounted
        with reporting_errors(self.host, "Older games could not be counted"):
            self.recount.work()
        if ceil(self.uncounted / RECOUNT) < ceil(before / RECOUNT):
            self._read_results()

    def _read_results(self) -> None:
        with reporting_errors(self.host, "The statistics could not be read"):
            self.people = statistics.people(self.database.results())
        self.show(self.person if self.person in self.people else next(iter(self.people), ""))

    def show(self, person: str) -> None:
        self.person = person
        games = self.people[person].games if self.people else []
        kept = [game for game in games if not (self.hides_helped and game.person.helped)]
        figures = statistics.Figures(kept, self.saved)
        left_out = sum(game.person.finished for game in games) - figures.total.games
        table = SeatTable(figures)
        with_defence = [game for game in kept if game.person.seats]
        is_whole = len(with_defence) == len(kept)
        self.rating = RatingPage(self.people[person].name if self.people else "", self.grader)
        self.progress = ProgressPage(figures, self.grader, self._days, self._review)
        self.pages = {
            "rating": self.rating,
            "progress": self.progress,
            "games": GamesPage(figures, left_out),
            "calls": CallsPage(figures, table),
            "defence": DefencePage(
                figures if is_whole else statistics.Figures(with_defence, {}), table
            ),
        }
        rated = [game for game in games if game.person.finished][-RECENT:]
        wanted = {game.game_id for game in (*rated, *self.progress.games)}
        with reporting_errors(self.host, "The grades could not be read"):
            self.grader.queue(sorted(wanted, reverse=True))
        self._read_grades()

    def _read_grades(self) -> None:
        self.progress.read_grades()
        with reporting_errors(self.host, "The rating could not be read"):
            self.rating.rating = rating_of(self.database, self.person)

    def _days(self, game_ids: list[int]) -> dict[int, date]:
        games = []
        with reporting_errors(self.host, "The games’ dates could not be read"):
            games = self.database.look_up(game_ids)
        return {game.id: game.started.astimezone().date() for game in games}

    @property
    def is_moving(self) -> bool:
        return bool(self.uncounted or self.grader.waiting)

    def update(self, seconds: float) -> None:
        if self.uncounted:
            self._count_older_games()
        before = len(self.grader.graded)
        with reporting_errors(self.host, "The grades could not be saved"):
            self.grader.work(self.thinker)
        if len(self.grader.graded) > before:
            self._read_grades()

    def controls(self) -> list[Control]:
        if not self.people:
            return [self.back_button()]
        (header,) = rows(inset(self.sheet, MARGIN), [Space(20), 44])
        (tabs,) = columns(header, [Space(), TABS_WIDTH])
        controls = choices("tab", tabs, TABS, self.tab, partial(setattr, self, "tab"))
        controls += self.pages[self.tab].controls(self.body)
        controls.append(self.back_button())
        switch, person = columns(self.footer, [Space(), theme.grown(370, 440), 200])
        if len(self.people) > 1:
            controls.append(Control("person", person, "Another person", self._ask_who))
        else:
            switch.right = person.right
        if self.tab != "rating":  # the rating always leaves out helped moves
            label, on = "Count games with hints or undo", not self.hides_helped
            controls.append(
                Control("helped", switch, label, self._toggle_helped, Look.SWITCH, on=on)
            )
        return controls

    def _ask_who(self) -> None:
        self.host.open(PeopleScene(self.host, self.people, self.person, self.show))

    def _toggle_helped(self) -> None:
        self.hides_helped = not self.hides_helped
        self.show(self.person)

    def _review(self, game_id: int) -> None:
        with reporting_errors(self.host, "That game could not be opened"):
            review = Review(self.database.load(game_id))
            games = self.people[self.person].games
            seat = next(game.person.seat for game in games if game.game_id == game_id)
            self.host.open(routes.Review(review, seat=seat))

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        if self.people and self.tab == "progress":
            self.progress.press(self.body, point)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.people:
            self._draw_title(canvas)
            self.pages[self.tab].paint(canvas, self.body)
        else:
            self._draw_empty(canvas)

    def _draw_title(self, canvas: Canvas) -> None:
        body, name = self.body, self.people[self.person].name
        room = body.w - TABS_WIDTH - 20 - text.width("’s record", theme.TITLE)
        if text.width(name, theme.TITLE) > room:
            name = text.shorten(name.partition(" ")[0], theme.TITLE, room)
        whose = "Your" if self.person == name_key(YOU) else f"{name}’s"
        y = self.sheet.y + (30 if self.uncounted else 42)
        canvas.text(f"{whose} record", (body.x, y), theme.TITLE)
        if self.uncounted:
            canvas.text(self._counting, (body.x, y + 32), theme.SMALL, theme.GOLD)

    @property
    def _counting(self) -> str:
        return f"Counting older games… {self.uncounted:,} to go"

    def _draw_empty(self, canvas: Canvas) -> None:
        body = self.body
        canvas.text("Your record", (body.centerx, self.sheet.y + 42), theme.TITLE, anchor="center")
        for step, card in enumerate(reversed(BEST_HAND), -2):
            pose = Pose(body.centerx + 62 * step, body.y + 150 + 5 * step**2, 170, 9 * step)
            canvas.ornament(Face(card), pose)
        heading = self._counting if self.uncounted else "Nothing to count yet"
        (below,) = rows(body, [Space(280), FILL, Space(20)])
        drawing.draw_message(canvas, below, heading, "" if self.uncounted else INTRODUCTION)
