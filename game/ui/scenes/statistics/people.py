"""Choosing whose statistics to see."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.stats.statistics import Person
from game.text.phrases import counted
from game.ui.toolkit.controls import Control, Look, columns, rows
from game.ui.toolkit.paging import PagedDialog

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager


class PeopleScene(PagedDialog):
    title = "Whose statistics?"
    per_page = 12

    def __init__(
        self,
        stage: "SceneManager",
        people: Mapping[str, Person],
        now: str,
        choose: Callable[[str], None],
    ) -> None:
        super().__init__(stage)
        self.people, self.now, self.choose = people, now, choose
        self.keys = sorted(people)
        self.page, self.focus = self.keys.index(now) // self.per_page, f"person:{now}"
        self.size = (680, 164 + 68 * ((min(len(people), self.per_page) + 1) // 2))

    def controls(self) -> list[Control]:
        lines = rows(FRect(self.body.topleft, (self.body.w, 58)), self.per_page // 2)
        places = [place for row in lines for place in columns(row, 2)]
        buttons = []
        for key, place in zip(self.on_page(self.keys), places, strict=False):
            name, games = self.people[key]
            action, note = partial(self._choose, key), counted(len(games), "game")
            buttons.append(
                Control(f"person:{key}", place, name, action, Look.CHOICE, note, key == self.now)
            )
        return [*buttons, self.back_button(), *self.page_buttons(self.keys, "Previous", "Next")]

    def _choose(self, key: str) -> None:
        self.choose(key)
        self.back()
