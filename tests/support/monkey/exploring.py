"""Exploring: from the menu to a control that is little used, and from there at random."""

from game.ui.scenes.menu.scene import MenuScene
from game.ui.toolkit.controls import Control
from tests.support.monkey.player import Monkey
from tests.support.monkey.steering import Step, Way, kind_of, place_of, stem_of

STRETCH = 700  # events
STAYS = (4, 4, 8, 8, 24)  # controls used at random, after the one that it came for
WAITS = 8  # for cards that are moving, or for thinking
SLOW_SETTINGS = ("speech", "text_size", "think_ahead")  # a change lasts for one outing


def explore(monkey: Monkey) -> None:
    window = monkey.window
    until, settings = window.count + STRETCH, window.manager.settings
    while window.count < until:
        monkey.go_to_menu()
        for name in SLOW_SETTINGS:
            if getattr(window.manager.settings, name) != getattr(settings, name):
                window.manager.change_setting(name, getattr(settings, name))
                window.wait(0)
        Outing(monkey).go()


class Outing:
    def __init__(self, monkey: Monkey) -> None:
        self.monkey, self.window, self.explorer = monkey, monkey.window, monkey.explorer
        self.way: Way | None = ()  # from the menu, until a stray gesture leads somewhere

    def go(self) -> None:
        self._look()
        goal, way = self.explorer.set_out()
        if not self._follow(way, goal):
            self.explorer.forget(goal)
        for _ in range(self.monkey.chooser.choice(STAYS)):
            if self.window.name == "MenuScene" and self.monkey.chooser.random() < 0.8:
                return
            self._wander()

    def _follow(self, way: Way, goal: Step) -> bool:
        """Cards and rows change, so any of the same kind will do for one that is gone."""
        for number, (scene, key) in enumerate(way, 1):
            controls = self._look() if self.window.name == scene else []
            if number == len(way):
                found = [control for control in controls if kind_of(control) == goal[1]]
            else:
                found = [control for control in controls if control.key == key]
                found = found or [c for c in controls if stem_of(c.key) == stem_of(key)]
            if not found:
                return False
            self._use(self.monkey.chooser.choice(found))
        return True

    def _wander(self) -> None:
        manager, scene = self.window.manager, self.window.manager.scene
        while self.monkey.chooser.random() < 0.3:
            self.monkey.gestures.anything()
        if self.window.manager is not manager or manager.scene is not scene:
            self.way = None
        if controls := self._look():
            self._use(self.explorer.choose(place_of(self.window), controls))

    def _look(self) -> list[Control]:
        """It seldom gives up on thinking, when that is the only choice."""
        window = self.window
        for _ in range(WAITS):
            if not window.controls:
                self.monkey.let_time_pass()
            elif len(window.controls) == 1 and window.manager.is_moving:
                if self.monkey.chooser.random() < 0.05:
                    break
                window.wait(3)
        if isinstance(window.manager.scene, MenuScene):
            self.way = ()
        if self.way is not None:
            self.explorer.see(window.name, window.controls, self.way)
        return window.controls

    def _use(self, control: Control) -> None:
        if self.way is not None:
            self.way += ((self.window.name, control.key),)
        self.monkey.use(control)
