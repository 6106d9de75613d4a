"""Each person's games, calls and decisions."""

from game.ui.controls import Control
from game.ui.scene import Dialog


class StatisticsScene(Dialog):
    title = "Statistics"

    def controls(self) -> list[Control]:
        return [self.back_button()]
