"""The calendar: choose a day, and play it, go on with it or see its result."""

from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.jobs.thinker import Thinker
from game.match.daily import deals
from game.match.daily.days import Calendar, whose_turn
from game.match.daily.par import Par
from game.records.record import Player
from game.storage.daily import choose_person
from game.storage.database import Database
from game.ui import routes
from game.ui.scenes.daily import day_panel, month
from game.ui.scenes.daily.people import DailyPeopleScene
from game.ui.scenes.daily.result import DayResultScene
from game.ui.scenes.daily.streak import draw_streak
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors

NOT_OUT = "Those deals are not out yet. Come back on that day."
DELETED = "That day’s game was deleted from the history. Its score still counts."
SHORTCUTS = {pygame.K_PAGEUP: "earlier", pygame.K_PAGEDOWN: "later"}


class Places(NamedTuple):
    heading: FRect
    month: FRect
    streak: FRect
    day: FRect


class CalendarScene(Dialog):
    takes_codes = True
    shortcuts = SHORTCUTS
    title = "The daily deals"
    size = WHOLE_SHEET
    head = 72

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, route: routes.Daily
    ) -> None:
        """Raises `StoreError`."""
        super().__init__(host)
        self._database, self._thinker = database, thinker
        self.calendar = Calendar(database, route.person or whose_turn(database))
        self.choose(route.day or date.today())

    def choose(self, day: date) -> None:
        self.day, self.month = day, day.replace(day=1)
        self._game, entry = self.calendar.game(day), self.calendar.entry(day)
        is_gone = self._game is None and entry is not None and entry.points is not None
        self.focus = f"day:{day}" if is_gone else "play"
        # A day that was left before its par was known gets it now.
        lacks_par = entry is not None and entry.points is not None and entry.par is None
        self._par = Par(self._thinker, day, deals.HANDS if lacks_par else 0)

    @property
    def is_moving(self) -> bool:
        return self._par.is_busy

    def update(self, seconds: float) -> None:
        if self._par.is_busy:
            self._par.update()
            if self._par.total is not None:
                with reporting_errors(self.host, "Par could not be saved"):
                    self.calendar.keep_par(self.day, self._par.total)

    def _places(self) -> Places:
        left, right = columns(self.body, [FILL, theme.grown(320, 336)], 18)
        heading, days = rows(left, [theme.SMALLEST_TARGET, FILL], 6)
        streak, day = rows(right, [112, FILL])
        return Places(heading, days, streak, day)

    def controls(self) -> list[Control]:
        places, today = self._places(), date.today()
        earlier, later = columns(places.heading, [110, Space(), 110])
        _, person, play = columns(self.footer, [END_BUTTON, 300, Space(), places.day.w])
        name = text.shorten(f"Playing as: {self.calendar.person.name}", theme.LABEL, person.w - 24)
        turn_back, turn_on = (partial(self._turn, by, today) for by in (-1, 1))
        return [
            self._main_button(play, today),
            self.back_button(),
            Control("person", person, name, self._ask_who),
            Control("earlier", earlier, "Earlier", turn_back, enabled=self.month > date.min),
            Control("later", later, "Later", turn_on, enabled=self.month < today.replace(day=1)),
            *(
                self._day_button(day, place, today)
                for day, place in month.day_places(places.month, self.month).items()
            ),
        ]

    def _day_button(self, day: date, place: FRect, today: date) -> Control:
        # After a journey west, a day that has been begun may lie ahead.
        is_out = day <= today or self.calendar.entry(day) is not None
        label, choose = f"{day.day} {month.month_title(day)}", partial(self._click, day)
        refusal = "" if is_out else NOT_OUT
        return Control(
            f"day:{day}", place, label, choose, Look.ROW, enabled=is_out, refusal=refusal
        )

    def _main_button(self, place: FRect, today: date) -> Control:
        entry = self.calendar.entry(self.day)
        if self._game:
            label = "See the result" if self._game.finished else "Continue"
        elif entry and entry.points is not None:
            return Control("play", place, "Played", self._open, enabled=False, refusal=DELETED)
        else:
            label = "Play today’s deals" if self.day == today else "Play this day"
        return Control("play", place, label, self._open)

    def _click(self, day: date) -> None:
        with reporting_errors(self.host, "That day could not be read"):
            self.choose(day)

    def _turn(self, by: int, today: date) -> None:
        self.month = (self.month + timedelta(31 if by > 0 else -1)).replace(day=1)
        if self.month >= today.replace(day=1):  # Later is greyed out, and cannot keep the focus
            self.focus = "earlier"

    def _ask_who(self) -> None:
        with reporting_errors(self.host, "The names could not be read"):
            chosen = self.calendar.person
            self.host.open(DailyPeopleScene(self.host, self._database, chosen, self._seat))

    def _seat(self, person: Player) -> None:
        with reporting_errors(self.host, "That calendar could not be opened"):
            self.calendar = Calendar(self._database, person)
            choose_person(self._database, person.name)
            self.choose(self.day)

    def _open(self) -> None:
        with reporting_errors(self.host, "That day could not be opened"):
            match = self.calendar.open(self.day, date.today())
            if match.is_over:
                self.host.open(DayResultScene(self.host, self._database, self._thinker, match))
            else:
                self.host.go(routes.Table(match))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places, today = self._places(), date.today()
        title = month.month_title(self.month)
        canvas.text(title, places.heading.center, theme.HEADING, anchor="center")
        month.draw_month(canvas, places.month, self.month, self.calendar, today, self.day)
        draw_streak(canvas, places.streak, self.calendar, today)
        entry = self.calendar.entry(self.day)
        day_panel.draw_day(canvas, places.day, self.day, today, entry, self._game)
