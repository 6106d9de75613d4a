"""Finding every scene: the monkey remembers the way to each control, and goes to the least used."""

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
LONGEST_WAY = 24  # steps from the menu
LOST = 3  # a way that led elsewhere counts as so many uses

Step = tuple[str, str]  # the name of a scene, and a key or a kind of control in it
Way = tuple[Step, ...]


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


def stem_of(key: str) -> str:
    return re.split(r"[: \d]", key)[0]


def kind_of(control: Control) -> str:
    """All the cards are one kind, and so are the rows of a list."""
    stem = stem_of(control.key)
    return f"{stem} {control.label}" if stem == "hint" or control.look is Look.SWITCH else stem


class Explorer:
    """It goes by counts alone, which every try raises, so no control can be put off for ever."""

    def __init__(self, chooser: random.Random) -> None:
        self._chooser = chooser
        self._uses: Counter[Step] = Counter()  # by scene
        self._uses_by_place: Counter[Step] = Counter()
        self._visits: Counter[str] = Counter()
        self._ways: dict[Step, Way] = {}  # by kind; the steps are keys, and the last is its own

    def see(self, scene: str, controls: list[Control], way: Way) -> None:
        """These are on offer after `way` has been taken from the menu."""
        if len(way) < LONGEST_WAY:
            for control in controls:
                known = self._ways.get(goal := (scene, kind_of(control)))
                if known is None or len(known) > len(way) + 1:
                    self._ways[goal] = (*way, (scene, control.key))

    def set_out(self) -> tuple[Step, Way]:
        """For a control that is least used. Scenes take turns, and those near the menu get more."""

        def rank(goal: Step) -> tuple[int, int]:
            return self._uses[goal], (1 + self._visits[goal[0]]) * len(self._ways[goal]) ** 2

        goal = min(self._chooser.sample(list(self._ways), len(self._ways)), key=rank)
        self._visits[goal[0]] += 1
        return goal, self._ways[goal]

    def forget(self, goal: Step) -> None:
        """The way has changed. It is learnt again when the control is next seen."""
        self._uses[goal] += LOST
        del self._ways[goal]

    def choose(self, place: str, controls: list[Control]) -> Control:
        kinds: dict[str, list[Control]] = defaultdict(list)
        for control in controls:
            kinds[kind_of(control)].append(control)
        uses = [self._uses_by_place[place, kind] for kind in kinds]
        weights = [1 / (1 + each - min(uses)) ** 2 for each in uses]
        return self._chooser.choice(self._chooser.choices(list(kinds.values()), weights)[0])

    def note(self, scene: str, place: str, control: Control) -> None:
        self._uses[scene, kind_of(control)] += 1
        self._uses_by_place[place, kind_of(control)] += 1
