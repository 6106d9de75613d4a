"""Opening the dialogs that lie over a game in progress."""

from game.match.coach import Coach
from game.text.player_names import PlayerNames
from game.ui import routes
from game.ui.scenes.table import occasions
from game.ui.scenes.table.last_trick import LastTrickScene
from game.ui.scenes.table.live_grading import LiveGrading
from game.ui.scenes.table.pause import PauseScene
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.table.coach_help import CoachHelpScene
from game.ui.table.controller import TableController
from game.ui.table.status import Wait
from game.ui.toolkit.scene import Host

NO_HELP = "This game is played for score, so it has no hints, no undo and no coach."


class TableDialogs:
    def __init__(
        self,
        host: Host,
        controller: TableController,
        names: PlayerNames,
        coach: Coach,
        grading: LiveGrading,
    ) -> None:
        self._host, self._controller, self._match = host, controller, controller.match
        self._names, self._coach, self._grading = names, coach, grading

    def pause(self) -> None:
        self._host.open(PauseScene(self._host, self._match, self.coach_help, self._grading.review))

    def coach_help(self) -> None:
        if not self._match.allows_help:
            self._host.notify(NO_HELP)
        elif people := self._match.at_laptop:
            viewer = self._controller.viewing.viewer
            self._coach.reload_aids()
            self._host.open(CoachHelpScene(self._host, self._coach, self._names, viewer, people))

    def last_trick(self) -> None:
        self._host.open(LastTrickScene(self._host, self._match.public_view(), self._names))

    def score_sheet(self) -> None:
        self._host.open(ScoreSheetScene(self._host, self._match, self._grading.review))

    def open_hands(self) -> None:
        self.hold_result()
        self._host.open(routes.OpenHands(self._match))

    def leave_result(self) -> None:
        """By way of the occasion's own screen, if it has one."""
        if after_hand := occasions.after_hand(self._match):
            self.hold_result()
            self._host.open(after_hand.route(self._match, self._controller.move_on))
        else:
            self._controller.move_on()

    def hold_result(self) -> None:
        """Make a result that is on show wait for a click."""
        controller = self._controller
        controller.countdown.is_held = bool(self._match.people) and controller.wait is Wait.RESULT
