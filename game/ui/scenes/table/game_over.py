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
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.scenes.table.winners import CELEBRATION_SECONDS, Winners
from game.ui.toolkit import appearance
from game.ui.toolkit.controls import Control, label_columns
from game.ui.toolkit.dialog import PAGE_KEYS, WHOLE_SHEET, Dialog
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host, reporting_errors

CHALLENGE = "Challenge a friend"


class GameOverScene(Dialog):
    size = WHOLE_SHEET
    head = 92
    shortcuts = PAGE_KEYS | {pygame.K_a: "hands", pygame.K_s: "sheet"}

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, match: Match, review: Review
    ) -> None:
        super().__init__(host)
        self._database, self._thinker, self.match, self.review = database, thinker, match, review
        self.panel = ReportPanel(self, thinker, review)
        self.winners = Winners(match, self.panel.names, host.settings.table_talk)
        has_show = self.winners.is_celebrated and host.pace
        self._age = 0.0 if has_show else CELEBRATION_SECONDS
        self._is_stored = not match.game_id
        host.play_sound(self.winners.sound)

    @property
    def is_celebrating(self) -> bool:
        return self._age < CELEBRATION_SECONDS and not appearance.current.is_double

    def _celebrate(self, seconds: float) -> None:
        self._age += seconds
        if not self.is_celebrating:
            self.host.block_input()  # a click meant to skip must not start a rematch

    @property
    def is_moving(self) -> bool:
        return self.is_celebrating or bool(self.review.waiting)

    def update(self, seconds: float) -> None:
        if self.is_celebrating:
            self._celebrate(seconds)
        self.panel.update()
        if not self._is_stored and all(map(self.review.is_graded_for, self.review.people)):
            self._is_stored = True
            with reporting_errors(self.host, "The grades could not be saved"):
                store(self._database, self.match.game_id, self.review)
        if not self.review.waiting:
            self._thinker.drop_spare_work()

    def controls(self) -> list[Control]:
        if self.is_celebrating:
            return []
        host, match = self.host, self.match
        labels = ("Main menu", "Score sheet", "See all hands", "Review", CHALLENGE, "Rematch")
        menu, sheet, hands, review, send, again = label_columns(self.footer, labels)
        challenge = routes.SendChallenge(match.finished_record())
        rematch = partial(host.go, routes.Rematch(match))
        return [
            Control("rematch", again, "Rematch", rematch),
            Control("menu", menu, "Main menu", self.back),
            Control("sheet", sheet, "Score sheet", self._score_sheet),
            self.link("hands", hands, "See all hands", routes.OpenHands(match)),
            Control("review", review, "Review", self.panel.open_review),
            self.link("challenge", send, CHALLENGE, challenge),
            *self.panel.controls(),
        ]

    def on_press(self, point: Point) -> None:
        if self.is_celebrating:
            self._celebrate(CELEBRATION_SECONDS)
        else:
            super().on_press(point)

    def on_key(self, key: int, shift: bool = False) -> None:
        if self.is_celebrating:
            self._celebrate(CELEBRATION_SECONDS)
        else:
            super().on_key(key, shift)

    def _score_sheet(self) -> None:
        self.host.open(ScoreSheetScene(self.host, self.match, lambda: self.review))

    def paint(self, canvas: Canvas) -> None:
        if self.is_celebrating:
            self.behind.draw(canvas)
            canvas.dim()
            self.winners.draw_celebration(canvas, self._age)
            return
        super().paint(canvas)
        self.winners.draw_heading(canvas, self.sheet.move_to(h=self.head))
        self.panel.paint(canvas)

    def back(self) -> None:
        self.host.go(routes.Menu())
