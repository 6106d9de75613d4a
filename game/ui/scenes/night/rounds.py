"""Cutting a night short, or giving it back its rounds."""

from collections.abc import Callable

from pygame import FRect

from game.match.night import words
from game.records import rotation
from game.records.night import Night
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import FILL, Space, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host


class RoundsScene(Dialog):
    title = "How many rounds?"
    size = (660, 330)

    def __init__(self, host: Host, night: Night, change: Callable[[int], None]) -> None:
        super().__init__(host)
        self._night, self._change, self.rounds = night, change, night.rounds

    def _places(self) -> list[FRect]:
        return rows(self.body, [Space(8), 50, Space(20), FILL])

    def controls(self) -> list[Control]:
        night = self._night
        fewest, most = max(1, night.rounds_played), rotation.most_rounds(len(night.players))
        labels = {rounds: str(rounds) for rounds in range(fewest, most + 1)}
        label = "End the night now" if self.rounds == night.rounds_played else "Change"
        return [
            self.back_button("Cancel"),
            *choices("rounds", self._places()[0], labels, self.rounds, self._choose),
            Control("agree", self.footer_right(220), label, self._agree),
        ]

    def _choose(self, rounds: int) -> None:
        self.rounds = rounds

    def _agree(self) -> None:
        self.back()
        self._change(self.rounds)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        note = self._places()[1]
        said = words.with_rounds(self._night, self.rounds)
        canvas.paragraph(said, note.topleft, note.w, centre=True)
