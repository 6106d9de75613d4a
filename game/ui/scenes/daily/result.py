"""The end of a day: your total against par and each level, and the streak."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.rating.grader import store
from game.coach.review import Review
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.daily import deals
from game.match.daily.days import Calendar
from game.match.daily.par import Par
from game.storage.challenges import friends_results
from game.storage.database import Database
from game.text.daily_words import against_par, boast, long_date
from game.text.phrases import signed
from game.ui import routes
from game.ui.scenes.daily import month, score_card, streak
from game.ui.scenes.daily.day_panel import TIMINGS
from game.ui.scenes.daily.par import NO_PAR, ParScene
from game.ui.scenes.daily.standings import draw_standings
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors


class Places(NamedTuple):
    card: FRect
    standings: FRect
    calendar: FRect


class DayResultScene(Dialog):
    size = WHOLE_SHEET
    head = 96

    def __init__(
        self,
        host: Host,
        database: Database,
        thinker: Thinker,
        match: Match,
        review: Review | None = None,
    ) -> None:
        """The table gives its `review`, of a game that has just ended. Raises `EuchreError`."""
        super().__init__(host)
        self._database, self._thinker, self._game_id = database, thinker, match.game_id
        self.record, self._is_at_table = match.finished_record(), review is not None
        self.day, self.hands = deals.day_played(self.record), self.record.game.hands
        self.calendar = Calendar(database, match.players[deals.SEAT])
        self.par = Par(thinker, self.day, deals.HANDS, levels=True)
        self._review, self._is_grading = review or Review(self.record), self._is_at_table
        self._points, self._is_par_kept = deals.net(match.score), False
        self._has_friends = bool(friends_results(database, self.record))
        self.update(0)

    @property
    def rules(self) -> Rules:
        return deals.RULES

    @property
    def title_centre(self) -> tuple[float, float]:
        return self.sheet.centerx, self.sheet.y + 36

    @property
    def is_moving(self) -> bool:
        return self.par.is_busy or self._is_grading

    def update(self, seconds: float) -> None:
        self.par.update()
        if (par := self.par.total) is None:
            self.title = f"Your side finished at {signed(self._points)}"
        elif not self._is_par_kept:
            self.title, self._is_par_kept = against_par(self._points - par), True
            if self._is_at_table:
                self.host.play_sound("win" if self._points >= par else "sweep")
            with reporting_errors(self.host, "Par could not be saved"):
                self.calendar.keep_par(self.day, par)
        if self._is_grading and not self.par.is_busy:
            self._grade()

    def _grade(self) -> None:
        """So that the report is ready, and the rating takes the day in."""
        self._review.work(self._thinker)
        if not self._review.waiting:
            self._is_grading = False
            self._thinker.drop_spare_work()
            if self._review.is_graded_for(deals.SEAT):
                with reporting_errors(self.host, "The grades could not be saved"):
                    store(self._database, self._game_id, self._review)

    def _places(self) -> Places:
        card, rest = rows(self.body, [score_card.HEIGHT, FILL], 12)
        standings, calendar = columns(rest, [FILL, 400], 12)
        return Places(card, standings, calendar)

    def controls(self) -> list[Control]:
        sizes: list[Size] = [END_BUTTON, Space(), *[END_BUTTON] * 4]
        back, compare, calendar, share, report = columns(self.footer, sizes)
        controls = [
            self.link("report", report, "Report", routes.Review(self._review, seat=deals.SEAT)),
            Control("back", back, "Main menu" if self._is_at_table else "Back", self.back),
            Control("calendar", calendar, "Calendar", self._open_calendar),
            Control("share", share, "Copy result", self._share),
        ]
        if self._has_friends:
            route = routes.Comparison(self.record)
            controls.insert(0, self.link("compare", compare, "Compare", route))
        for number, place in enumerate(score_card.hand_places(self._places().card)):
            show = partial(self._open_hand, number)
            controls.append(Control(f"hand:{number}", place, f"Hand {number + 1}", show, Look.ROW))
        return controls

    def _open_hand(self, number: int) -> None:
        self.host.open(ParScene(self.host, self.record, self.par, number, None))

    def _share(self) -> None:
        entry = self.calendar.entry(self.day)
        is_late = entry is not None and entry.timing != "on_time"
        words = boast(self.day, self._points, self.par.total, is_late)
        self.host.open(routes.SendChallenge(self.record, deals.SEAT, words))

    def _open_calendar(self) -> None:
        self.host.go(routes.Menu())
        self.host.open(routes.Daily(self.day, self.calendar.person))

    def back(self) -> None:
        if self._is_at_table:
            self.host.go(routes.Menu())
        else:
            self.host.close()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places, today, entry = self._places(), date.today(), self.calendar.entry(self.day)
        parts = (
            f"{long_date(self.day, today)}.",
            TIMINGS[entry.timing] if entry else "",
            NO_PAR if self.par.has_failed else "Choose a hand to see it beside the Expert’s.",
        )
        at = (self.sheet.centerx, self.sheet.y + 73)
        canvas.text(" ".join(filter(None, parts)), at, theme.SMALL, theme.MUTED, "center")
        points = [deals.net(hand.points) for hand in self.hands]
        score_card.draw_score_card(canvas, places.card, points, self.par.points)
        draw_standings(canvas, places.standings, self._points, self.par.totals)
        self._paint_calendar(canvas, places.calendar, today)

    def _paint_calendar(self, canvas: Canvas, area: FRect, today: date) -> None:
        canvas.box(area, theme.WELL, theme.RADIUS, theme.LINE)
        heading, days = rows(inset(area, 14, 10), [44, FILL], 2)
        in_a_row = self.calendar.streak(today)
        streak.draw_flame(canvas, (heading.x + 20, heading.centery), 44, in_a_row)
        at = heading.move(48, 0).midleft
        canvas.text(streak.in_a_row(in_a_row), at, theme.SUBHEADING, theme.GOLD)
        name = f"{self.day:%B}"
        canvas.text(name, heading.move(-8, 0).midright, theme.LABEL, theme.MUTED, "midright")
        month.draw_small_month(canvas, days, self.calendar, self.day, today)
