"""The menu over a game."""

from collections.abc import Callable

from pygame import FRect

from game.coach.review import Review
from game.match import Match
from game.records.record import PRACTICE
from game.ui import routes
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import columns, stack
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

SAVED = "Every move is saved."
SAVED_AS_PRACTICE = "Every move is saved. This game waits in History, under Practice."
NOT_SAVED = "Saving has failed: your latest moves are not saved yet."


class PauseScene(Dialog):
    title = "Paused"
    size = (620, 420)

    def __init__(
        self, host: Host, match: Match, coach_help: Callable[[], None], review: Callable[[], Review]
    ) -> None:
        super().__init__(host)
        self.match, self.coach_help, self.make_review = match, coach_help, review
        if host.lobby:
            self.size = (620, 476)

    def controls(self) -> list[Control]:
        host, match = self.host, self.match
        finished = len(match.finished_hands())
        coach_help = self.coach_help if match.at_laptop else None
        buttons = (
            ("resume", "Resume", self.back),
            (
                "sheet",
                "Score sheet",
                lambda: host.open(ScoreSheetScene(host, match, self.make_review)),
            ),
            ("fair", "Is the deal fair?", lambda: host.open(routes.Fairness(match))),
            ("review", "Review the last hand", self._review),
            ("hands", "See all hands", lambda: host.open(routes.OpenHands(match))),
            ("coach", "Coach’s help", self.coach_help),
            ("help", "Rules and keys", lambda: host.open(routes.Help(match.rules))),
            ("settings", "Settings", lambda: host.open(routes.Settings(coach_help))),
            ("menu", "Main menu", lambda: host.go(routes.Menu())),
            ("quit", "Quit", host.quit),
        )
        needs = {"review": finished, "hands": finished, "coach": match.at_laptop}
        top = FRect(self.body.topleft, (self.body.w, theme.BUTTON_HEIGHT))
        places = [place for first in columns(top, 2) for place in stack(first, len(buttons) // 2)]
        controls = [
            Control(key, place, label, action, enabled=bool(needs.get(key, True)))
            for (key, label, action), place in zip(buttons, places, strict=True)
        ]
        if host.lobby:
            place = top.move_to(y=places[-1].bottom + theme.GAP)
            controls.append(self.link("phones", place, "Phones and seats", routes.Phones()))
        return controls

    def _review(self) -> None:
        review = self.make_review()
        self.host.open(routes.Review(review, len(self.match.finished_hands()) - 1))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        saved = SAVED_AS_PRACTICE if self.match.occasion == PRACTICE else SAVED
        note, place = NOT_SAVED if self.match.save_error else saved, self.footer.move(0, 20)
        canvas.paragraph(note, place.topleft, place.w, ink=theme.MUTED, centre=True)
