"""Choosing whose calendar it is. Everyone in the house has their own try at each day."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.daily.days import usual_people
from game.records.record import Player
from game.records.seating import LONGEST_NAME, clean_name, name_key
from game.storage.database import Database
from game.storage.setup import load_setup
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, columns, grid
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors
from game.ui.toolkit.widgets import draw_heading

PER_PAGE, ROW = 8, 52


class DailyPeopleScene(Dialog):
    title = "Who is playing?"

    def __init__(
        self, host: Host, database: Database, chosen: Player, choose: Callable[[Player], None]
    ) -> None:
        super().__init__(host)
        self.fields: TextFields = TextFields(self._on_typed, self._add, LONGEST_NAME)
        self._people = {name_key(p.name): p for p in (*usual_people(database), chosen)}
        self._chosen, self._choose, self._name = chosen, choose, ""
        self._setup = load_setup(database)
        self._pager = Pager(self, PER_PAGE)
        self._lines = (min(len(self._people), PER_PAGE) + 1) // 2
        self.size = (680, 250 + (ROW + theme.GAP) * self._lines)

    @property
    def _entry_row(self) -> FRect:
        return FRect(self.body.x, self.body.bottom - 50, self.body.w, 50)

    def controls(self) -> list[Control]:
        people = list(self._people.values())
        places = grid(self.body, [ROW] * self._lines, 2)
        buttons = [
            Control(
                f"person:{person.name}",
                place,
                person.name,
                partial(self._seat, person),
                Look.CHOICE,
                on=person == self._chosen,
            )
            for person, place in self._pager.placed(people, places)
        ]
        field, add = columns(self._entry_row, [FILL, 130])
        return [
            *buttons,
            self.fields.control("name", field, self._name, "Type a name"),
            Control("add", add, "Add", self._add, enabled=bool(self._name)),
            self.back_button(),
            *self._pager.buttons(people, "Previous", "Next"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_heading(canvas, "Someone else", self._entry_row)

    def _on_typed(self, key: str, words: str) -> None:
        self._name = words

    def _add(self) -> None:
        with reporting_errors(self.host, "Not added"):
            name = clean_name(self._name)
            self._seat(self._people.get(name_key(name), self._setup.person(name)))

    def _seat(self, person: Player) -> None:
        self.back()
        self._choose(person)
