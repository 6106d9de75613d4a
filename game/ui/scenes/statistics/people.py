"""Choosing whose statistics to see."""

from collections.abc import Callable, Mapping
from functools import partial

from game.stats.statistics import Person
from game.text.phrases import counted
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import grid
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.scene import Host


class PeopleScene(Dialog):
    title = "Whose record?"

    def __init__(
        self, host: Host, people: Mapping[str, Person], chosen: str, choose: Callable[[str], None]
    ) -> None:
        super().__init__(host)
        self.pager = Pager(self, 12)
        self.people, self.chosen, self.choose = people, chosen, choose
        self.keys = sorted(people)
        self.pager.page = self.keys.index(chosen) // self.pager.per_page
        self.focus = f"person:{chosen}"
        self.size = (680, 164 + 68 * ((min(len(people), self.pager.per_page) + 1) // 2))

    def controls(self) -> list[Control]:
        places = grid(self.body, [58] * (self.pager.per_page // 2), 2)
        buttons = []
        for key, place in self.pager.placed(self.keys, places):
            name, games = self.people[key]
            action, note = partial(self._choose, key), counted(len(games), "game")
            on = key == self.chosen
            buttons.append(Control(f"person:{key}", place, name, action, Look.CHOICE, note, on))
        return [*buttons, self.back_button(), *self.pager.buttons(self.keys, "Previous", "Next")]

    def _choose(self, key: str) -> None:
        self.choose(key)
        self.back()
