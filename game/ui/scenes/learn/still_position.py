"""The table's controller for a puzzle."""

from game.engine.view import View
from game.ui.cards.snapshot import snapshot_of
from game.ui.cards.timeline import Timeline
from game.ui.table.status import Status, Wait
from game.ui.toolkit.scene import Host


class StillPosition:
    """A table's controller for a position that never moves on. A puzzle has a view, but no game."""

    status = Status()

    def __init__(self, host: Host, view: View) -> None:
        self._host, self.is_paused = host, False
        self.timeline = Timeline(snapshot_of(view, view.seat or 0), host.play_sound)

    @property
    def wait(self) -> Wait:
        if self.timeline.is_busy:
            return Wait.NOTHING
        return Wait.READING if self.is_paused else Wait.MOVE

    @property
    def is_moving(self) -> bool:
        return self.timeline.is_busy

    def update(self, seconds: float) -> None:
        if self.timeline.is_busy:
            self.timeline.update(seconds, self._host.pace)
            if not self.timeline.is_busy:
                self._host.block_input()  # a click meant to skip must not answer the puzzle

    def skip(self) -> None:
        self.timeline.skip()
