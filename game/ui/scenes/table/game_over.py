"""The winners or a draw, over each person's report."""

from functools import partial

import pygame

from game.coach.rating.grader import store
from game.coach.review import Review
from game.jobs.thinker import Thinker
from game.match import Match
from game.storage.database import Database
from game.ui import routes
from game.ui.report.panel import ReportPanel
from game.ui.report.words import result
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, label_columns
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors
from game.ui.toolkit.widgets import draw_best_hand

CHALLENGE = "Challenge a friend"


class GameOverScene(Dialog):
    size = WHOLE_SHEET
    head = 92

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, match: Match, review: Review
    ) -> None:
        super().__init__(host)
        self._database, self._thinker, self.match, self.review = database, thinker, match, review
        self.panel = ReportPanel(self, thinker, review)
        self.title = result(self.panel.names, match.winner, match.score)
        self._is_stored = not match.game_id
        people_won = any(match.rules.side(seat) == match.winner for seat in match.people)
        host.play_sound("win" if people_won else "sweep")

    @property
    def title_centre(self) -> tuple[float, float]:
        return self.sheet.centerx, self.sheet.y + self.head / 2

    @property
    def is_moving(self) -> bool:
        return bool(self.review.waiting)

    def update(self, seconds: float) -> None:
        self.panel.update()
        if not self._is_stored and all(map(self.review.is_graded_for, self.review.people)):
            self._is_stored = True
            with reporting_errors(self.host, "The grades could not be saved"):
                store(self._database, self.match.game_id, self.review)
        if not self.review.waiting:
            self._thinker.drop_spare_work()

    def controls(self) -> list[Control]:
        host, match = self.host, self.match
        labels = ("Main menu", "Score sheet", "See all hands", "Review", CHALLENGE, "Rematch")
        menu, sheet, hands, review, send, again = label_columns(self.footer, labels)
        challenge = routes.SendChallenge(match.finished_record())
        rematch = partial(host.go, routes.StartGame(match.rules, match.players, match.is_open))
        return [
            Control("rematch", again, "Rematch", rematch),
            Control("menu", menu, "Main menu", self.back),
            Control("sheet", sheet, "Score sheet", self._score_sheet),
            self.link("hands", hands, "See all hands", routes.OpenHands(match)),
            Control("review", review, "Review", self.panel.open_review),
            self.link("challenge", send, CHALLENGE, challenge),
            *self.panel.controls(),
        ]

    def on_key(self, key: int, shift: bool = False) -> None:
        if shortcut := {pygame.K_a: "hands", pygame.K_s: "sheet"}.get(key):
            self.activate(shortcut)
        else:
            super().on_key(key, shift)

    def _score_sheet(self) -> None:
        self.host.open(ScoreSheetScene(self.host, self.match, lambda: self.review))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.title_centre
        aside = min(text.width(self.title, theme.TITLE) / 2 + 90, self.sheet.w / 2 - 76)
        for side in (-1, 1):
            draw_best_hand(canvas, (x + side * aside, y + 96), 100, 62, 11)
        self.panel.paint(canvas)

    def back(self) -> None:
        self.host.go(routes.Menu())
