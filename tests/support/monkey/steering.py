"""Finding every scene: the monkey learns where controls lead, and prefers those little used."""

import random
import re
from collections import Counter, defaultdict

from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.scene import Scene
from tests.support.monkey.leaks import AT_A_TABLE
from tests.support.monkey.sandbox import game_modules
from tests.support.monkey.window import Window

# Only a crash or a failing disk leads there.
OUT_OF_REACH = ("FaultScene", "UnsavedScene")
FARTHER = 0.8  # what a control is worth, against the same one a step nearer
FAMILIAR = 12  # a scene's controls are worth half after so many uses in it


def all_scenes() -> set[str]:
    """Every kind of scene. One that others are built on counts as reached with any of them."""
    return {
        each.__name__
        for module in game_modules()
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Scene)
    }.difference(OUT_OF_REACH)


def place_of(window: Window) -> str:
    """A scene offers different things over the menu, a game, a shared game, and amid the tricks."""
    table = window.manager.base
    if not isinstance(table, AT_A_TABLE):
        return window.name
    view, players = table.table.view, table.table.names.players
    is_hot_seat = sum(player.is_person for player in players) > 1
    is_under_way = table is window.manager.scene and view.is_my_turn and bool(view.plays)
    return f"{window.name} {is_hot_seat=} {is_under_way=}"


def kind_of(control: Control) -> str:
    """All the cards are one kind, and so are the rows of a list."""
    stem = re.split(r"[: \d]", control.key)[0]
    return f"{stem} {control.label}" if stem == "hint" or control.look is Look.SWITCH else stem


class Explorer:
    def __init__(self, chooser: random.Random) -> None:
        self._chooser = chooser
        self._uses: Counter[tuple[str, str]] = Counter()
        self._leads: dict[str, dict[str, str]] = defaultdict(dict)  # by place, then by kind
        self._stays: Counter[str] = Counter()
        self._best_score: dict[str, float] = {}

    def choose(self, place: str, controls: list[Control]) -> Control:
        kinds: dict[str, list[Control]] = defaultdict(list)
        for control in controls:
            kinds[kind_of(control)].append(control)
            self._leads[place].setdefault(kind_of(control), place)
        weights = [self._score(place, kind) ** 4 for kind in kinds]
        return self._chooser.choice(self._chooser.choices(list(kinds.values()), weights)[0])

    def note(self, place: str, control: Control, result: str) -> None:
        self._uses[place, kind_of(control)] += 1
        self._stays[place] += 1
        self._leads[place][kind_of(control)] = result
        self._rate(place)
        if result != place:
            for each in reversed(self._leads):  # the deepest were found last
                self._rate(each)

    def _rate(self, place: str) -> None:
        self._best_score[place] = max(self._score(place, kind) for kind in self._leads[place])

    def _score(self, place: str, kind: str) -> float:
        result = self._leads[place][kind]
        beyond = 0 if result == place else FARTHER * self._best_score.get(result, 1)
        novelty = 1 / (1 + self._uses[place, kind]) ** 2
        return max(novelty / (1 + self._stays[place] / FAMILIAR), beyond)
